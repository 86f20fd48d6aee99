import { violationsOn } from './support/accessibility';
import { indicator, stillLoop, untilWhole } from './support/landing';
import { layoutFaults, sizes } from './support/layout';
import { expect, GAME_DAY, test, tomcats, tugboats, type Staff } from './support/staff';

const yaml = { loop: stillLoop };
const at = (time: string) => `${GAME_DAY}T${time}`;

async function toLobby({ page }: Staff) {
  await page.keyboard.press('Escape');
  await untilWhole(page);
}

/** Uneven scores with no ties, so that no coin toss is needed. */
async function playUpTo(staff: Staff, lastRound: number) {
  const goals = ({ name }) => 20 - [...tomcats, ...tugboats].indexOf(name.slice(0, 3));
  for (let round = 1; round <= lastRound; round += 1) {
    for (const game of (await staff.day()).games.filter((one) => one.round === round)) {
      await staff.act({
        type: 'score',
        game: game.id,
        home: goals(game.home),
        away: goals(game.away),
      });
    }
  }
}

async function fullField(staff: Staff, named = (name: string) => name) {
  await staff.addTeams(tugboats.map(named), 'tugboat');
  return staff.publish(tomcats.map(named));
}

const sectionsInLoop = (page) =>
  page
    .locator('section:not([data-on-request]):has([data-screenful]:not([data-on-request]))')
    .evaluateAll((all) => all.map(({ id }) => id));

/** Moves the page's clock, so that a draw can be published in the morning and seen later. */
async function setClock({ page, snapshot }: Staff, time: string) {
  await page.clock.setFixedTime(Date.parse(`${time}-07:00`) - (await snapshot()).clockOffsetMs);
}

test('before the day, the counters are live and the schedule has names', async ({ openDesk }) => {
  const staff = await openDesk({ yaml, now: '2027-01-20T12:00' });
  const { page } = staff;
  await staff.addTeams(['<b>Yak</b>', ...tomcats], 'tomcat', { phone: '555-0199' });
  await staff.publish([]);
  await toLobby(staff);
  expect(await sectionsInLoop(page)).toEqual([
    'hero',
    'details',
    'schedule',
    'contact',
    'towns',
    'policy',
  ]);
  await expect(page.locator('[data-counter]', { hasText: 'Tomcat' })).toContainText('12 of 12');
  await expect(page.locator('[data-counter=waitlist]')).toHaveText('Total waitlist 1');
  await expect(page.locator('#schedule [data-game]', { hasText: '<b>Yak</b>' })).toHaveCount(3);
  await expect(page.locator('[data-strip]')).toHaveCount(0);
  expect(await page.content()).not.toContain('555-0199');
});

test('on the day the games lead, under a strip with the news, and a player finds their team', async ({
  openDesk,
}) => {
  const ownPages = {
    slides: [{ title: 'Raffle', show: 'on the day' }],
    sponsors: [{ name: 'Bait Shop' }],
    schedule: { sheetNames: ['North Pond'] },
    website: { url: 'https://example.com/cup' },
  };
  const staff = await openDesk({
    yaml: { ...yaml, ...ownPages },
    size: sizes[2],
    now: at('07:00'),
  });
  const { page, finger } = staff;
  await fullField(staff, (name) => `${name} Mountain Men`);
  await playUpTo(staff, 2);
  await staff.act({ type: 'delay', minutes: 15, fromRound: 4 });
  await staff.act({ type: 'announce', text: 'Soup <i>is</i> on' });
  const { games } = await staff.day();
  await setClock(staff, at('09:30'));
  await toLobby(staff);

  const strip = page.locator('[data-strip]');
  await expect(strip).toContainText('9:30 AM Running 15 minutes late. Soup <i>is</i> on');
  await expect
    .poll(() => sectionsInLoop(page))
    .toEqual(['now', 'board', 'results', 'standings', 'hero', 'schedule', 'slides', 'sponsors']);
  for (const { round, sheet, home, away } of games.filter((game) => [3, 4].includes(game.round))) {
    const when = round === 3 ? 'Now' : '10:15';
    await expect(strip.locator('li').nth(sheet - 1)).toContainText(
      `${when} ${home.name} vs ${away.name}`,
    );
    await expect(page.locator(`[data-sheet="${sheet}"]`)).toContainText(away.name);
  }
  const nameSizes = await page
    .locator('#now [data-team]')
    .evaluateAll((all) => all.map((name) => parseFloat(getComputedStyle(name).fontSize)));
  expect(nameSizes).toHaveLength(12);
  expect(new Set(nameSizes).size).toBe(1);
  expect(nameSizes[0]).toBeGreaterThanOrEqual(64);
  await expect(strip.locator('li').first()).toBeHidden();

  await expect(page.locator('body')).not.toContainText('Sheet 1');
  await expect(page.getByRole('timer')).toHaveText('Game on: round 3 is on the ice');
  await expect(page.locator('[data-round="3"]')).toHaveAttribute('aria-current', 'time');
  await expect(page.locator('#schedule [data-on-request] [data-round]')).toHaveCount(2);
  await expect(page.locator('#schedule [data-game]', { hasText: 'Moved' })).toHaveCount(25);
  await expect(page.locator('#results [data-game]')).toHaveCount(6);
  await expect(page.locator('#results [data-qr-code]')).toBeVisible();
  await expect(page.locator('#standings [data-team]')).toHaveCount(16);
  await expect(page.locator('#standings')).not.toContainText(/Playoff cut|Seed/);
  await expect(page.locator('#brackets [data-game]')).toHaveCount(10);
  expect(await violationsOn(page)).toEqual([]);

  await setClock(staff, at('17:00'));
  for (const teller of [page.getByRole('timer'), page.locator('#now h2')]) {
    await expect(teller).toHaveText('Waiting for 18 scores');
  }
  await expect(strip).toContainText('10 games are held up. Please tell the desk');

  await setClock(staff, at('09:10'));
  await page.evaluate(() => window.loop.jumpTo('results'));
  await expect(strip.locator('li').first()).toBeVisible();
  const finder = page.getByRole('dialog', { name: 'My team' });
  const { home } = games.find(({ round, sheet }) => round === 3 && sheet === 2);
  await finger.tap(strip.getByText(home.name));
  await expect(finder).toContainText('You play at 9:20 AM on Sheet 2');
  await expect(finder.locator('figure')).toContainText('Your games on your phone');
  expect(await violationsOn(page)).toEqual([]);
  await finger.tap(finder.getByRole('button', { name: 'Another team' }));
  expect(await violationsOn(page)).toEqual([]);
  await finger.tap(finder.getByRole('button', { name: 'Mud Mountain Men, Tugboat' }));
  await expect(finder.getByRole('listitem')).toContainText(['vs', 'vs', 'vs']);
  staff.editContent({ loop: { idleSeconds: 1 } });
  await expect(finder).toBeHidden();
  await expect(indicator(page)).toBeVisible();
});

test('once it is over the champions lead, nobody is invited, and next year remembers @slow', async ({
  openDesk,
}) => {
  const staff = await openDesk({ yaml: { ...yaml, date: undefined }, now: at('17:00') });
  const { page } = staff;
  await fullField(staff);
  await playUpTo(staff, 12);
  await staff.act({ type: 'announce', text: 'Soup is on' });
  await setClock(staff, '2027-02-14T10:00');
  await toLobby(staff);
  await expect(page.locator('#champions h2')).toHaveText('2027 champions');
  await expect(page.locator('#champions [data-team]')).toHaveText(['Ash', 'Mud']);
  expect(await sectionsInLoop(page)).toEqual([
    'champions',
    'standings',
    'brackets',
    'hero',
    'towns',
  ]);
  await expect(page.locator('#standings')).toContainText(/Playoff cut.*Ranked by points/);
  await expect(page.locator('body')).not.toContainText(/2028|invited|Register|Full|Soup/);

  await page.keyboard.press('Control+Shift+A');
  await staff.skipLogin();
  await staff.act({ type: 'new-season' });
  await toLobby(staff);
  await expect(page.locator('#past-champions li')).toHaveText(/2027.*Ash.*Mud/);
  await expect(page.locator('#hero')).toContainText('February 12, 2028');
  expect(await sectionsInLoop(page)).toContain('contact');
});

for (const size of sizes) {
  test(`40-character names stay legible at ${size.width}x${size.height} @slow`, async ({
    openDesk,
  }) => {
    const staff = await openDesk({ yaml, size, now: at('07:00') });
    await fullField(staff, (name) => `${name} Meadows Mammoths Weekend Warriors HC`);
    await playUpTo(staff, 9);
    await staff.act({ type: 'announce', text: 'The truck by the warming hut has its lights on.' });
    await setClock(staff, at('14:30'));
    await toLobby(staff);
    await expect(staff.page.locator('#now h2')).toHaveText('On the ice now');
    expect(await layoutFaults(staff.page)).toEqual([]);
  });
}
