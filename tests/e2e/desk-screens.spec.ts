import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playedFolder, tournaments } from '../support/tournaments';
import { violationsOn } from './support/accessibility';
import { expect, GAME_DAY, staffAt, test, tomcats, tugboats, type Staff } from './support/staff';

const longest = (name: string) => `${name} Mountain Woolly Mammoths of Colorado`;
const captain = {
  captain: 'Maximiliana Featherstonehaugh',
  email: 'maximiliana.f@example.com',
  note: 'Two waivers are missing',
};

const withKeyboard = ['login', 'add', 'edit', 'announce'];

/** Taps its way to a screen, waits for some of its words, and looks at it. */
function visitor({ tap, page }: Staff, look: (screen: string) => Promise<void>) {
  return async (screen, words, ...taps) => {
    await tap(...taps);
    await expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();
    await look(screen);
  };
}

/** Visits every screen of the desk, with 40-character names. */
async function tour(staff: Staff, look: (screen: string) => Promise<void>) {
  const { tap, page, answer, dialog } = staff;
  const visit = visitor(staff, look);
  writeFileSync(join(staff.dataDir, 'late.csv'), `Team,Division\n${longest('Yak')},Tugboat\n`);

  await visit('login', 'Admin login', page.getByLabel('Email'));
  await staff.skipLogin();
  await staff.addTeams([...tomcats, 'Zed'].map(longest), 'tomcat', captain);
  await staff.addTeams(tugboats.map(longest), 'tugboat', { ...captain, paid: true });
  await visit('dashboard', '16 teams');
  await visit('teams', 'Tomcat: 12 of 12', 'Team Management');
  await visit('add', 'joins the waitlist', 'Add team to Tomcat');
  await visit('edit', 'Pool (optional)', 'Back', /^1\. Zed/, page.getByLabel('Phone'));
  await visit('season', 'Season 1', 'Back', 'Seasons & bans');
  await visit('no draw', 'No draw', 'Dashboard', 'Schedule Management');
  await visit('preview', '34 games', 'Make a draw');
  await visit('games', 'To come', 'Publish this draw');
  const [game] = (await staff.day()).games;
  await visit('score', 'Erase', staff.card(game));
  await visit('forfeit', 'Both teams forfeit', 'Forfeit');
  await visit('move', 'Swap with', 'Back', 'Move game');
  await visit('delay', 'Play resumes at', 'Back', 'Back', 'Delay & ice', '+15');
  await visit('comparison', 'games move', 'Close sheet 3');
  await answer('Close it, then finish sooner');
  await visit('finish by', 'Choose plan 1');
  await visit('team', 'It is registered', 'Back', 'Dashboard', 'Team Management', /^Ash/);
  await visit('not playing', 'what happened', 'Not playing');
  await visit('replace', 'Who takes', /^Another team/);
  await staff.act({ type: 'announce', text: 'Chili is ready in the warming hut. '.repeat(4) });
  await visit('announced', 'Showing: Chili', 'Back', 'Back', 'Back', 'Dashboard');
  await visit('announce', 'Words for the lobby', 'Announce', 'Edit');
  await visit('print', 'PDFs to print', 'Back', 'Print');
  await visit('web site', 'Keeping it up to date', 'Dashboard', 'Web site');
  await visit('files', 'late.csv', 'Dashboard', 'Files');
  await visit('import', 'What would change', 'late.csv');
  await staff.act({ type: 'cancel-team', team: game.home.team });
  await visit('offer', 'place is free', 'Back', 'Dashboard', 'Team Management');
  await tap('They accept');
  await answer('Go ahead');
  await expect(staff.lastSave).toContainText('Replace');

  await staff.play('preliminary', () => ({ home: 22, away: 22 }));
  await visit('toss needed', 'Record the toss', 'Dashboard');
  await visit('standings', 'W-L-T', 'Schedule Management', 'Standings & draw');
  await visit('toss', 'winner first', 'Record the toss');
  await visit('results', 'Teams not known yet', 'Back', 'Games');
  await visit('question', 'Undo the last change?', 'Undo');
  await answer('Go back');
  await expect(dialog).toBeHidden();

  let order;
  while (([order] = (await staff.day()).divisions.flatMap((own) => own.tossesNeeded))[0]) {
    await staff.act({ type: 'coin-toss', order });
  }
  const playoff = (await staff.day()).games.find(({ status }) => status === 'ready');
  await tap(staff.card(playoff));
  await staff.tapGoals(playoff.home.name, 21);
  await staff.tapGoals(playoff.away.name, 21);
  await visit('shootout', 'won the shootout');

  await staff.act({ type: 'end-day' });
  await visit('ended', 'Play on', 'Back', 'Delay & ice');
  await visit('champions', 'On the standings', 'Games');
  await staff.act({ type: 'new-season' });
  await visit('seasons', 'Banned through', 'Dashboard', 'Team Management', 'Seasons & bans');
  await visit('past standings', 'W-L-T', /^2027: season 1/);
  await visit('past games', 'called off', 'Games');
  await visit('past teams', 'Canceled', 'Teams');
  await visit('past files', 'Save spreadsheets', 'Save to a drive');
}

/** What sticks out sideways, is cut off, or is too small. The backdrop may stick out, to drift. */
function flawsOn({ page }: Staff, scale: number) {
  return page.evaluate(
    (least) =>
      [
        ...document.querySelectorAll(
          '#root *:not(svg, svg *, .sr-only, .scene, .scene *, :has(> .scene))',
        ),
      ]
        .filter((element) => element.checkVisibility())
        .filter((element) => {
          const { width, height, right } = element.getBoundingClientRect();
          const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
          const hasText = [...element.childNodes].some((node) => node instanceof Text);
          return (
            (hasText && parseFloat(getComputedStyle(element).fontSize) < least.text - 0.01) ||
            (element.matches('button, a, input') && Math.min(width, height) < least.target) ||
            (element.matches('button') && scrollHeight > clientHeight + 1) ||
            (!element.matches('input') && clientWidth > 0 && scrollWidth > clientWidth + 1) ||
            right > innerWidth + 1
          );
        })
        .map((element) => element.outerHTML.slice(0, 200)),
    { text: 28 * scale, target: 64 * scale },
  );
}

async function expectFormAboveKeyboard({ page, finger }: Staff) {
  await expect(finger.keyboard).toBeVisible();
  for (const control of await page.locator('form').locator('input, button').all()) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
}

for (const [width, height] of [
  [1920, 1080],
  [1080, 1920],
  [1280, 720],
]) {
  test(`every desk screen is legible and within reach at ${width}x${height} @slow`, async ({
    openDesk,
  }) => {
    test.slow();
    const staff = await openDesk({
      size: { width, height },
      loggedIn: false,
      now: `${GAME_DAY}T07:50`,
    });
    await tour(staff, async (screen) => {
      expect.soft(await flawsOn(staff, Math.min(width, height) / 1080), screen).toEqual([]);
      if (withKeyboard.includes(screen)) await expectFormAboveKeyboard(staff);
      if (screen === 'score' || screen === 'shootout') {
        await expect(staff.button('0').last()).toBeInViewport({ ratio: 0.99 });
      }
      if (width === 1920) expect.soft(await violationsOn(staff.page), screen).toEqual([]);
    });
  });
}

const [landscape, portrait] = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
];

for (const [name, now, size, unsaid] of [
  ['eightDivisions', '2027-02-21T23:00', portrait, /tomcat|tugboat|\bbans?\b/i],
  ['threeCups', '2027-01-31T23:00', landscape, /tomcat|tugboat|\bbans?\b|division/i],
] as const) {
  test(`the desk suits ${name} at ${size.width}x${size.height} @slow`, async ({
    launch,
    tempDir,
  }) => {
    test.slow();
    const { dataDir, args } = playedFolder(tempDir(), tournaments[name], now);
    const staff = await staffAt(
      await launch({ dataDir, size, args: [...args, '--route', '/admin'] }),
    );
    await staff.skipLogin();
    const visit = visitor(staff, async (screen) => {
      expect.soft(await flawsOn(staff, 1), screen).toEqual([]);
      expect.soft(await staff.page.locator('main').innerText(), screen).not.toMatch(unsaid);
      if (screen === 'add') await expectFormAboveKeyboard(staff);
    });

    await visit('dashboard', 'See the champions');
    await visit('teams', /of (12|24)$/, 'Team Management');
    await visit('add', 'joins the waitlist', staff.button(/^Add team/).last());
    await visit('edit', 'It is registered', 'Back', /^Arctic Owls/);
    await visit('not playing', 'what happened', 'Not playing');
    await visit('standings', 'Ranked by', 'Back', 'Back', 'Dashboard', 'Scores', /^Standings/);
    await visit('preview', /^Sunday: \d+ games/, 'Preview a new draw');
    await staff.act({ type: 'new-season' });
    await visit('no draw', 'No draw', 'Back');
    await visit('seasons', 'Past seasons', 'Dashboard', 'Team Management', 'Seasons');
    await visit('past standings', 'Ranked by', /^2027: season 1/);
    await visit('past games', /^Sun /, 'Games');
    await visit('past teams', 'Arctic Owls', 'Teams');
  });
}
