import type { StorageProblem } from '../../../shared/desk';
import { firstSeason } from '../../../tournament/season';
import type { DailyBackups } from './daily-backups';
import type { Save } from '../../../formats/season-log/log-lines';
import type { readTail } from './log-file';

export const LOG_NAME = 'season.log';
export const NOTHING_SAVED: Save = { number: 0, at: '', undo: null, season: firstSeason };

/** The result of reading a log: the save to show, what staff are told, and whether it may save. */
export interface LogStatus {
  last: Save;
  problem: StorageProblem | null;
  locked: boolean;
}

/** @param held What a running kiosk was showing when the file changed under it. */
export function statusOfLog(
  { save, flaws }: ReturnType<typeof readTail>,
  backups: DailyBackups,
  held?: Save,
): LogStatus {
  if (flaws.has('newer')) {
    const message = `${LOG_NAME} is from a newer version of the kiosk. Install that version.`;
    return lockedWith(held ?? NOTHING_SAVED, message);
  }
  if (save && flaws.size === 0) {
    const backup = backups.lastWritten();
    if (!backup || backup.number <= save.number) return healthy(save);
    const message = `${LOG_NAME} ends with the save from ${savedAt(save)}, but the backups folder has a later one, from ${savedAt(backup)}.`;
    return withWarning(save, message);
  }

  const spare = held ?? backups.latest();
  const best = spare && spare.number > (save?.number ?? 0) ? spare : save;
  const last = best ?? NOTHING_SAVED;
  const source = best === spare && !held ? 'the backup' : 'the last good save,';
  const shown = best ? `This is ${source} from ${savedAt(best)}.` : 'There is no backup.';
  if (flaws.has('misnumbered')) {
    const remedy = 'Install that version if there is one, or restore from the desk.';
    return lockedWith(
      last,
      `${LOG_NAME} is damaged, or from a newer version. ${shown} ${remedy}`,
      true,
    );
  }
  if (save) {
    // The backup is written before a save is acknowledged, so it shows that a torn one never was.
    if (!flaws.has('damaged') && spare?.number === save.number) return healthy(save);
    return withWarning(last, `The end of ${LOG_NAME} is damaged. ${shown}`);
  }
  if (flaws.has('damaged')) {
    const remedy = 'Put a good copy in its place, or restore from the desk.';
    return lockedWith(last, `${LOG_NAME} is damaged. ${shown} ${remedy}`, true);
  }
  if (flaws.has('torn')) return withWarning(last, `${LOG_NAME} holds no whole save. ${shown}`);
  return best ? withWarning(last, `${LOG_NAME} is missing or empty. ${shown}`) : healthy(last);
}

export function savedAt({ at }: Save): string {
  return at.replace('T', ' at ');
}

export function unreadable(last: Save, cause: string): LogStatus {
  return lockedWith(last, `${LOG_NAME} cannot be read: ${cause}. Fix that, then try again.`);
}

export function withWarning(last: Save, message: string): LogStatus {
  return { last, problem: { message, canRestore: false }, locked: false };
}

function healthy(last: Save): LogStatus {
  return { last, problem: null, locked: false };
}

function lockedWith(last: Save, message: string, canRestore = false): LogStatus {
  return { last, problem: { message, canRestore }, locked: true };
}
