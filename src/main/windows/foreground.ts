import { spawn } from 'node:child_process';
import { BrowserWindow, powerMonitor } from 'electron';
import { isOnWayland } from './wayland';

const LOOK_EVERY_MS = 5000;

/**
 * Comes back in front of another program's window, such as an update notice, once nobody has used
 * the PC for a while. At once would be too soon: someone may be editing tournament.yaml there.
 */
export function returnToFront(windows: () => BrowserWindow[], idleSeconds: () => number): void {
  setInterval(() => {
    if (BrowserWindow.getFocusedWindow() || powerMonitor.getSystemIdleTime() < idleSeconds())
      return;
    for (const window of windows()) {
      window.restore();
      window.moveTop();
      window.focus();
    }
  }, LOOK_EVERY_MS);
}

/** On X11 Electron is not told when a fullscreen window is minimized, so xprop watches for it. */
export function undoUnseenMinimizing(window: BrowserWindow): void {
  if (process.platform !== 'linux' || isOnWayland() || window.isDestroyed()) return;
  const id = window.getNativeWindowHandle().readUInt32LE();
  // It ends with the window. Where it is not installed, `returnToFront` does the job, later.
  const spy = spawn('xprop', ['-spy', '-id', String(id), 'WM_STATE'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  spy.on('error', () => undefined);
  spy.stdout.on('data', (state: Buffer) => {
    if (!state.includes('Iconic') || window.isDestroyed()) return;
    window.restore();
    window.focus();
  });
}
