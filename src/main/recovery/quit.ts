import { app, BrowserWindow } from 'electron';
import type { Log } from '../host';

/** What a shell reports for SIGTERM. */
const NOT_ASKED_BY_STAFF = 143;

/** Set by autostart, which starts the kiosk again after any exit code but 0. */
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
  // On losing D-Bus or the display, Electron 45 exits with 0 and sends only this event.
  app.on('quit', (_event, exitCode) => {
    if (isSupervised && !onPurpose && exitCode === 0) app.exit(NOT_ASKED_BY_STAFF);
    cleanUp();
  });
}
