import { imageSize } from 'image-size';

// The library reads only the header, so it would pass a file whose copying was cut short.
const isComplete: Record<string, (bytes: Buffer) => boolean> = {
  png: (bytes) => bytes.includes('IEND'),
  // Only after the picture's data begins, since an embedded thumbnail has an end marker of its own.
  jpg: (bytes) => bytes.includes('\xff\xd9', jpegScanStart(bytes), 'latin1'),
  gif: hasAllGifBlocks,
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

function jpegScanStart(bytes: Buffer): number {
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return at;
}

/** Follows the blocks to the trailer, after which some programs leave padding or other bytes. */
function hasAllGifBlocks(bytes: Buffer): boolean {
  const [EXTENSION, FRAME, TRAILER] = [0x21, 0x2c, 0x3b];
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(bytes[10]);
  while (bytes[at] === EXTENSION || bytes[at] === FRAME) {
    at += bytes[at] === EXTENSION ? 2 : 11 + paletteSize(bytes[at + 9]);
    // A block's data is in runs that each start with their length. An empty run ends the block.
    while (bytes[at]) at += 1 + bytes.readUInt8(at);
    at += 1;
  }
  return bytes[at] === TRAILER || bytes.at(-1) === TRAILER;
}
