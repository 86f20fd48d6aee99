import type { ElectronApplication } from 'playwright/test';

/** With no drive to plug in, this makes a folder the only entry in Linux's table of mounts. */
export function plugIn(app: ElectronApplication, folder: string) {
  return app.evaluate((_electron, table) => {
    const files = process.getBuiltinModule('node:fs/promises');
    const { readFile } = files;
    files.readFile = async (path, ...rest) =>
      path === '/proc/self/mounts' ? table : readFile(path, ...rest);
  }, `/dev/sdb1 /mnt/..${folder} vfat`);
}
