import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { tournaments } from '../support/tournaments';
import { violationsOn } from './support/accessibility';
import { expect, test } from './support/kiosk';
import { frames, stillLoop, stopCount, untilWhole } from './support/landing';
import { layoutFaults, sizes } from './support/layout';

const town = (index: number) => ({
  name: `Upper Saint Bartholomew Springs ${index}`,
  description: 'A town with a very great deal to say for itself, and all day to say it. '.repeat(2),
  distance: `${index * 3} miles`,
  location: 'North by northwest, over two passes',
  highlights: ['Skiing', 'A museum of the history of the snow shovel', 'Pies', 'Hot springs'],
  population: 'About 1,234,567',
});

const crowded = {
  title: 'The Twenty-Fifth Annual Wapiti Meadows Pond Hockey Challenge',
  contact: { email: 'registration.and.waitlist.committee@wapiti-meadows-pond-hockey.example.com' },
  payment: { link: 'https://pay.example.com/wapiti', fee: '$250.00 per team, referees included' },
  towns: Array.from({ length: 12 }, (_, index) => town(index)),
};

async function faultsAt(page, size) {
  await page.setViewportSize(size);
  await frames(page);
  return (await layoutFaults(page)).map((fault) => `${size.width}x${size.height} ${fault}`);
}

test('is composed for every screen and every kind of tournament @slow', async ({ launch }) => {
  const { page, editContent } = await launch({
    args: ['--now', '2026-12-01T12:00'],
    yaml: { loop: stillLoop },
  });
  await untilWhole(page);
  for (const size of sizes) {
    expect(await faultsAt(page, size)).toEqual([]);
    expect(await stopCount(page)).toBe(await page.locator('[data-screenful]').count());
  }
  editContent(crowded);
  await expect(page.locator('[data-town]')).toHaveCount(12);
  for (const size of sizes) expect(await faultsAt(page, size)).toEqual([]);

  const days = {
    fourDivisions: 1,
    threeCups: 3,
    youthBlocks: 2,
    oneDivision: 0,
    eightDivisions: 3,
  };
  for (const [name, glances] of Object.entries(days)) {
    editContent(`${tournaments[name]}loop: ${JSON.stringify(stillLoop)}\n`);
    await expect(page.locator('h1')).toHaveText(parse(tournaments[name]).title);
    await expect(page.locator('#schedule h2', { hasText: 'at a glance' })).toHaveCount(glances);
    for (const size of [
      { width: 1280, height: 720 },
      { width: 720, height: 1280 },
    ]) {
      expect(await faultsAt(page, size), name).toEqual([]);
      expect(await stopCount(page), name).toBe(await page.locator('[data-screenful]').count());
    }
  }
});

test('the sample is legible, and a wordy screenful is paged under its heading', async ({
  launch,
}) => {
  const { page, editContent } = await launch({
    args: ['--now', '2026-12-01T12:00'],
    yaml: { loop: stillLoop },
  });
  expect(await layoutFaults(page)).toEqual([]);
  // What people come for is at least 40 px.
  const facts = [
    'February 13, 2027',
    '8:00 AM to 4:20 PM',
    '11:30 AM – 12:00 PM',
    '7 vs 8',
    'Seed 1 vs 8',
    'Tomcat final',
    'Tomcat: 4 to 12',
    'register@example.com',
    '555-0142',
    'December 1',
  ];
  for (const fact of facts) {
    const found = await page
      .getByText(fact)
      .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
    expect(found.length, fact).toBeGreaterThan(0);
    expect(Math.min(...found), fact).toBeGreaterThanOrEqual(40);
  }

  const highlights = Array(8).fill('Eight highlights, each of them long-winded. '.repeat(2));
  const hide = ['details', 'schedule', 'policy'];
  editContent({ hide, towns: [{ ...town(1), highlights, description: 'W'.repeat(300) }] });
  await expect(page.locator('#towns [data-paged]')).toBeAttached();
  expect(await layoutFaults(page)).toEqual([]);
  await page.evaluate(() => {
    window.loop.jumpTo('footer');
    window.loop.step(-1);
  });
  await expect.poll(async () => (await page.locator('#towns').boundingBox()).y).toBeLessThan(-100);
  await expect(page.locator('#towns h2')).toBeInViewport({ ratio: 1 });
});

test('shows the rink’s logo, photo and accent, and the pond if one is broken', async ({
  launch,
  tempDir,
}) => {
  const dataDir = tempDir();
  const picture =
    '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><circle r="40"/></svg>';
  for (const name of ['logo.svg', 'photo.svg']) writeFileSync(join(dataDir, name), picture);
  const look = { logo: 'logo.svg', heroPhoto: 'photo.svg', accent: '#66ffcc' };
  const { page, editContent } = await launch({ dataDir, yaml: { look, loop: stillLoop } });
  const shown = () =>
    page.locator('#hero img').evaluateAll((all) => all.map((img) => img.naturalWidth && img.src));
  await expect
    .poll(shown)
    .toEqual([expect.stringContaining('heroPhoto'), expect.stringContaining('logo')]);
  await expect(page.getByText('VIEW SCHEDULE')).toHaveCSS('background-color', 'rgb(102, 255, 204)');

  // It starts as an image should, so only the page can find out.
  writeFileSync(join(dataDir, 'photo.svg'), picture.replace('</svg>', '<oops></svg>'));
  editContent({ look: { logo: 'gone.png', accent: '#000080' } });
  await expect.poll(shown).toEqual([]);
  const ground = page.locator('#hero .scene-ground');
  expect(await ground.evaluate((it) => getComputedStyle(it, '::before').backgroundImage)).toContain(
    'blob:',
  );
  await expect(page.getByText('VIEW SCHEDULE')).not.toHaveCSS(
    'background-color',
    'rgb(102, 255, 204)',
  );
  expect(await violationsOn(page)).toEqual([]);
});
