import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const imageFixture = (name: string) =>
  readFileSync(join(import.meta.dirname, '../fixtures/content', name));

export const svgOf = (shapes: string, attributes = 'viewBox="0 0 1000 1000"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${shapes}</svg>`;

/** pond.webp, which is 24 by 16, with an Exif orientation as a phone writes it. */
export function webpWithOrientation(orientation: number) {
  const chunk = (name: string, data: Buffer) => {
    const head = Buffer.from(`${name}0000`);
    head.writeUInt32LE(data.length, 4);
    return Buffer.concat([head, data]);
  };
  const exif = Buffer.from(
    `49492a0008000000010012010300010000000${orientation}00000000000000`,
    'hex',
  );
  const chunks = [
    Buffer.from('WEBP'),
    chunk('VP8X', Buffer.from([8, 0, 0, 0, 23, 0, 0, 15, 0, 0])),
    imageFixture('pond.webp').subarray(12),
    chunk('EXIF', exif),
  ];
  return chunk('RIFF', Buffer.concat(chunks));
}
