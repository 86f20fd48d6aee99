import { expect } from 'playwright/test';
import type { Area } from './screen';
import type { UnwatchedKiosk } from './unwatched';

// A dead page's last frame can stay on the screen and pass for a live one. So each fault first
// covers the page, and the content counts as back only when the cover has gone.
const COVER = 0xff00ff;
const COVER_SCRIPT = `{
  const cover = Object.assign(document.createElement('div'), { id: 'cover' });
  cover.style.cssText = 'position: fixed; inset: 0; z-index: 99999; background: #f0f';
  document.body.append(cover);
}`;

export const coveredShare = (kiosk: UnwatchedKiosk, area?: Area) =>
  kiosk.display.pixels().share((color) => color === COVER, area);

export async function coverPage(kiosk: UnwatchedKiosk) {
  await kiosk.inPage(COVER_SCRIPT);
  await expect.poll(() => coveredShare(kiosk), { intervals: [50] }).toBeGreaterThan(0.1);
}

/** Covers the page, injects the fault, and returns the milliseconds until content shows again. */
async function recoveryFrom(kiosk: UnwatchedKiosk, inject: () => unknown) {
  await coverPage(kiosk);
  const start = performance.now();
  await inject();
  await kiosk.untilContent();
  return performance.now() - start;
}

async function signalAll(kiosk: UnwatchedKiosk, type: 'Tab' | 'GPU', signal: NodeJS.Signals) {
  await expect.poll(() => kiosk.pidsOf(type)).not.toEqual([]);
  for (const pid of await kiosk.pidsOf(type)) kiosk.signal(pid, signal);
}

export const killRenderer = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, () => signalAll(kiosk, 'Tab', 'SIGKILL'));

export const stopRenderer = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, () => signalAll(kiosk, 'Tab', 'SIGSTOP'));

/** Returns once the page is in the loop. */
export const startEndlessLoop = (kiosk: UnwatchedKiosk) =>
  kiosk.inMain(async ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    void page.executeJavaScript("console.info('Looping'); for (;;);");
    await new Promise((resolve) => page.once('console-message', resolve));
  });

export const freezeRenderer = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, () => startEndlessLoop(kiosk));

/** The page lives on, so the test takes the cover off. Only a new GPU process can show that. */
export const killGpu = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, async () => {
    await signalAll(kiosk, 'GPU', 'SIGKILL');
    await kiosk.inPage("document.getElementById('cover').remove()");
  });

/** Only frames from a new GPU process can take the cover off the screen. */
export const stopGpu = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, async () => {
    await signalAll(kiosk, 'GPU', 'SIGSTOP');
    await kiosk.inPage("document.getElementById('cover').remove()");
  });

/** Clears every timer in the page, and lets no new one be set. The page still answers and draws. */
export const stopLoop = (kiosk: UnwatchedKiosk) =>
  recoveryFrom(kiosk, () =>
    kiosk.inPage(`{
      for (let timer = setTimeout(() => {}); timer > 0; timer -= 1) clearTimeout(timer);
      void (window.setTimeout = () => 0);
    }`),
  );

export const throwInMain = (kiosk: UnwatchedKiosk) =>
  kiosk.inMain(() => {
    setTimeout(() => {
      throw new Error('The ice has cracked');
    }, 50);
  });
