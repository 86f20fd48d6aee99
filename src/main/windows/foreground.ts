import { spawn } from 'node:child_process';
import { app, BrowserWindow, powerMonitor } from 'electron';
import { isOnWayland } from './wayland';

const POLL_MS = 5000;

/** Windows that the desktop has taken off the screen, which Electron still calls visible. */
const offScreen = new WeakSet<BrowserWindow>();

/**
 * Comes back from behind another program's window, such as an update notice, or from another
 * workspace, once nobody has used the PC for a while. At once would be too soon: someone may be
 * editing tournament.yaml there.
 */
export function returnToFront(windows: () => BrowserWindow[], idleSeconds: () => number): void {
  let tries = 0;
  setInterval(() => {
    const isAway = !BrowserWindow.getFocusedWindow() || windows().some((w) => offScreen.has(w));
    tries = isAway && powerMonitor.getSystemIdleTime() >= idleSeconds() ? tries + 1 : 0;
    if (tries === 0) return;
    // Showing a window anew flickers, so a desktop that refuses is asked less often each time.
    const mayHideAndShow = isOnX11() && Number.isInteger(Math.log2(tries));
    // On macOS a window can take the focus only if its app is the active one.
    if (process.platform === 'darwin') app.focus({ steal: true });
    for (const window of windows()) {
      if (mayHideAndShow && (tries > 1 || offScreen.has(window))) hideAndShow(window);
      window.restore();
      window.moveTop();
      window.focus();
    }
  }, POLL_MS);
}

/**
 * Hides and shows a window, so that the window manager treats it as new and puts it on the
 * workspace that is in view.
 */
function hideAndShow(window: BrowserWindow): void {
  window.hide();
  window.show();
}

function isOnX11(): boolean {
  return process.platform === 'linux' && !isOnWayland();
}

/**
 * On X11 Electron is not told when a fullscreen window is minimized or unmapped, so xprop watches
 * for it.
 */
export function restoreWhenMinimizedOnX11(window: BrowserWindow): void {
  if (!isOnX11() || window.isDestroyed()) return;
  const id = window.getNativeWindowHandle().readUInt32LE();
  // xprop exits with the window. Where xprop is not installed, `returnToFront` does the job, later.
  const spy = spawn('xprop', ['-spy', '-id', String(id), 'WM_STATE'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  spy.on('error', () => undefined);
  spy.stdout.on('data', (state: Buffer) => {
    if (state.lastIndexOf('Normal') > state.lastIndexOf('WM_STATE')) offScreen.delete(window);
    else offScreen.add(window);
    if (!state.includes('Iconic') || window.isDestroyed()) return;
    window.restore();
    window.focus();
  });
}
