import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasX, runOn, type Display } from './support/display';
import { expect, test as base } from './support/kiosk';
import { shownWindows } from './support/windows';

/** Weston runs inside the virtual display, where each of its two outputs is a window to look at. */
const test = base.extend<{ desktop: { display: Display; env: Record<string, string> } }>({
  desktop: async ({ displayOfSize, tempDir, afterTest }, provide) => {
    base.skip(!hasX, 'Needs Weston.');
    const display = await displayOfSize();
    const env = {
      XDG_RUNTIME_DIR: tempDir(),
      WAYLAND_DISPLAY: 'rink',
      XDG_SESSION_TYPE: 'wayland',
    };
    const weston = spawn(
      'weston',
      `--backend=x11-backend.so --use-pixman --no-config --xwayland --socket=rink --idle-time=0
       --output-count=2 --width=640 --height=360`.split(/\s+/),
      { env: { ...process.env, ...env, DISPLAY: display.name } },
    );
    const exited = once(weston, 'exit');
    afterTest(() => weston.kill() && exited);
    let said = '';
    weston.stderr.on('data', (text) => (said += text));
    await expect.poll(() => said).toMatch(/listening on display :\d+/);
    await expect.poll(() => existsSync(join(env.XDG_RUNTIME_DIR, 'rink'))).toBe(true);
    await expect.poll(() => shownWindows(display)).toHaveLength(2);
    await provide({ display, env: { ...env, DISPLAY: /on display (:\d+)/.exec(said)[1] } });
  },
});

async function outputsWithContent(display: Display) {
  const outputs = await shownWindows(display);
  return outputs.filter(({ area }) => display.pixels().showsContent(area)).length;
}

test('on a Wayland desktop the kiosk moves to XWayland, and opens a window for each display @slow', async ({
  stage,
  desktop,
}) => {
  const kiosk = await stage(desktop);
  const { child } = kiosk.spawn();
  await expect
    .poll(() => outputsWithContent(desktop.display), { timeout: 60_000 })
    .toBeGreaterThan(0);
  expect(kiosk.log()).toContain('lobby on 640x360 at 640,0, staff on 640x360 at 0,0');
  // Where they land is not checked: Weston, unlike GNOME's Mutter, places even X windows as it likes.
  const xWindows = () => runOn(desktop.env.DISPLAY)('xwininfo', '-root', '-tree');
  await expect
    .poll(async () => (await xWindows()).match(/Pond Hockey Kiosk.*640x360/g))
    .toHaveLength(2);

  // It is still the process that was started, as a supervisor needs.
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('without XWayland one window does both jobs, and the log says so @slow', async ({
  stage,
  desktop,
}) => {
  const kiosk = await stage({ ...desktop, env: { ...desktop.env, DISPLAY: undefined } });
  kiosk.spawn();
  await expect.poll(() => outputsWithContent(desktop.display), { timeout: 60_000 }).toBe(1);
  expect(kiosk.log()).toContain('Under Wayland the kiosk cannot choose displays');
});
