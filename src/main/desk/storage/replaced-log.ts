import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Save } from '../../../formats/season-log/log-lines';
import { unusedPath } from '../../files/unused-path';
import { saveIn, writeLoneSave } from './daily-backups';
import { findSave } from './log-file';
import { LOG_NAME, savedAt, type LogStatus } from './log-status';

/**
 * Called when another program has changed the log of a running kiosk. Unless the save that the kiosk
 * was showing is still stored somewhere, this keeps a copy of it and adds a warning to the status.
 *
 * @param newSetAside The logs that restores have set aside since the kiosk last looked.
 */
export function keepIfReplaced(
  dataDir: string,
  shown: Save,
  status: LogStatus,
  newSetAside: string[],
): LogStatus {
  // Setup adds one save when it starts a new season, and undo leads back from there.
  const isNextSave = status.last.undo?.to === shown.number;
  const beforeLast = isNextSave ? findSave(join(dataDir, LOG_NAME), shown.number) : undefined;
  const stored = [status.last, beforeLast, ...newSetAside.map(saveIn)];
  if (stored.some((save) => isDeepStrictEqual(save?.season, shown.season))) return status;

  const aside = unusedPath((copy) => join(dataDir, `season-replaced-${copy}.log`));
  writeLoneSave(aside, shown);
  const message = `${LOG_NAME} was replaced. This is its save from ${savedAt(status.last)}. What was shown before is kept in ${basename(aside)}.`;
  return { ...status, problem: { message, canRestore: status.problem?.canRestore ?? false } };
}
