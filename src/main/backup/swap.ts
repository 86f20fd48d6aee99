import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';
import { setAsideFolder } from '../desk/storage/set-aside';
import { causeOf } from '../files/disk-errors';
import { makeFolder } from '../files/make-folder';
import { moveFile } from '../files/replace-file';
import { syncFolder } from '../files/sync-folder';
import { removeStagingFolder } from './staging';

// The last part of a restore. Every step can be repeated, so any process can finish it after a kill.

/** A restore is decided once its staging folder has this name. Before that, nothing has changed. */
const READY_NAME = '.restore-ready';

/** The parts of a restore's staging folder, in the order in which they are used. */
export const stagingParts = {
  /** A backup of the present data. */
  setAside: 'set-aside',
  /** A JSON list of the present files that the restored data does not have. */
  toRemove: 'remove.json',
  /** The restored files. */
  files: 'files',
};

/** The one failure of a restore that has changed the data folder. */
export class HalfRestored extends Refused {}

export function isSwapPending(dataDir: string): boolean {
  return existsSync(join(dataDir, READY_NAME));
}

export function beginSwap(dataDir: string, staging: string): void {
  moveFile(staging, join(dataDir, READY_NAME));
  syncFolder(dataDir);
}

/** Synchronous, so that a kiosk in this process sees the swap as one change. */
export function finishSwap(dataDir: string): void {
  const ready = join(dataDir, READY_NAME);
  try {
    const { setAside, toRemove, files } = stagingParts;
    moveAll(join(ready, setAside), setAsideFolder(dataDir), namesIn(join(ready, setAside)));
    removeListed(dataDir, join(ready, toRemove));
    const paths = entriesIn(join(ready, files)).flatMap(({ path, isFolder }) =>
      isFolder ? [] : path,
    );
    // The top-level files last, since those are what a running kiosk watches.
    const isTopLevel = (path: string): number => Number(!path.includes('/'));
    moveAll(
      join(ready, files),
      dataDir,
      paths.toSorted((a, b) => isTopLevel(a) - isTopLevel(b)),
    );
  } catch (error) {
    throw new HalfRestored(
      `The restore stopped part way: ${causeOf(error)}. Fix that and restore again. The data from before is whole, under “Set aside”.`,
    );
  } finally {
    // A failed restore is removed too. If it were finished days later, it would replace newer work.
    removeStagingFolder(ready);
  }
}

/** All that is under `inner`, with each folder after its contents. Follows no link. */
export function entriesIn(root: string, inner = ''): { path: string; isFolder: boolean }[] {
  const stats = lstatSync(join(root, inner), { throwIfNoEntry: false });
  if (!stats) return [];
  const isFolder = stats.isDirectory();
  const names = isFolder ? namesIn(join(root, inner)) : [];
  const contents = names.flatMap((name) => entriesIn(root, inner ? `${inner}/${name}` : name));
  return [...contents, { path: inner, isFolder }];
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).toSorted() : [];
}

function moveAll(from: string, to: string, paths: string[]): void {
  const changed = new Set<string>();
  for (const path of paths) {
    const folder = dirname(join(to, path));
    const firstMade = makeFolder(folder);
    changed.add(folder).add(dirname(firstMade ?? join(to, path)));
    try {
      moveFile(join(from, path), join(to, path));
    } catch (error) {
      // If it is gone, another process has just moved it.
      if (existsSync(join(from, path))) throw error;
    }
  }
  for (const folder of changed) syncFolder(folder);
}

function removeListed(dataDir: string, listFile: string): void {
  if (!existsSync(listFile)) return;
  for (const name of JSON.parse(readFileSync(listFile, 'utf8')) as string[]) {
    const path = join(dataDir, name);
    const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
    // A folder stays if it still holds something.
    if (isFolder) ignoringErrors(() => rmdirSync(path));
    else rmSync(path, { force: true });
    syncFolder(dirname(path));
  }
  // Where case is ignored, a second pass could take a restored file for a listed one.
  rmSync(listFile, { force: true });
  syncFolder(dirname(listFile));
}
