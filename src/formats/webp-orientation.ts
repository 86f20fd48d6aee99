import { imageSize } from 'image-size';
import { ignoringErrors } from '../shared/outcome';

// Chromium turns a JPEG or PNG as its Exif data says, but not a WebP.

const FLAGS_AT = 20;
const HAS_EXIF = 0x08;
const ORIENTATION_TAG = 0x0112;

/** For each Exif orientation, the matrix that puts the stored pixels upright. */
const matrices: Record<number, (width: number, height: number) => number[]> = {
  2: (width) => [-1, 0, 0, 1, width, 0],
  3: (width, height) => [-1, 0, 0, -1, width, height],
  4: (_, height) => [1, 0, 0, -1, 0, height],
  5: () => [0, 1, 1, 0, 0, 0],
  6: (_, height) => [0, 1, -1, 0, height, 0],
  7: (width, height) => [0, -1, -1, 0, height, width],
  8: (width) => [0, -1, 1, 0, 0, width],
};

export function isTurnedWebp(bytes: Buffer): boolean {
  return orientationOf(bytes) in matrices;
}

/** An SVG that shows a turned WebP upright. */
export function uprightWebp(bytes: Buffer): string {
  const { width, height } = imageSize(bytes);
  const orientation = orientationOf(bytes);
  const [across, down] = orientation < 5 ? [width, height] : [height, width];
  // With no Exif flag, a later Chromium that does read it will not turn it twice.
  const plain = Buffer.from(bytes);
  plain.writeUInt8(bytes.readUInt8(FLAGS_AT) & ~HAS_EXIF, FLAGS_AT);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}">
<image width="${width}" height="${height}" transform="matrix(${matrices[orientation]?.(width, height).join(' ')})"
href="data:image/webp;base64,${plain.toString('base64')}"/></svg>`;
}

/** 1, which is upright, for any other format, and where the Exif data is missing or damaged. */
function orientationOf(bytes: Buffer): number {
  if (bytes.toString('latin1', 8, 16) !== 'WEBPVP8X') return 1;
  return ignoringErrors(() => orientationInExif(exifChunk(bytes))) ?? 1;
}

function exifChunk(bytes: Buffer): Buffer {
  let at = 12;
  // Chunks are padded to an even length. Reading past the last one throws.
  while (bytes.toString('latin1', at, at + 4) !== 'EXIF')
    at += 8 + 2 * Math.ceil(bytes.readUInt32LE(at + 4) / 2);
  const hasJpegHeader = bytes.toString('latin1', at + 8, at + 12) === 'Exif';
  return bytes.subarray(at + (hasJpegHeader ? 14 : 8));
}

function orientationInExif(exif: Buffer): number | undefined {
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II';
  const read = (at: number, size: number): number =>
    isLittleEndian ? exif.readUIntLE(at, size) : exif.readUIntBE(at, size);
  const table = read(4, 4);
  for (let entry = 0; entry < read(table, 2); entry += 1) {
    const at = table + 2 + 12 * entry;
    if (read(at, 2) === ORIENTATION_TAG) return read(at + 8, 2);
  }
  return undefined;
}
