import { CONTENT_NAME } from '../settings/data-folder';
import { IMAGE_ENDING } from '../settings/images';
import { LAST_GOOD_NAME } from '../settings/last-good';
import { CHOICES_NAME } from '../desk/remembered-choices';
import { LOG_NAME } from '../desk/storage/log-status';
import { LOGIN_NAME } from '../login/credentials';

// What a backup takes and what a restore accepts both come from here, so they cannot differ.

/** Named one by one, since a data folder may also hold logs, exports and anything else. */
export const NAMED_FILES = [CONTENT_NAME, LAST_GOOD_NAME, LOGIN_NAME, LOG_NAME, CHOICES_NAME];

/** The daily backups and the past seasons. */
export const HISTORY_FOLDERS = ['backups', 'seasons'];

/** A backup comes from a stranger's drive as easily as from ours: it must stay in the data folder. */
export function isOwnFile(path: string): boolean {
  const lower = path.toLowerCase();
  const isOwnKind =
    NAMED_FILES.includes(lower) ||
    HISTORY_FOLDERS.some((name) => lower.startsWith(`${name}/`)) ||
    IMAGE_ENDING.test(path);
  return isOwnKind && path.split('/').every(isSafeName);
}

/** On any system: Windows drops the dots and spaces at the end of a name, and splits it at "\". */
export function isSafeName(name: string): boolean {
  return !/^[. ]*$|[\\\p{Cc}]/u.test(name);
}
