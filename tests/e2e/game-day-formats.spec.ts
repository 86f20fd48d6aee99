import { LAP_START, nextStop } from '../../src/renderer/lobby/loop/next-stop';
import { restSeconds } from '../../src/renderer/lobby/loop/rest-time';
import { playedFolder, tournaments } from '../support/tournaments';
import { expect, test } from './support/kiosk';
import { untilWhole } from './support/landing';
import { layoutFaults, sizes } from './support/layout';

/** The arrivals of an unattended loop, from the page's own stops and timing. */
async function arrivalsOn(page, count: number) {
  const { stops, timing } = await page.evaluate(async () => ({
    stops: window.loop.getState().stops.map(({ screenful: _element, ...stop }) => stop),
    timing: (await window.kiosk.getSnapshot()).content.loop,
  }));
  let [time, next] = [0, { index: 0, position: LAP_START }];
  return Array.from({ length: count }, () => {
    const arrival = { ...stops[next.index], index: next.index, time };
    time += restSeconds(stops[next.index], timing) + timing.glideSeconds;
    next = nextStop(stops, next.index, next.position, timing);
    return arrival;
  });
}

/** The longest wait from one arrival at a stop of the section to the next at the same stop. */
function longestWait(arrivals, section: string) {
  const own = arrivals.filter((arrival) => arrival.section === section);
  const waits = own.flatMap(({ index, time }) => {
    const again = own.find((other) => other.index === index && other.time > time);
    return again ? again.time - time : [];
  });
  expect(waits.length, section).toBeGreaterThan(2);
  return Math.max(...waits);
}

for (const time of ['11:10', '13:10']) {
  test(`42 teams on 8 sheets see their next game in two minutes, at ${time} @slow`, async ({
    launch,
    tempDir,
  }) => {
    const { page } = await launch(
      playedFolder(tempDir(), tournaments.fourDivisions, `2027-02-06T${time}`),
    );
    await untilWhole(page);
    await expect(page.locator('#now [data-sheet]')).toHaveCount(8);
    await expect(page.locator('#board [data-team]')).toHaveCount(42);
    const arrivals = await arrivalsOn(page, 200);
    expect(arrivals.filter((arrival) => arrival.page > 0)).toEqual([]);
    expect(arrivals.map(({ section }) => section)).not.toContain('schedule');
    expect(longestWait(arrivals, 'now')).toBeLessThanOrEqual(60);
    expect(longestWait(arrivals, 'board')).toBeLessThanOrEqual(120);
    expect(longestWait(arrivals, 'footer')).toBeLessThanOrEqual(300);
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
