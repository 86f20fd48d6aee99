import { imageSize } from 'image-size';

// The library reads only the header, so it would pass a file whose copying was cut short.
const isComplete: Record<string, (bytes: Buffer) => boolean> = {
  png: (bytes) => bytes.includes('IEND'),
  // Only after the picture's data begins, since an embedded thumbnail has an end marker of its own.
  jpg: (bytes) => bytes.includes('\xff\xd9', jpegScanStart(bytes), 'latin1'),
  gif: (bytes) => bytes.at(-1) === 0x3b,
  webp: (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8,
};

/** How many pixels a PNG, JPEG, GIF or WebP has; undefined for another type, or one cut short. */
export function pixelsIn(bytes: Buffer): number | undefined {
  try {
    const { type = '', width, height } = imageSize(bytes);
    return isComplete[type]?.(bytes) ? width * height : undefined;
  } catch {
    return undefined;
  }
}

export function isWholeSvg(text: string): boolean {
  // Without its namespace, a browser draws nothing of an SVG file.
  const isSvg = text.includes('<svg') && text.includes('http://www.w3.org/2000/svg');
  return isSvg && (text.includes('</svg') || /<svg[^<>]*\/>\s*$/.test(text));
}

function jpegScanStart(bytes: Buffer): number {
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return at;
}
