import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Holdings } from '../../shared/backup';
import { contentPath, readDataFolder, type Reading } from '../content/data-folder';
import { lastGoodPath, readLastGood } from '../content/last-good';
import { readTail } from '../desk/storage/log-lines';
import { CHOICES_NAME } from '../desk/spreadsheets/reading/remembered';
import { LOG_NAME } from '../desk/storage/opening';
import { ignoringErrors } from '../files/disk-errors';
import { LOGIN_NAME } from '../login/credentials';

// A backup is laid out as a data folder is, so all of this reads either.

/** The daily backups and the past seasons. */
export const HISTORY_FOLDERS = ['backups', 'seasons'];

export function readingOf(folder: string): Reading {
  return readDataFolder(folder, readLastGood(folder));
}

/**
 * The files that make up a tournament, relative to the folder and with forward slashes. They are
 * named one by one, since a data folder may also hold logs, exports and anything else.
 */
export function filesOf(folder: string): string[] {
  const paths = [
    contentPath(folder),
    lastGoodPath(folder),
    join(folder, LOGIN_NAME),
    join(folder, LOG_NAME),
    join(folder, CHOICES_NAME),
    ...imagesOf(readingOf(folder)),
    ...HISTORY_FOLDERS.flatMap((name) => everythingIn(join(folder, name))),
  ];
  return paths.filter(isFile).map((path) => relative(folder, path).split(sep).join('/'));
}

export function holdingsOf(folder: string): Holdings {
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

function imagesOf({ images }: Reading): string[] {
  return [...new Set(Object.values(images).map(({ path }) => path))];
}

function everythingIn(folder: string): string[] {
  if (!existsSync(folder) || isFile(folder)) return [];
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.sort().map((name) => join(folder, name));
}
