import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../../src/main/settings/load';
import { pixelsIn } from '../../../../src/formats/image-format';
import { findImages } from '../../../../src/main/settings/images';
import { imageFixture as fixture, svgOf, webpWithOrientation } from '../../../support/images';
import { folderWith } from './support';

const png = fixture('pond.png');
const vast = Buffer.from(png).fill(0x7f, 16, 24);
const embedded = (file) => `<image href="data:image/png;base64,${file.toString('base64')}"/>`;
const copiesOfCopies = Array.from('abcdef')
  .map((id, at) => `<g id="${id}">${`<use xlink:href="#${'bcdefg'[at]}"/>`.repeat(10)}</g>`)
  .join('');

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

test.each([
  ['a GIF with padding', 'a.gif', Buffer.concat([fixture('pond.gif'), Buffer.alloc(2)]), false],
  [
    'a GIF with a line end',
    'a.gif',
    Buffer.concat([fixture('pond.gif'), Buffer.from('\r\n')]),
    false,
  ],
  ['an SVG of many shapes', 'a.svg', svgOf('<path d="M0 0h9v9z"/>'.repeat(24_000)), false],
  [
    'an SVG around a large photo',
    'a.svg',
    svgOf(embedded(Buffer.concat([png, Buffer.alloc(6e6)]))),
    false,
  ],
  ['an SVG that uses itself', 'a.svg', svgOf('<g id="a"><use href="#a"/></g>'), false],
  ['an SVG of a fixed size', 'a.svg', svgOf('', 'width="30mm" height="20mm"'), false],
  ['an SVG of no size', 'a.svg', svgOf('', 'stroke-width="2" height="9"'), true],
  ['an SVG that fills its page', 'a.svg', svgOf('', 'width="100%" height="100%"'), true],
  ['a turned WebP', 'a.webp', webpWithOrientation(6), true],
])(
  '%s is accepted, and marked if Chromium would show it wrong',
  (_, logo, bytes, needsCorrection) => {
    const found = findImages(folderWith({ [logo]: bytes }), { look: { logo } });
    expect(found).toMatchObject({ images: { logo: { needsCorrection } }, problems: [] });
  },
);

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
  ['logo.svg', { 'logo.svg': svgOf('<g/>'.repeat(25_000)) }, /too heavy.*25,000 shapes.*PNG/],
  ['logo.svg', { 'logo.svg': svgOf(`<path d="M0 0${'l1 1'.repeat(1.1e6)}"/>`) }, /too heavy.*4 MB/],
  ['logo.svg', { 'logo.svg': svgOf(copiesOfCopies) }, /too heavy.*25,000 shapes/],
  ['logo.svg', { 'logo.svg': svgOf(embedded(vast)) }, /over 50 megapixels/],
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
