import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Content } from '../../shared/content';
import { ignoringErrors } from '../../shared/outcome';
import { CALENDAR_KEY_NAME } from '../calendar-key';
import { SEQUENCES_NAME } from '../calendar-sequences';
import { CHOICES_NAME } from '../desk/remembered-choices';
import { LOG_NAME } from '../desk/storage/log-status';
import { LOGIN_NAME } from '../login/credentials';
import { CONTENT_NAME, loadFolderSettings } from '../settings/load';
import { IMAGE_ENDING, isInside, namedImages } from '../settings/images';
import { LAST_GOOD_NAME } from '../settings/last-good';

// What a backup takes and what a restore accepts both come from here, so they cannot differ.
// Paths are relative to the folder, with forward slashes.

/** What the web site last said. It is named here, so that a backup need not load the site. */
export const SITE_HISTORY_NAME = 'published.json';

/** These files are named one by one, since a data folder may also hold logs, exports and anything else. */
const NAMED_FILES = [
  CONTENT_NAME,
  LAST_GOOD_NAME,
  LOGIN_NAME,
  LOG_NAME,
  CHOICES_NAME,
  CALENDAR_KEY_NAME,
  SEQUENCES_NAME,
  SITE_HISTORY_NAME,
];

/** The daily backups and the past seasons. */
export const HISTORY_FOLDERS = ['backups', 'seasons'];

/** Anyone can write a backup, so a restore accepts only these kinds, inside the data folder. */
export function belongsInBackup(path: string): boolean {
  const lower = path.toLowerCase();
  const isOwnKind =
    NAMED_FILES.includes(lower) ||
    HISTORY_FOLDERS.some((name) => lower.startsWith(`${name}/`)) ||
    IMAGE_ENDING.test(path);
  return isOwnKind && path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name));
}

export function filesToBackUp(dataDir: string): string[] {
  const paths = [
    ...NAMED_FILES,
    ...imagesNamedBy(loadFolderSettings(dataDir).shown?.content, dataDir),
    ...historyIn(dataDir),
  ];
  return [...new Set(paths)].filter((path) => belongsInBackup(path) && isFile(join(dataDir, path)));
}

/** Node cannot open a file whose name is not valid UTF-8. */
export function unreadableNames(dataDir: string): string[] {
  return historyIn(dataDir).filter(
    (path) => path.includes('\ufffd') && !existsSync(join(dataDir, path)),
  );
}

/** Includes images that are missing, and those that the lobby refuses. */
export function imagesNamedBy(content: Content | null | undefined, folder: string): string[] {
  const inside = namedImages(folder, content).filter(({ path }) => isInside(folder, path));
  return [...new Set(inside.map(({ path }) => nameIn(folder, path)))];
}

export function isFile(path: string): boolean {
  return ignoringErrors(() => statSync(path).isFile()) ?? false;
}

function historyIn(dataDir: string): string[] {
  return HISTORY_FOLDERS.flatMap((name) => {
    const folder = join(dataDir, name);
    if (!existsSync(folder) || isFile(folder)) return [];
    const inner = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return inner.toSorted().map((path) => nameIn(dataDir, join(folder, path)));
  });
}

function nameIn(folder: string, path: string): string {
  let name = relative(folder, path);
  // The settings may name an image by a full path that reaches the folder through a link.
  if (name.startsWith(`..${sep}`) || isAbsolute(name))
    name = relative(realpathSync(folder), realpathSync(path));
  return name.split(sep).join('/');
}
