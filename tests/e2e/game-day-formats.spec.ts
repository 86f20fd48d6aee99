import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { bigEvent, playedFolder, tournaments } from '../support/tournaments';
import { expect, test } from './support/kiosk';
import { frames, untilAt, untilWhole } from './support/landing';
import { layoutFaults, sizes } from './support/layout';
import { boardWait, longestWait, watchLoop } from './support/loop-waits';

test('42 teams on 8 sheets see their own row every 90 s, and the rest gets its turn @slow', async ({
  launch,
  tempDir,
}) => {
  const { page } = await launch(
    playedFolder(tempDir(), tournaments.fourDivisions, '2027-02-06T11:10'),
  );
  const arrivals = await watchLoop(page, 10);
  await expect(page.locator('#now [data-sheet]')).toHaveCount(8);
  await expect(page.locator('[data-paged]')).toHaveCount(0);
  const waitFor = (wanted) => longestWait(arrivals, ({ section }) => section === wanted);
  expect(arrivals.map(({ section }) => section)).not.toContain('schedule');
  expect(boardWait(arrivals).teams).toBe(42);
  expect(boardWait(arrivals).seconds).toBeLessThanOrEqual(90);
  expect(waitFor('now')).toBeLessThanOrEqual(90);
  expect(waitFor('footer')).toBeLessThanOrEqual(300);
});

test('on a weekend’s night, the TV says whose it is and what each team does next', async ({
  launch,
  tempDir,
}) => {
  const { page } = await launch(playedFolder(tempDir(), bigEvent, '2027-02-06T19:00'));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await untilWhole(page);
  const rows = await page.locator('#board li').allTextContents();
  const kinds = [
    /Sun \d+:\d\d AM Sheet \d .*vs \w/,
    /In the playoffs You play Sun .* or later $/,
    /Not decided yet You play Sun .*, if you qualify/,
    /Out of the playoffs No more games/,
  ];
  const counts = kinds.map((kind) => rows.filter((row) => kind.test(row)).length);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts.reduce((sum, count) => sum + count)).toBe(48);

  await test.step('each screenful has the title, and thanks the next sponsor', async () => {
    const thanked = new Set();
    for (let step = 0; step < 3; step += 1) {
      await page.keyboard.press('ArrowDown');
      await frames(page);
      await expect(page.locator('[data-credits]').first()).toHaveText(/^Birch Lake Pond Hockey/);
      thanked.add(await page.getByText('Thanks to').textContent());
    }
    expect(thanked.size).toBe(3);
  });

  await test.step('a slide of twelve short lines is one screenful', async () => {
    await expect(page.locator('#slides p', { hasText: '$' })).toHaveCount(12);
    await expect(page.locator('[data-paged]')).toHaveCount(0);
  });

  await test.step('Schedule opens at the next round, and the board has a button', async () => {
    await page.mouse.click(640, 4);
    await page.getByRole('button', { name: 'Schedule', exact: true }).click();
    await expect(page.locator('#schedule tr', { hasText: 'Next' }).first()).toBeInViewport();
    await page.getByRole('button', { name: 'Next game' }).click();
    await untilAt(page, 'board');
  });
});

for (const [event, now, words] of [
  ['family-day', '2027-02-15T10:45', /10:50\s– 11:10\sAM/],
  ['charity-cup', '2027-01-16T12:15', /Lunch, 60 minutes.*Kids' game/],
] as const) {
  test(`the ${event}’s own schedule is legible all round the loop @slow`, async ({
    launch,
    runFlags,
    tempDir,
  }) => {
    const dataDir = tempDir();
    cpSync(join(import.meta.dirname, '../fixtures/schedules', event), dataDir, { recursive: true });
    const files = [
      '--import',
      join(dataDir, 'teams.csv'),
      '--schedule',
      join(dataDir, 'schedule.csv'),
    ];
    expect(await runFlags([...files, '--now', '2027-01-01T12:00'], { dataDir })).toMatchObject({
      code: 0,
    });
    const { page } = await launch({ dataDir, args: ['--now', now] });
    await untilWhole(page);
    await expect(page.locator('#schedule')).toContainText(words);
    expect(await layoutFaults(page)).toEqual([]);
  });
}

test('a finalist of a weekend sees every game and a whole QR code, in portrait @slow', async ({
  launch,
  tempDir,
}) => {
  const site = `${tournaments.threeCups}website:\n  url: https://example.com/cup\n`;
  const { page } = await launch({
    ...playedFolder(tempDir(), site, '2027-01-31T20:00'),
    size: sizes[4],
  });
  await untilWhole(page);
  await expect(page.locator('#champions h3')).toHaveText([/Gold Cup/, /Silver Cup/, /Tin Cup/]);
  expect(await layoutFaults(page)).toEqual([]);
  const brokenWords = await page.locator('#schedule').evaluate((schedule) => {
    const broken = [];
    const texts = document.createTreeWalker(schedule, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.nodeValue.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
  expect(brokenWords).toEqual([]);
  await page.locator('#champions [data-team]').first().click();
  const finder = page.getByRole('dialog', { name: 'My team' });
  await expect(finder.getByRole('listitem')).toHaveCount(7);
  for (const part of await finder.locator('li, figure').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
