import { expect, type Locator } from 'playwright/test';
import { hasOwnLogin, saveCredentials } from '../../../src/main/login/credentials';
import { gameDay } from '../../../src/tournament/game-day';
import { test as base, type Kiosk } from './kiosk';
import { frames } from './landing';
import type { LaunchOptions } from './stage';
import { fingerOn } from './touch';

export { expect };

export const sampleLogin = { email: 'admin@example.com', password: 'pond-hockey' };
export const ownLogin = { email: 'desk@example.com', password: 'thin-ice-ahead' };
export const GAME_DAY = '2027-02-13';

export const tomcats = 'Ash Bay Cub Doe Elk Fox Gar Hen Ice Jay Kit Lux'.split(' ');
export const tugboats = 'Mud Nib Oak Pug'.split(' ');

/** As the organizer does in Setup. A login that the folder already has stays. */
export function storeOwnLogin(dataDir: string) {
  if (!hasOwnLogin(dataDir)) saveCredentials(dataDir, ownLogin);
}

/** The desk drops a second tap that comes sooner than this and closer than that. */
const BOUNCE = { ms: 450, px: 45 };

export type Staff = Awaited<ReturnType<typeof staffAt>>;
type DeskOptions = Omit<LaunchOptions, 'yaml'> & {
  yaml?: object;
  now?: string;
  loggedIn?: boolean;
};

/** `openDesk` starts a kiosk on /admin with the desk on, and logs in unless told not to. */
export const test = base.extend<{ openDesk: (options?: DeskOptions) => Promise<Staff> }>({
  openDesk: async ({ launch }, provide) => {
    await provide(async ({ now = `${GAME_DAY}T08:35`, loggedIn = true, ...options } = {}) => {
      const yaml = { desk: 'on', date: GAME_DAY, loop: { idleSeconds: 600 }, ...options.yaml };
      const args = ['--route', '/admin', '--now', now];
      const staff = await staffAt(await launch({ args, ...options, yaml }));
      if (loggedIn) await staff.skipLogin();
      return staff;
    });
  },
});

/** A volunteer at the touchscreen, and short cuts past what a test is not about. */
export async function staffAt(kiosk: Kiosk) {
  const page = await staffPageOf(kiosk);
  const finger = await fingerOn(page);
  const dialog = page.getByRole('alertdialog');
  const button = (name: string | RegExp, within: Locator = page.locator('main')) =>
    within.getByRole('button', { name, exact: true });
  const region = (name: string | RegExp) => page.getByRole('region', { name, exact: true });
  const card = (game) =>
    region(`Round ${game.round}`).getByRole('button', {
      name: new RegExp(`^Sheet ${game.sheet} `),
    });
  const lastSave = page.locator('footer').getByRole('status');
  const send = (command) => page.evaluate((sent) => window.kiosk.send(sent), command);
  const snapshot = () => page.evaluate(() => window.kiosk.getSnapshot());
  let last = { x: 0, y: 0, at: 0 };
  let taps = 0;

  /** Finds the spot to tap, and fails if anything else lies on it. */
  async function aim(target: Locator) {
    // Until main has answered the last tap, the old screen stands, and may have the same button.
    await expect(page.getByText('Working…', { exact: true })).toHaveCount(0);
    await expect(target).toBeEnabled();
    const { isOnTop, ...spot } = await target.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return { x, y, isOnTop: element.contains(document.elementFromPoint(x, y)) };
    });
    expect(isOnTop, `${String(target)} can be reached`).toBe(true);
    if (Math.hypot(spot.x - last.x, spot.y - last.y) < BOUNCE.px) {
      await page.waitForTimeout(Math.max(0, last.at + BOUNCE.ms - Date.now()));
    }
    return spot;
  }

  async function tap(...targets: (string | RegExp | Locator)[]) {
    for (const target of targets) {
      const isName = typeof target === 'string' || target instanceof RegExp;
      const spot = await aim(isName ? button(target) : target);
      await finger.tapAt(spot.x, spot.y);
      last = { ...spot, at: Date.now() };
      taps += 1;
    }
  }

  /** Two taps 150 ms apart by their own clock, however slow the machine. */
  async function doubleTap(target: Locator, between = async () => {}) {
    const spot = await aim(target);
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const touch = (type, touchPoints, after) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    await touch('touchStart', [spot], 0);
    await touch('touchEnd', [], 0.03);
    await between();
    await touch('touchStart', [spot], 0.15);
    await touch('touchEnd', [], 0.18);
    last = { ...spot, at: Date.now() };
  }

  /** Types into the focused field, with Shift only where the keys show the other case. */
  async function keys(text: string) {
    await expect(finger.keyboard).toBeVisible();
    for (const character of text) {
      // The keys change case a moment after the caret moves.
      await frames(page);
      const key = button(character === ' ' ? 'Space' : character, finger.keyboard);
      if ((await key.count()) === 0) await tap(button('Shift', finger.keyboard));
      await tap(key);
    }
  }

  async function tapGoals(team: string, goals: number) {
    for (const digit of String(goals)) await tap(button(digit, region(team)));
  }

  async function act(action) {
    const outcome = await send({ type: 'desk', action: { confirmed: true, ...action } });
    expect(outcome, outcome.message).toMatchObject({ ok: true });
    return outcome.value;
  }

  async function day() {
    const { desk, content } = await snapshot();
    return gameDay(desk, content.rules);
  }

  async function addTeams(names: string[], division = 'tomcat', more = {}) {
    for (const name of names) await act({ type: 'add-team', name, division, ...more });
  }

  return {
    ...kiosk,
    page,
    finger,
    dialog,
    button,
    region,
    send,
    snapshot,
    tap,
    doubleTap,
    keys,
    act,
    day,
    addTeams,
    card,
    lastSave,
    tapGoals,
    tapsSoFar: () => taps,
    answer: (name: string) => tap(button(name, dialog)),
    teams: async () => (await snapshot()).desk.staff.teams,

    type: async (label: string, text: string) => {
      await tap(page.getByLabel(label, { exact: true }));
      await keys(text);
    },

    /** From a list of games, and back to it. */
    async enterScore(game, home: number, away: number) {
      await tap(card(game));
      await tapGoals(game.home.name, home);
      await tapGoals(game.away.name, away);
      await tap(`Save ${home}–${away}`);
      await expect(lastSave).toContainText(`${game.home.name} ${home}–${away} ${game.away.name}`);
    },

    async skipLogin() {
      await expect(page.getByLabel('Password')).toBeVisible();
      storeOwnLogin(kiosk.dataDir);
      await send({ type: 'log-in', ...ownLogin });
      await expect(button('Team Management')).toBeVisible();
    },

    /** Publishes a draw of these Tomcat teams, and any that are there already. */
    async publish(names = tomcats.slice(0, 4)) {
      await addTeams(names);
      await act({ type: 'publish-draw', shuffle: 1 });
      return day();
    },

    /** Scores a stage's games. By default the team that is earlier in the alphabet wins. */
    async play(stage: string, score = alphabetical) {
      for (const game of (await day()).games.filter((one) => one.stage === stage)) {
        await act({ type: 'score', game: game.id, ...score(game) });
      }
    },
  };
}

/** Beside a TV, the first window may be the lobby's. */
async function staffPageOf({ app, page }: Kiosk) {
  const { role } = await page.evaluate(() => window.kiosk.getSnapshot());
  if (role === 'staff') return page;
  await expect.poll(() => app.windows().length).toBe(2);
  return app.windows().find((other) => other !== page);
}

function alphabetical({ home, away }) {
  return home.name < away.name ? { home: 3, away: 1 } : { home: 1, away: 3 };
}
