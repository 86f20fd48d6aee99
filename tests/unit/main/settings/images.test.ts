import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../../src/main/settings/load';
import { pixelsIn } from '../../../../src/formats/image-format';
import { findImages } from '../../../../src/main/settings/images';
import { folderWith } from './support';

const fixture = (name) =>
  readFileSync(join(import.meta.dirname, '../../../fixtures/content', name));
const png = fixture('pond.png');
const vast = Buffer.from(png).fill(0x7f, 16, 24);

test.each([
  'pond.png',
  'pond.jpg',
  'pond.gif',
  'pond.webp',
  'pond-lossless.webp',
  'pond-clear.webp',
])('%s is measured when whole, and refused when cut short', (name) => {
  const bytes = fixture(name);
  expect(pixelsIn(bytes)).toBe(24 * 16);
  for (const length of [0, 10, 20, bytes.length - 10]) {
    expect(pixelsIn(bytes.subarray(0, length))).toBeUndefined();
  }
});

test('an image may be in a folder inside the data folder, written the Windows way', () => {
  const dataDir = folderWith();
  const path = join(dataDir, 'our art', 'Logo.PNG');
  mkdirSync(join(dataDir, 'our art'));
  writeFileSync(path, png);
  expect(
    findImages(dataDir, { look: { logo: 'our art\\Logo.PNG', heroPhoto: path } }),
  ).toMatchObject({
    images: { logo: { path }, heroPhoto: { path } },
    problems: [],
  });
});

test.each([
  ['logo.png', {}, /no such file.*Copy the image/],
  ['logo.png', { 'logo.png.png': png }, /one that is there: .*"logo.png.png"/],
  ['logo.png', { 'logo.png': 'not an image' }, /damaged/],
  ['logo.svg', { 'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"><g' }, /damaged/],
  ['logo.heic', { 'logo.heic': png }, /type that cannot be shown.*PNG/],
  ['admin.json', { 'admin.json': '{}' }, /type that cannot be shown/],
  ['logo.png', { 'logo.png': Buffer.alloc(21 * 2 ** 20) }, /over 20 MB/],
  ['logo.png', { 'logo.png': vast }, /over 50 megapixels/],
  ['../logo.png', {}, /outside the data folder/],
])('%s is reported, and the other image is still shown (%#)', (logo, files, message) => {
  const dataDir = folderWith({ ...files, 'pond.png': png });
  const { images, problems } = findImages(dataDir, { look: { logo, heroPhoto: 'pond.png' } });
  expect(Object.keys(images)).toEqual(['heroPhoto']);
  expect(problems.map(({ cause, fix }) => `${cause} ${fix}`)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.skipIf(process.platform === 'win32')('a link cannot lead out of the data folder', () => {
  const dataDir = folderWith();
  symlinkSync(join(folderWith({ 'pond.png': png }), 'pond.png'), join(dataDir, 'logo.png'));
  const { images, problems } = findImages(dataDir, { look: { logo: 'logo.png' } });
  expect(images).toEqual({});
  expect(problems[0].cause).toMatch(/outside the data folder/);
});

test("slides' images and sponsors' logos are found, and a missing one is reported on its line", () => {
  const text = `title: Cup
slides:
  - title: Rules
  - title: Map
    image: pond.png
sponsors:
  - name: Bakery
    logo: gone.png
  - name: Bank
    logo: pond.png
`;
  const dataDir = folderWith({ 'tournament.yaml': text, 'pond.png': png });
  const { images, problems } = loadSettings(dataDir, undefined);
  expect(Object.keys(images)).toEqual(['slide-1', 'sponsor-1']);
  expect(problems).toMatchObject([
    { line: 8, cause: expect.stringMatching(/^sponsors.logo is "gone/) },
  ]);
});
