import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { BackupContents } from '../../shared/backup';
import { readDataFolder, type Reading } from '../settings/data-folder';
import { readLastGood } from '../settings/last-good';
import { readTail } from '../desk/storage/log-file';
import { LOG_NAME } from '../desk/storage/log-status';
import { ignoringErrors } from '../../shared/outcome';
import { HISTORY_FOLDERS, isOwnFile, NAMED_FILES } from './own-files';

// A backup is laid out as a data folder is, so all of this reads either.

const MOST_NAMED = 3;

export function readingOf(folder: string): Reading {
  return readDataFolder(folder, readLastGood(folder));
}

/** The files that a backup takes, relative to the folder and with forward slashes. */
export function filesOf(folder: string): string[] {
  return wantedIn(folder).filter(isOwnFile);
}

/** A warning, if `filesOf` passes any file over. One odd name must not cost the whole backup. */
export function leftOutOf(folder: string): string[] {
  const paths = wantedIn(folder).filter((path) => !isOwnFile(path));
  if (paths.length === 0) return [];
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
  const named = paths.slice(0, MOST_NAMED).map((path) => path.replace(/\p{Cc}/gu, '?'));
  return [
    `Left out, since a backup cannot hold such a name: ${named.join(', ')}${more}. Rename what you need, and back up again.`,
  ];
}

export function backupContentsOf(folder: string): BackupContents {
  const reading = readingOf(folder);
  const tail = ignoringErrors(() => readTail(join(folder, LOG_NAME)));
  const season = tail?.save?.season;
  const warnings = [
    !reading.isGood && 'tournament.yaml is missing or has a mistake.',
    reading.isGood &&
      reading.problems.length > 0 &&
      'A file that tournament.yaml names is missing or has a problem.',
    tail?.flaws.size !== 0 && `${LOG_NAME} cannot be read to its end.`,
  ];
  return {
    title: reading.shown?.content?.title ?? null,
    teams: season?.teams.filter(({ status }) => status !== 'cancelled').length ?? 0,
    results: Object.keys(season?.draw?.results ?? {}).length,
    pastSeasons: everythingIn(join(folder, 'seasons')).filter((path) =>
      path.endsWith(sep + LOG_NAME),
    ).length,
    images: imagesOf(reading).length,
    savedAt: tail?.save?.at || null,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

export function isFile(path: string): boolean {
  return ignoringErrors(() => statSync(path).isFile()) ?? false;
}

function wantedIn(folder: string): string[] {
  const paths = [
    ...NAMED_FILES.map((name) => join(folder, name)),
    ...imagesOf(readingOf(folder)),
    ...HISTORY_FOLDERS.flatMap((name) => everythingIn(join(folder, name))),
  ];
  return [...new Set(paths.filter(isFile).map((path) => nameIn(folder, path)))];
}

function nameIn(folder: string, path: string): string {
  let name = relative(folder, path);
  // The settings may name an image by a full path that reaches the folder through a link.
  if (name.startsWith(`..${sep}`) || isAbsolute(name))
    name = relative(realpathSync(folder), realpathSync(path));
  return name.split(sep).join('/');
}

function imagesOf({ images }: Reading): string[] {
  return [...new Set(Object.values(images).map(({ path }) => path))];
}

function everythingIn(folder: string): string[] {
  if (!existsSync(folder) || isFile(folder)) return [];
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.sort().map((name) => join(folder, name));
}
