import { bigEvent, playedFolder, slidesAndSponsors, tournaments } from '../support/tournaments';
import { expect, test } from './support/kiosk';
import { untilWhole } from './support/landing';
import { sizes } from './support/layout';
import { boardWait, watchLoop } from './support/loop-waits';

const announcement =
  'The lower parking lot is closed for plowing until further notice. Please park at the high school, where a shuttle leaves every ten minutes.';

/** Two banners: a long announcement, and the scores that a quarterfinal waits for. */
const withBanners = (season) => {
  const last = season.draw.fixtures.findLast(({ stage }) => stage === 'preliminary');
  const { [last.id]: _missing, ...results } = season.draw.results;
  return { ...season, announcement, announcedOn: '2027-02-07', draw: { ...season.draw, results } };
};

const withLongNames = (season) => ({
  ...season,
  teams: season.teams.map((team) => ({
    ...team,
    name: `${team.name} of Lower Birch Lake Township`.slice(0, 40).trim(),
  })),
});

const events = { 48: bigEvent, 96: tournaments.eightDivisions + slidesAndSponsors };

for (const [what, teams, atMost, now, change, size] of [
  ['tall banners', 48, 90, '2027-02-07T11:10', withBanners, sizes[2]],
  ['tall banners in portrait', 48, 90, '2027-02-07T11:10', withBanners, sizes[4]],
  ['the longest names', 48, 90, '2027-02-06T19:00', withLongNames, sizes[2]],
  ['the longest names', 96, 150, '2027-02-20T12:10', withLongNames, sizes[2]],
] as const) {
  test(`with ${what}, ${teams} teams see their rows at full size within ${atMost} s @slow`, async ({
    launch,
    tempDir,
  }) => {
    const { page } = await launch({
      size,
      ...playedFolder(tempDir(), events[teams], now, { change }),
    });
    const wait = boardWait(await watchLoop(page, 6));
    const rowSizes = await page
      .locator('#board li')
      .evaluateAll((rows) => rows.map((row) => getComputedStyle(row).fontSize));
    expect(new Set(rowSizes)).toEqual(new Set(['42px']));
    await expect(page.locator('#board [data-paged]')).toHaveCount(0);
    expect(wait.teams).toBe(teams);
    expect(wait.seconds).toBeLessThanOrEqual(atMost);
  });
}

test('the board takes sixteen teams again once there is room @slow', async ({
  launch,
  tempDir,
}) => {
  const { page } = await launch(
    playedFolder(tempDir(), bigEvent, '2027-02-07T11:10', { change: withBanners }),
  );
  const screenfuls = page.locator('#board [data-screenful]');
  await expect(screenfuls).toHaveCount(4);
  await page.setViewportSize({ width: 1280, height: 1000 });
  await expect(screenfuls).toHaveCount(3);
});

test('on the evening before a full event, nothing invites teams @slow', async ({
  launch,
  tempDir,
}) => {
  const { page } = await launch(playedFolder(tempDir(), bigEvent, '2027-02-05T19:00'));
  await untilWhole(page);
  await expect(page.locator('#contact')).toContainText('Registration is closed');
  await expect(page.locator('main')).not.toContainText(
    /invited|Bring a team|Register your|sign up/i,
  );
});

for (const size of [sizes[0], sizes[4]]) {
  test(`the touch bar covers neither the title, the sponsor nor the games at ${size.width}x${size.height} @slow`, async ({
    launch,
    tempDir,
  }) => {
    const { page } = await launch({
      size,
      ...playedFolder(tempDir(), bigEvent, '2027-02-06T19:00'),
    });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await untilWhole(page);
    await page.mouse.click(640, 4);
    await page.getByRole('button', { name: 'Next game' }).click();
    const lastRow = page.locator('#board ol').nth(1).locator('li').last();
    await expect(lastRow).toBeInViewport();

    const credits = page.locator('[data-credits] p');
    await expect(credits).toHaveText([/^Birch Lake/, /^Thanks to/]);
    const [row, bar] = [
      await lastRow.boundingBox(),
      await page.getByRole('navigation').boundingBox(),
    ];
    for (const credit of await credits.all()) {
      const { y, height } = await credit.boundingBox();
      expect(y).toBeGreaterThanOrEqual(row.y + row.height - 1);
      expect(y + height).toBeLessThanOrEqual(bar.y + 1);
    }
  });
}
