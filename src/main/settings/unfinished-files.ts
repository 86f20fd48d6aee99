import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';

const FOLDERS = ['', 'undo', 'images', 'backups'];
/** The names that `replaceFile` and `replaceVersion` write under, before they rename. */
const UNFINISHED = /\.tmp-\d{10}[\da-f]{6}$|^tournament\.yaml\.next$/;
/** A younger file may belong to a save that Setup or a kiosk is making right now. */
const LONGEST_SAVE_MS = 3000;

/** Removes the temporary files that killed saves left in the data folder. */
export function removeUnfinishedFiles(dataDir: string): void {
  for (const folder of FOLDERS.map((name) => join(dataDir, name))) {
    for (const name of ignoringErrors(() => readdirSync(folder)) ?? []) {
      if (UNFINISHED.test(name)) removeWhenOld(join(folder, name));
    }
  }
}

function removeWhenOld(path: string): void {
  const remove = (): void => ignoringErrors(() => rmSync(path));
  const age = Date.now() - (ignoringErrors(() => statSync(path).mtimeMs) ?? 0);
  if (age > LONGEST_SAVE_MS) remove();
  else setTimeout(remove, LONGEST_SAVE_MS).unref();
}
