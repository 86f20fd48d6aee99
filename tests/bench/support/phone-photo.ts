/** Runs in Electron. Twelve megapixels, grainy enough to take some megabytes as a JPEG. */
export function phonePhoto({ nativeImage }, seed: number) {
  const [width, height] = seed % 3 ? [4032, 3024] : [3024, 4032];
  const pixels = Buffer.alloc(width * height * 4, 255);
  for (let at = 0; at < width * height; at += 1) {
    const grain = Math.random() * 24;
    pixels[4 * at] = ((at % width) / width) * 230 + grain;
    pixels[4 * at + 1] = (at / width / height) * 230 + grain;
    pixels[4 * at + 2] = ((seed * 11) % 230) + grain;
  }
  return nativeImage.createFromBitmap(pixels, { width, height }).toJPEG(90).toString('base64');
}
