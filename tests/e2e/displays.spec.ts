import { hasX } from './support/display';
import { expect, test as base } from './support/kiosk';
import { setupForm } from './support/setup';
import { startTwoOutputs, type TwoOutputs } from './support/two-outputs';
import type { UnwatchedKiosk } from './support/unwatched';
import { shownWindows, untilFilled } from './support/windows';

const TV = { x: 0, y: 0, width: 1920, height: 1080 };
const TOUCHSCREEN = { x: 1920, y: 0, width: 1280, height: 800 };
const yaml = { displays: { lobby: 1, staff: 2 } };

const test = base.extend<{ display: TwoOutputs }>({
  display: async ({ tempDir, afterTest }, provide) => {
    base.skip(!hasX, 'Needs Xorg.');
    const display = await startTwoOutputs(tempDir());
    afterTest(() => display.stop());
    await display.plug(0, TV);
    await display.plug(1, TOUCHSCREEN);
    await provide(display);
  },
});

/** What each window holds, from left to right. */
const pages = (kiosk: UnwatchedKiosk) =>
  kiosk.inMain(({ BrowserWindow }) =>
    Promise.all(
      BrowserWindow.getAllWindows()
        .toSorted((a, b) => a.getBounds().x - b.getBounds().x)
        .map(({ webContents }) =>
          webContents.executeJavaScript(`kiosk.getSnapshot().then(({ role, login }) => ({
            role, login, page: document.querySelector('#hero') ? 'loop' : 'admin',
          }))`),
        ),
    ),
  );

const logIn = (kiosk: UnwatchedKiosk) =>
  kiosk.inPage(
    "kiosk.send({ type: 'log-in', email: 'admin@example.com', password: 'pond-hockey' })",
  );

test('--list-displays shows both, and the TV keeps looping while staff use /admin @slow', async ({
  launchUnwatched,
  runFlags,
  display,
}) => {
  const { code, stdout } = await runFlags(['--list-displays'], { display });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^ {2}1 {2}.*1920x1080.*\n {2}2 {2}.*1280x800/m);
  expect(stdout).toMatch(/Setup.*tournament\.yaml/s);
  const without = await runFlags(['--list-displays']);
  expect(without).toMatchObject({ code: 1, stderr: expect.stringContaining('no display') });

  const loop = { heroSeconds: 2, minSeconds: 2, maxSeconds: 2 };
  const kiosk = await launchUnwatched({ display, yaml: { ...yaml, loop } });
  await untilFilled(display, TV, TOUCHSCREEN);

  await kiosk.pressKeys('ctrl+shift+a');
  await expect.poll(() => pages(kiosk)).toMatchObject([{ page: 'loop' }, { page: 'admin' }]);
  await logIn(kiosk);
  expect(await pages(kiosk)).toEqual([
    { role: 'lobby', login: 'out', page: 'loop' },
    { role: 'staff', login: 'in', page: 'admin' },
  ]);
  const before = display.pixels();
  await expect.poll(() => display.pixels().changeFrom(before, TV)).toBeGreaterThan(0.05);

  // Even after a click on the TV, the keyboard belongs to staff.
  const [, staffWindow] = await shownWindows(display);
  await display.run('xdotool', 'mousemove', 900, 20, 'click', 1, 'sleep', 0.5);
  await expect.poll(() => display.run('xdotool', 'getactivewindow')).toBe(`${+staffWindow.id}`);
});

test('either display can be unplugged and plugged in again @faults', async ({
  launchUnwatched,
  display,
}) => {
  const kiosk = await launchUnwatched({ display, yaml, args: ['--route', '/admin'] });
  await untilFilled(display, TV, TOUCHSCREEN);
  await logIn(kiosk);

  await display.unplug(0);
  await untilFilled(display, { ...TOUCHSCREEN, x: 0 });
  expect(await pages(kiosk)).toEqual([{ role: 'staff', login: 'in', page: 'admin' }]);
  await display.plug(0, TV);
  await display.plug(1, TOUCHSCREEN);
  await untilFilled(display, TV, TOUCHSCREEN);
  expect(await pages(kiosk)).toMatchObject([{ role: 'lobby' }, { role: 'staff' }]);

  // The dashboard does not follow its window to the TV.
  await logIn(kiosk);
  await display.unplug(1);
  await untilFilled(display, TV);
  await expect.poll(() => pages(kiosk)).toEqual([{ role: 'staff', login: 'out', page: 'loop' }]);
  await display.plug(1, TOUCHSCREEN);
  await untilFilled(display, TV, TOUCHSCREEN);
  expect(await pages(kiosk)).toMatchObject([{ role: 'lobby' }, { role: 'staff' }]);
});

test('a new resolution or rotation is filled @slow', async ({ launchUnwatched, display }) => {
  await launchUnwatched({ display, yaml });
  await untilFilled(display, TV, TOUCHSCREEN);
  // The dummy driver cannot rotate. A turned display reaches an app as its sides swapped.
  for (const size of [
    { width: 1280, height: 720 },
    { width: 1080, height: 1920 },
  ]) {
    await display.plug(0, { ...TV, ...size });
    await display.plug(1, { ...TOUCHSCREEN, x: size.width });
    await untilFilled(display, { ...TV, ...size }, { ...TOUCHSCREEN, x: size.width });
  }
});

test('tournament.yaml picks the displays, with no restart @slow', async ({
  launchUnwatched,
  display,
}) => {
  const kiosk = await launchUnwatched({ display, yaml });
  await untilFilled(display, TV, TOUCHSCREEN);

  kiosk.editContent({ displays: { lobby: 2, staff: 1 } });
  // The move reloads the staff page, which would never answer a question asked just before.
  await expect.poll(kiosk.log).toContain('lobby on 1280x800');
  await expect.poll(() => pages(kiosk)).toMatchObject([{ role: 'staff' }, { role: 'lobby' }]);
  await untilFilled(display, TV, TOUCHSCREEN);

  kiosk.editContent({ displays: { lobby: 2, staff: 2 } });
  await untilFilled(display, TOUCHSCREEN);

  kiosk.editContent({ displays: { lobby: 'Big TV', staff: 2 } });
  await untilFilled(display, TV, TOUCHSCREEN);
  expect(kiosk.log()).toContain('"Big TV" is not connected');
});

test('the displays chosen in Setup keep their jobs when they change places @slow', async ({
  launch,
  display,
}) => {
  const setup = await launch({ display, args: ['--setup'] });
  const { goTo, press, group, save } = setupForm(setup.page);
  await goTo('This PC');
  await press(/^1:/, group('Lobby display'));
  await press(/^2:/, group('Staff display'));
  await save();
  await setup.close();

  await display.plug(1, { ...TOUCHSCREEN, x: 0 });
  await display.plug(0, { ...TV, x: 1280 });
  const kiosk = await launch({ display, dataDir: setup.dataDir });
  await expect.poll(kiosk.log).toContain('lobby on 1920x1080 at 1280,0, staff on 1280x800 at 0,0');
});
