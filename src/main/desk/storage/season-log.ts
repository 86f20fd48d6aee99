import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { StorageProblem } from '../../../shared/desk';
import { Refused } from '../../../tournament/refused';
import type { Season } from '../../../tournament/season';
import { isBeingRestored } from '../../backup/interrupted';
import { stampOf } from '../../files/read-file';
import { causeOf } from '../../files/disk-errors';
import { makeFolder } from '../../files/make-folder';
import { unusedPath } from '../../files/unused-path';
import type { Log } from '../../host';
import { DailyBackups, writeLoneSave } from './daily-backups';
import { encodeAfter, type Link, type Save } from '../../../formats/season-log/log-lines';
import { appendLine, findSave, readTail } from './log-file';
import { LOG_NAME, NOTHING_SAVED, statusOfLog, unreadable, withWarning } from './log-status';
import type { LogStatus } from './log-status';
import { keepIfReplaced } from './replaced-log';
import { setAsideLogs } from './set-aside';

/** The season on disk. A change is kept in memory only after it is written. */
export class SeasonLog {
  private readonly path: string;
  private readonly backups: DailyBackups;
  private last = NOTHING_SAVED;
  /** Set while the file ends with `last`, so that the next save can be written as edits to it. */
  private link: Link | undefined;
  /** The file holds something that must not be added to. */
  private locked = false;
  /** The file's stamp when this object last read or wrote it. */
  private stamp: string | undefined;
  private knownSetAside: string[] = [];
  problem: StorageProblem | null = null;

  /** @param now The rink's date and time, as 2027-02-13T10:05. */
  constructor(
    private readonly dataDir: string,
    private readonly log: Log,
    private readonly now: () => string,
  ) {
    this.path = join(dataDir, LOG_NAME);
    this.backups = new DailyBackups(join(dataDir, 'backups'));
    this.followDisk();
  }

  get season(): Season {
    return this.last.season;
  }

  get undoable(): string | null {
    return this.last.undo?.what ?? null;
  }

  /** The latest time that a save's clock has shown. Empty before the first save. */
  get latestClock(): string {
    return this.last.clockWasAt ?? this.last.at;
  }

  /** Refuses while nothing may be saved, and once after the disk turns out to hold another season. */
  checkUnlocked(): void {
    if (isBeingRestored(this.dataDir)) {
      throw new Refused('A backup is being restored. Wait a moment, then look again.');
    }
    const shown = this.season;
    this.followDisk();
    if (this.locked) throw new Refused(`The desk is locked. ${this.problem?.message}`);
    if (!isDeepStrictEqual(shown, this.season)) {
      throw new Refused(
        `That was not done. ${this.problem?.message ?? `${LOG_NAME} has just been restored or replaced.`}`,
      );
    }
  }

  /** Reads the file, unless it is as this object left it. Never throws. */
  followDisk(): void {
    const stamp = stampOf(this.path);
    if (stamp === this.stamp) return;
    const before = this.problem?.message;
    this.backups.forget();
    this.link = undefined;
    try {
      this.stamp = stamp;
      this.adopt(this.read());
    } catch (error) {
      // The cause may pass without the file changing, so look again next time.
      this.stamp = undefined;
      this.adopt(unreadable(this.last, causeOf(error)));
    }
    this.knownSetAside = setAsideLogs(this.dataDir);
    if (this.problem && this.problem.message !== before) this.log.error(this.problem.message);
  }

  save(season: Season, what: string): void {
    this.checkUnlocked();
    this.append({ season, undo: { what, to: this.last.number } });
  }

  /** Saves a fact that is no change by staff, so that undo still takes back their last one. */
  amend(season: Season): void {
    this.checkUnlocked();
    this.append({ ...this.last, season });
  }

  /** Saves the earlier season again, with its own way back, so that undo can be repeated. */
  undo(): void {
    this.append(this.saveBeforeLast());
  }

  /** Records that the clock is right, although an earlier save was made at a later time. */
  acceptClock(): void {
    this.checkUnlocked();
    this.append(this.last, '');
  }

  seasonAfterUndo(): Season {
    return this.saveBeforeLast().season;
  }

  /** Sets a damaged log aside, and starts another from what is being shown. */
  restore(): void {
    this.followDisk();
    if (!this.problem?.canRestore) throw new Refused(`${LOG_NAME} does not need restoring.`);
    const aside = unusedPath((copy) => join(this.dataDir, `season-damaged-${copy}.log`));
    renameSync(this.path, aside);
    this.log.warn(`The damaged ${LOG_NAME} is now ${aside}.`);
    this.locked = false;
    this.append({ season: this.season, undo: null });
  }

  /** Writes a log that holds only the last save, with this season in it. */
  copyTo(path: string, season: Season): void {
    writeLoneSave(path, { ...this.last, season });
  }

  private read(): LogStatus {
    const held = this.last;
    const tail = readTail(this.path);
    if (tail.flaws.size === 0) this.link = tail.link;
    if (held === NOTHING_SAVED) return statusOfLog(tail, this.backups);
    if (!tail.save && tail.flaws.size === 0) return this.writeBack();

    const restores = setAsideLogs(this.dataDir).filter((log) => !this.knownSetAside.includes(log));
    return keepIfReplaced(this.dataDir, held, statusOfLog(tail, this.backups, held), restores);
  }

  private writeBack(): LogStatus {
    const last = { ...this.last, undo: null };
    const gone = `${LOG_NAME} was deleted or emptied`;
    try {
      this.write(last);
      return withWarning(
        last,
        `${gone}, and has been written back. Earlier changes cannot be undone.`,
      );
    } catch (error) {
      this.stamp = undefined;
      return withWarning(last, `${gone}, and cannot be written back: ${causeOf(error)}.`);
    }
  }

  private adopt({ last, problem, locked }: LogStatus): void {
    [this.last, this.problem, this.locked] = [last, problem, locked];
  }

  private saveBeforeLast(): Save {
    this.checkUnlocked();
    const { undo } = this.last;
    if (!undo) throw new Refused('There is nothing to undo.');
    const save = undo.to === 0 ? NOTHING_SAVED : findSave(this.path, undo.to);
    if (save) return save;
    throw new Refused(`That cannot be undone: the save before it is no longer in ${LOG_NAME}.`);
  }

  private append({ season, undo }: Pick<Save, 'season' | 'undo'>, latest = this.latestClock): void {
    // After going back to an older backup, new saves must outrank the backups that were passed over.
    const number = Math.max(this.last.number, this.backups.latest()?.number ?? 0) + 1;
    const at = this.now();
    const save = { number, at, ...(latest > at && { clockWasAt: latest }), undo, season };
    try {
      this.write(save);
    } catch (error) {
      const trouble = `${causeOf(error)}. Fix that, then enter it again.`;
      this.problem = { message: `Not saved: ${trouble}`, canRestore: false };
      this.log.error(this.problem.message);
      throw new Refused(`${LOG_NAME} could not be written: ${trouble}`);
    }
    const previous = this.last;
    this.last = save;
    this.problem = null;
    try {
      this.backups.write(save, previous);
    } catch (error) {
      const message = `Saved, but today's backup could not be written: ${causeOf(error)}.`;
      this.problem = { message, canRestore: false };
      this.log.warn(message);
    }
  }

  private write(save: Save): void {
    try {
      makeFolder(this.dataDir);
      const { line, link } = encodeAfter(this.link, save);
      appendLine(this.path, line);
      this.link = link;
    } finally {
      this.stamp = stampOf(this.path);
    }
  }
}
