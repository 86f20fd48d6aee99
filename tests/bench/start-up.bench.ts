import { startVirtualDisplay } from '../../scripts/virtual-display.mjs';
import { test } from '../e2e/support/kiosk';
import { interleave, median, report } from './support/figures';
import { firstPaint } from './support/first-paint';
import { bareWindow, gameDay, invitation } from './support/scenes';

test('start to painted text', async ({ stage, tempDir, afterTest }) => {
  const screen = await startVirtualDisplay();
  afterTest(screen.stop);
  let flashes = 0;

  async function starter(scene) {
    const set = await stage({ ...scene, display: { name: screen.display } });
    // The very first start also makes Chromium's profile.
    await firstPaint(set, screen.framebufferFile);
    return async () => {
      const { ms, flashed } = await firstPaint(set, screen.framebufferFile);
      if (flashed && scene !== bareWindow) flashes += 1;
      return ms;
    };
  }

  const rounds = await interleave(41, {
    bare: await starter(bareWindow),
    invitation: await starter(invitation(tempDir())),
    gameDay: await starter(gameDay(tempDir())),
    longLog: await starter(gameDay(tempDir(), { log: 'long' })),
  });
  // Within a round, since a machine's speed wanders by more than the difference that is sought.
  const compare = (name, of, to, atMost) => {
    const [ofMs, toMs] = [of, to].map((scene) => Math.round(median(rounds.map((ms) => ms[scene]))));
    const ratio = median(rounds.map((ms) => ms[of] / ms[to]));
    report(name, ratio, { atMost }, `${ofMs} ms to ${toMs} ms`);
  };
  compare('Start, to the bare window', 'invitation', 'bare', 1.25);
  compare('Start on game day, to the bare window', 'gameDay', 'bare', 1.35);
  compare('Start with 5,000 saves, to one save', 'longLog', 'gameDay', 1.1);
  report('White flashes', flashes, { atMost: 0 });
});
