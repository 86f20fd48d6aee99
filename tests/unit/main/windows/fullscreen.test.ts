import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepFullscreen } from '../../../../src/main/windows/fullscreen';

vi.mock('../../../../src/main/windows/foreground', () => ({ restoreWhenMinimizedOnX11() {} }));
vi.mock('../../../../src/main/windows/wayland', () => ({ isOnWayland: () => false }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const laptop = { x: 0, y: 0, width: 1512, height: 982 };
const tv = { x: 1512, y: 0, width: 1920, height: 1080 };

/** A stand-in that acts as Electron documents for macOS: it leaves fullscreen a second later. */
function macWindow(bounds) {
  const window = Object.assign(new EventEmitter(), {
    fullscreen: true,
    timesLeft: 0,
    isDestroyed: () => false,
    isVisible: () => true,
    isMinimized: () => false,
    isKiosk: () => window.fullscreen,
    isFullScreen: () => window.fullscreen,
    getBounds: () => bounds,
    setBounds: (next) => (bounds = window.fullscreen ? bounds : next),
    setKiosk(isOn) {
      if (isOn) window.fullscreen = true;
      if (isOn || !window.fullscreen) return;
      window.timesLeft += 1;
      setTimeout(() => {
        window.fullscreen = false;
        window.emit('leave-full-screen');
      }, 1000);
    },
  });
  return window;
}

test('on a Mac the window moves once it has left fullscreen', () => {
  const window = macWindow(laptop);
  keepFullscreen(window, () => tv, 'darwin');
  vi.advanceTimersByTime(60_000);
  expect([window.getBounds(), window.fullscreen, window.timesLeft]).toEqual([tv, true, 1]);
});

test('a window that starts below a notch is left alone', () => {
  const window = macWindow({ ...laptop, y: 37, height: 945 });
  keepFullscreen(window, () => laptop, 'darwin');
  vi.advanceTimersByTime(60_000);
  expect(window.timesLeft).toBe(0);
});
