import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ignoringErrors } from '../../../shared/outcome';
import { replaceFile } from '../../files/replace-file';
import { unusedPath } from '../../files/unused-path';
import { encodeSave, type Save } from '../../../formats/season-log/log-lines';
import { readTail } from './log-file';

const BACKUP_NAME = /^season-\d{4}-\d\d-\d\d\.log$/;

/** Writes a log of one save, which has nothing before it to undo to. */
export function writeLoneSave(path: string, save: Save): void {
  replaceFile(path, encodeSave({ ...save, undo: null }), 0o600);
}

/** The last save of each day, as a log of its own. */
export class DailyBackups {
  private known: { latest: Save | undefined } | undefined;
  private writtenPath: string | undefined;

  constructor(private readonly folder: string) {}

  /** The save with the highest number. A rehearsal or a flat battery can give it any date. */
  latest(): Save | undefined {
    this.known ??= {
      latest: this.paths()
        .flatMap((path) => saveIn(path) ?? [])
        .sort((a, b) => a.number - b.number)
        .at(-1),
    };
    return this.known.latest;
  }

  /** The save in the newest file. It is nearly always `latest`, and a start reads only one file. */
  lastWritten(): Save | undefined {
    const newest = this.paths()
      .map((path) => ({ path, written: ignoringErrors(() => statSync(path).mtimeMs) ?? 0 }))
      .sort((a, b) => a.written - b.written)
      .at(-1);
    return newest && saveIn(newest.path);
  }

  /** The day's backup is replaced only by the save that follows from it. Any other is kept. */
  write(save: Save, previous: Save): void {
    const stem = join(this.folder, `season-${save.at.slice(0, 10)}`);
    const path = `${stem}.log`;
    if (path !== this.writtenPath && existsSync(path)) {
      if (!isDeepStrictEqual(saveIn(path)?.season, previous.season)) {
        renameSync(
          path,
          unusedPath((copy) => `${stem}-replaced-${copy}.log`),
        );
      }
    }
    writeLoneSave(path, save);
    this.writtenPath = path;
    this.known = { latest: save };
  }

  /** Drops the cache, after another program may have changed the folder. */
  forget(): void {
    this.known = undefined;
    this.writtenPath = undefined;
  }

  private paths(): string[] {
    return (ignoringErrors(() => readdirSync(this.folder)) ?? [])
      .filter((name) => BACKUP_NAME.test(name))
      .map((name) => join(this.folder, name));
  }
}

export function saveIn(path: string): Save | undefined {
  return ignoringErrors(() => readTail(path).save);
}
