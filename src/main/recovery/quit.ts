import { app, BrowserWindow } from 'electron';
import type { Log } from '../host';

const ENDED_BY_SIGNAL = 143;

/** Set by the systemd unit, which starts the kiosk again after any exit but a clean one. */
export const isSupervised = process.env.POND_HOCKEY_SUPERVISED === '1';

let quitting = false;
let onPurpose = false;

export function isQuitting(): boolean {
  return quitting;
}

/** Someone asked the kiosk to quit, so it stays quit. */
export function quit(): void {
  onPurpose = true;
  app.quit();
}

/** Electron also quits on SIGTERM, SIGINT and a system shutdown. */
export function handleQuit(log: Log, cleanUp: () => void): void {
  // Without a listener, losing a window would end the app before it could be replaced.
  app.on('window-all-closed', () => undefined);
  app.on('before-quit', () => {
    if (!quitting) log.info(onPurpose ? 'Quit.' : 'Stopped by the system.');
    quitting = true;
    // The windows refuse to close, and a frozen page would never answer.
    for (const window of BrowserWindow.getAllWindows()) window.destroy();
  });
  app.on('will-quit', () => {
    if (isSupervised && !onPurpose) app.exit(ENDED_BY_SIGNAL);
  });
  app.on('quit', cleanUp);
}
