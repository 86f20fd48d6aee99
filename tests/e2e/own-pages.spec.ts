import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { violationsOn } from './support/accessibility';
import { contrast, hiddenLines } from './support/contrast';
import { expect, test } from './support/kiosk';
import { stillLoop, untilWhole } from './support/landing';
import { layoutFaults } from './support/layout';

const svg = (width: number, height: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;

const images = {
  'white.svg': svg(900, 100, '<ellipse cx="450" cy="50" rx="440" ry="45" fill="#fff"/>'),
  'navy.svg': svg(100, 100, '<circle cx="50" cy="50" r="45" fill="#001040"/>'),
  'on-red.svg': svg(
    100,
    300,
    '<path d="M0 0h100v300H0z" fill="#c00"/><circle cx="50" cy="150" r="40" fill="#ff0"/>',
  ),
  'snow.svg': svg(400, 300, '<path d="M0 0h400v300H0z" fill="#fff"/>'),
  'broken.svg': svg(10, 10, '<oops>'),
};
const logos = ['white.svg', 'navy.svg', 'on-red.svg', 'broken.svg', undefined];

const sponsors = Array.from({ length: 20 }, (_, at) => ({
  name: at % 3 ? `<b>Shop</b> ${at}` : `Upper Saint Bartholomew Plumbing and Heating ${at}`,
  logo: logos[at % logos.length],
  link: `https://example.com/sponsors/${at}?from=lobby`,
}));
const slides = [
  { title: 'Sign up early', show: 'before the day' },
  { title: 'Raffle', text: 'At noon.', show: 'on the day' },
  { title: 'Map', image: 'on-red.svg' },
  { title: 'Rules', text: 'No checking.\nNo goalies.', link: 'https://example.com/rules' },
  {
    title: 'What happens if the weather turns against us on the day',
    text: 'Games go ahead in snow and cold, though never on soft ice. '.repeat(10).trim(),
    image: 'snow.svg',
    link: 'https://forecasts.for.the.upper.valley.example.com/',
  },
];
const yaml = {
  date: '2027-02-13',
  loop: stillLoop,
  slides,
  sponsors,
  schedule: { sheetNames: ['Wapiti Meadows Bank Rink'] },
  contact: { signUpLink: 'https://forms.example.com/cup' },
  payment: { link: 'https://pay.example.com/cup' },
  website: { url: 'https://cup.example.com/' },
  look: { logo: 'navy.svg', heroPhoto: 'snow.svg', accent: '#000080' },
};

function withImages(dataDir: string) {
  for (const [name, text] of Object.entries(images)) writeFileSync(join(dataDir, name), text);
  return dataDir;
}

/** Stored lying on its side, as a phone does: red on the left, and a tag that says to turn it. */
async function sidewaysPhoto(app) {
  const jpeg = await app.evaluate(({ nativeImage }) => {
    const [width, height] = [3000, 1500];
    const row = Buffer.alloc(width * 4, '0000ffff', 'hex').fill(
      'ff0000ff',
      width * 2,
      width * 4,
      'hex',
    );
    const pixels = Buffer.alloc(width * height * 4, row);
    return nativeImage.createFromBitmap(pixels, { width, height }).toJPEG(90).toString('hex');
  });
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.from(jpeg.replace('ffd8', `ffd8${exif}`), 'hex');
}

const pixelsOf = async (part) => PNG.sync.read(await part.screenshot());

function colorAt({ data, width, height }, across: number, down: number) {
  const at = 4 * (Math.floor(height * down) * width + Math.floor(width * across));
  return [...data.subarray(at, at + 3)];
}

async function scan(code) {
  const { data, width, height } = await pixelsOf(code);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

const size = { width: 1280, height: 720 };

test('the rink’s own pages are legible, whole and scannable @slow', async ({ launch, tempDir }) => {
  const args = ['--now', '2027-02-01T12:00'];
  const { app, page, dataDir, editContent } = await launch({
    dataDir: withImages(tempDir()),
    args,
    size,
    yaml,
  });
  await untilWhole(page);
  await expect(page.locator('#sponsors canvas')).toHaveCount(12);
  const tiles = page.locator('[data-sponsor]');
  const photo = page.locator('#slides [data-screenful]', { hasText: 'Map' }).locator('canvas');

  await test.step('every word is legible and whole', async () => {
    await expect(tiles).toContainText(sponsors.map(({ name }) => name));
    await expect(page.locator('#schedule th').first()).toHaveText('Wapiti Meadows Bank Rink');
    expect(await layoutFaults(page)).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);
  });

  await test.step('the hero can be read on a white photo, and its logo seen', async () => {
    await page.keyboard.press('x');
    expect(await hiddenLines(page)).toEqual([]);
    const logo = page.locator('#hero img[src*=logo]');
    await expect(logo).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    expect((await logo.boundingBox()).height * 1.5).toBeGreaterThan(120);
  });

  await test.step('a light logo gets a dark plate, a dark one white, a filled one its own', async () => {
    for (const at of [0, 1, 2]) {
      const plate = colorAt(await pixelsOf(tiles.nth(at).locator('[data-plate]')), 0.5, 0.02);
      const logo = async () => colorAt(await pixelsOf(tiles.nth(at).locator('canvas')), 0.5, 0.5);
      await expect.poll(async () => contrast(plate, await logo())).toBeGreaterThan(4.5);
      if (at === 2) expect(plate).toEqual([204, 0, 0]);
    }
  });

  await test.step('a slide’s picture is large, and keeps its shape', async () => {
    const { width, height } = await photo.boundingBox();
    expect(height).toBeGreaterThan(size.height / 2);
    expect(height / width).toBeCloseTo(3, 1);
  });

  await test.step('the codes can be scanned', async () => {
    const code = (name: string) => page.locator('svg', { hasText: `QR code: ${name}` });
    expect(await scan(code('Sign-up form'))).toBe(yaml.contact.signUpLink);
    expect(await scan(code('E-mail'))).toMatch(/^mailto:/);
    expect(await scan(code('example.com'))).toBe(slides[3].link);
    expect(await scan(tiles.last().locator('svg'))).toBe(sponsors[19].link);
    expect(await scan(page.locator('footer [data-qr-code]'))).toBe(yaml.website.url);
  });

  await test.step('a phone’s photo stands upright, and has pixels only when near', async () => {
    writeFileSync(join(dataDir, 'phone.jpg'), await sidewaysPhoto(app));
    editContent({ slides: slides.with(2, { title: 'Map', image: 'phone.jpg' }) });
    // Only the shape tells the new picture from the old one, and between the two there is no canvas.
    const shape = () =>
      photo.evaluateAll(([canvas]) => (canvas ? canvas.clientHeight / canvas.clientWidth : 0));
    await expect.poll(shape).toBeCloseTo(2, 1);
    const redParts = async () => {
      const pixels = await pixelsOf(photo);
      return [0.4, 0.6].map((down) => colorAt(pixels, 0.8, down)[0] > 200);
    };
    await expect.poll(redParts).toEqual([true, false]);
    expect(Number(await photo.getAttribute('height'))).toBeLessThanOrEqual(1280);
    await page.locator('#hero').scrollIntoViewIfNeeded();
    await expect(photo).toHaveAttribute('width', '0');
  });

  await test.step('upright too, and no word of a sponsor’s name is broken', async () => {
    await page.setViewportSize({ width: size.height, height: size.width });
    expect(await layoutFaults(page)).toEqual([]);
    const broken = await tiles.locator('h3 span').evaluateAll((names) =>
      names.flatMap(({ firstChild: text }) =>
        [...text.textContent.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      ),
    );
    expect(broken).toEqual([]);
  });

  await test.step('a slide shows only on its days, and an empty section goes', async () => {
    const titles = page.locator('#slides h2');
    await expect(titles).toHaveText(['Sign up early', 'Map', 'Rules', /weather/]);
    editContent({ date: '2027-02-01', sponsors: undefined });
    await expect(titles).toHaveText(['Raffle', 'Map', 'Rules', /weather/]);
    await expect(page.locator('#sponsors')).toHaveCount(0);
    editContent({ date: '2027-01-31' });
    await expect(titles).toHaveText(['Map', 'Rules', /weather/]);
  });
});
