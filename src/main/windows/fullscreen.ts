import type { BrowserWindow, Rectangle } from 'electron';
import { restoreWhenMinimizedOnX11 } from './foreground';
import { isOnWayland } from './wayland';

const SETTLE_MS = 250;
const AFTER_FIRST_PAINT_MS = 1500;
const LONGEST_ANIMATION_MS = 3000;
const LONGEST_WAIT_MS = 60_000;
// Some desktops never let a window move, and each try is a flicker.
const TRIES_TO_MOVE = 8;
// Scale factors such as 1.25 round a window's edges and a display's differently, and XWayland
// may round a display's width to a multiple of 8.
const ROUNDING = 8;
// On a Mac with a notch, a fullscreen window starts below it.
const TALLEST_NOTCH = 64;

/** Keeps a window filling its display. Returns a function to call when the displays change. */
export function keepFullscreen(
  window: BrowserWindow,
  target: () => Rectangle,
  platform = process.platform,
): () => void {
  const isMac = platform === 'darwin';
  let timer: NodeJS.Timeout | undefined;
  let tries = 0;
  let moves = 0;
  let leavingSince = -Infinity;

  // A window manager acts asynchronously and may refuse, so check again, with a growing delay.
  function checkSoon(): void {
    timer ??= setTimeout(check, Math.min(SETTLE_MS * 2 ** tries, LONGEST_WAIT_MS));
  }

  function check(): void {
    timer = undefined;
    if (window.isDestroyed()) return;
    if (performance.now() - leavingSince < LONGEST_ANIMATION_MS) return checkSoon();
    const isShown = window.isVisible() && !window.isMinimized();
    const isPlaced =
      isOnWayland() || fills(window.getBounds(), target(), isMac ? TALLEST_NOTCH : ROUNDING);
    if (isPlaced) moves = 0;
    const shouldMove = !isPlaced && moves < TRIES_TO_MOVE;
    if (isShown && !shouldMove && window.isKiosk()) {
      tries = 0;
      return;
    }
    tries += 1;
    checkSoon();
    if (window.isMinimized()) window.restore();
    if (!isShown) window.show();
    if (shouldMove) move();
    else window.setKiosk(true);
  }

  /** A fullscreen window cannot be moved, and macOS leaves fullscreen only after an animation. */
  function move(): void {
    moves += 1;
    const mustWait = isMac && window.isFullScreen();
    if (mustWait) leavingSince = performance.now();
    window.setKiosk(false);
    if (mustWait) return;
    window.setBounds(target());
    window.setKiosk(true);
  }

  window.on('leave-full-screen', () => {
    leavingSince = -Infinity;
    checkSoon();
  });
  window.on('minimize', checkSoon);
  window.on('hide', checkSoon);
  window.on('move', checkSoon);
  window.on('resize', checkSoon);
  // The watch starts late, because starting a process would hold up the first paint.
  setTimeout(() => restoreWhenMinimizedOnX11(window), AFTER_FIRST_PAINT_MS);
  checkSoon();

  return () => {
    clearTimeout(timer);
    timer = undefined;
    tries = 0;
    moves = 0;
    checkSoon();
  };
}

function fills(window: Rectangle, display: Rectangle, slackAtTop: number): boolean {
  const isNear = (side: keyof Rectangle, slack: number): boolean =>
    Math.abs(window[side] - display[side]) <= slack;
  return (
    isNear('x', ROUNDING) &&
    isNear('width', ROUNDING) &&
    isNear('y', slackAtTop) &&
    isNear('height', slackAtTop)
  );
}
