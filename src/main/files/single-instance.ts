import { createServer } from 'node:net';
import { app } from 'electron';
import { folderKey, profileFolder } from './profile';

/** One kiosk or desk command runs on a data folder at a time. False if another has the lock. */
export function takeInstanceLock(dataDir: string): boolean {
  // Electron's lock belongs to the profile, so each data folder has a profile of its own.
  app.setPath('userData', profileFolder(dataDir));
  if (process.platform !== 'linux') return app.requestSingleInstanceLock();

  // On Linux that lock is a file, and a full disk would pass for a running kiosk. The name of an
  // abstract socket needs no disk, and the kernel frees it however its process ends.
  const lock = createServer((caller) => caller.destroy());
  lock.on('error', () => undefined);
  return lock.listen(`\0pond-hockey-kiosk-${folderKey(dataDir)}`).unref().listening;
}
