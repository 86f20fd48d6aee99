import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { StorageProblem } from '../../../shared/desk';
import { Refused } from '../../../tournament/refused';
import { firstSeason, type Season } from '../../../tournament/season';
import type { Log } from '../../ports';
import { causeOf, ignoringErrors } from '../../files/disk-errors';
import { appendSave, encodeSave, findSave, readTail, type Save } from './log-lines';

export const LOG_NAME = 'season.log';
const BACKUP_NAME = /^season-\d{4}-\d\d-\d\d\.log$/;
const NOTHING_SAVED: Save = { number: 0, at: '', undo: null, season: firstSeason };

/** The season on disk. A change is kept in memory only after it is written. */
export class SeasonLog {
  private readonly path: string;
  private readonly backups: string;
  private last = NOTHING_SAVED;
  /** The file holds something that must not be added to. */
  private locked = false;
  private highestBackedUp: number | undefined;
  problem: StorageProblem | null = null;

  /** @param now The rink's date and time, as 2027-02-13T10:05. */
  constructor(
    private readonly dataDir: string,
    private readonly log: Log,
    private readonly now: () => string,
  ) {
    this.path = join(dataDir, LOG_NAME);
    this.backups = join(dataDir, 'backups');
    try {
      this.read();
    } catch (error) {
      this.lock(`${LOG_NAME} cannot be read: ${causeOf(error)}. Fix that, then restart.`);
    }
    if (this.problem) log.error(this.problem.message);
  }

  get season(): Season {
    return this.last.season;
  }

  get undoable(): string | null {
    return this.last.undo?.what ?? null;
  }

  checkUnlocked(): void {
    if (this.locked) throw new Refused(`The desk is locked. ${this.problem?.message}`);
  }

  save(season: Season, what: string): void {
    this.append({ season, undo: { what, to: this.last.number } });
  }

  /** Saves the earlier season again, with its own way back, so that undo can be repeated. */
  undo(): void {
    this.append(this.saveBeforeLast());
  }

  seasonAfterUndo(): Season {
    return this.saveBeforeLast().season;
  }

  /** Sets a damaged log aside, and starts another from what is being shown. */
  restore(): void {
    if (!this.problem?.canRestore) throw new Refused(`${LOG_NAME} does not need restoring.`);
    const aside = (copy: number): string => join(this.dataDir, `season-damaged-${copy}.log`);
    let copy = 1;
    while (existsSync(aside(copy))) copy += 1;
    renameSync(this.path, aside(copy));
    this.log.warn(`The damaged ${LOG_NAME} is now ${aside(copy)}.`);
    this.locked = false;
    this.append(this.last);
  }

  /** Writes a log that holds only the season as it is now. */
  copyTo(path: string): void {
    writeFileSync(path, encodeSave({ ...this.last, undo: null }), { mode: 0o600, timeout: 0 });
  }

  private saveBeforeLast(): Save {
    const { undo } = this.last;
    if (!undo) throw new Refused('There is nothing to undo.');
    const save = undo.to === 0 ? NOTHING_SAVED : findSave(this.path, undo.to);
    if (save) return save;
    throw new Refused(`That cannot be undone: the save before it is no longer in ${LOG_NAME}.`);
  }

  private append({ season, undo }: Pick<Save, 'season' | 'undo'>): void {
    this.checkUnlocked();
    const save = { number: this.nextNumber(), at: this.now(), undo, season };
    try {
      appendSave(this.path, save);
    } catch (error) {
      const trouble = `${causeOf(error)}. Fix that, then enter it again.`;
      this.problem = { message: `Not saved: ${trouble}`, canRestore: false };
      this.log.error(this.problem.message);
      throw new Refused(`${LOG_NAME} could not be written: ${trouble}`);
    }
    this.last = save;
    this.problem = null;
    try {
      this.copyTo(join(this.backups, `season-${save.at.slice(0, 10)}.log`));
    } catch (error) {
      const message = `Saved, but today's backup could not be written: ${causeOf(error)}.`;
      this.problem = { message, canRestore: false };
      this.log.warn(message);
    }
  }

  // After going back to an older backup, new saves must outrank the backups that were passed over.
  private nextNumber(): number {
    this.highestBackedUp ??= this.latestBackup()?.number ?? 0;
    return Math.max(this.last.number, this.highestBackedUp) + 1;
  }

  private read(): void {
    const { save, flaws } = readTail(this.path);
    if (flaws.has('newer')) {
      return this.lock(`${LOG_NAME} is from a newer version of the kiosk. Install that version.`);
    }
    if (save && flaws.size === 0) {
      this.last = save;
      return;
    }

    const backup = this.latestBackup();
    const best = backup && backup.number > (save?.number ?? 0) ? backup : save;
    this.last = best ?? NOTHING_SAVED;
    const source = best === backup ? 'the backup' : 'the last good save,';
    const shown = best
      ? `This is ${source} from ${best.at.replace('T', ' at ')}.`
      : 'There is no backup.';
    if (flaws.has('misnumbered')) {
      const remedy = 'Install that version if there is one, or restore from the desk.';
      this.lock(`${LOG_NAME} is damaged, or from a newer version. ${shown} ${remedy}`, true);
    } else if (save) {
      // The backup is written before a save is acknowledged, so it shows that a torn one never was.
      if (!flaws.has('damaged') && backup?.number === save.number) return;
      this.problem = { message: `The end of ${LOG_NAME} is damaged. ${shown}`, canRestore: false };
    } else if (flaws.has('damaged')) {
      const remedy = 'Put a good copy in its place and restart, or restore from the desk.';
      this.lock(`${LOG_NAME} is damaged. ${shown} ${remedy}`, true);
    } else if (backup || flaws.has('torn')) {
      this.problem = { message: `${LOG_NAME} is missing or empty. ${shown}`, canRestore: false };
    }
  }

  // By number and not by date, since a rehearsal or a flat battery can set the clock to any day.
  private latestBackup(): Save | undefined {
    return (ignoringErrors(() => readdirSync(this.backups)) ?? [])
      .filter((name) => BACKUP_NAME.test(name))
      .flatMap((name) => ignoringErrors(() => readTail(join(this.backups, name)).save) ?? [])
      .sort((a, b) => a.number - b.number)
      .at(-1);
  }

  private lock(message: string, canRestore = false): void {
    this.locked = true;
    this.problem = { message, canRestore };
  }
}
