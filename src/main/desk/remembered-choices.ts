import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod/mini';
import {
  fileChoicesSchema,
  type FileChoices,
} from '../../formats/spreadsheets/columns/file-choices';
import { causeOf, codeOf } from '../files/disk-errors';
import { replaceFile } from '../files/replace-file';
import { wordsOf } from '../../formats/spreadsheets/cells/cell-text';

export const CHOICES_NAME = 'import-choices.json';
const VERSION = 2;
const MAX_FILES = 30;

// Version 2 only added to what version 1 can hold, so both are read alike.
const fileSchema = z.object({
  version: z.literal([1, VERSION]),
  files: z.array(fileChoicesSchema),
});

/** Staff's answers about each kind of sheet. Losing them costs a few taps, so trouble only warns. */
export class RememberedChoices {
  readonly warnings: string[] = [];
  private readonly path: string;
  private files: FileChoices[] = [];
  private isNewer = false;

  constructor(dataDir: string) {
    this.path = join(dataDir, CHOICES_NAME);
    try {
      const stored: unknown = JSON.parse(readFileSync(this.path, 'utf8').trim());
      this.isNewer = z.object({ version: z.int().check(z.gt(VERSION)) }).safeParse(stored).success;
      this.files = fileSchema.parse(stored).files;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return;
      const fault = this.isNewer ? 'is from a newer version' : 'cannot be read';
      this.warnings.push(`${CHOICES_NAME} ${fault}, so earlier choices of columns are not used.`);
    }
  }

  recall(headers: string[]): FileChoices | undefined {
    return this.files.find((file) => headersKey(file.headers) === headersKey(headers));
  }

  /** Returns any warnings. With nothing chosen, it forgets these headers. */
  keep(chosen: FileChoices): string[] {
    const earlier = this.recall(chosen.headers);
    // A file of games is known by its columns, so that kind alone is not worth keeping.
    const isEmpty =
      chosen.kind !== 'teams' &&
      !chosen.headerRowCount &&
      chosen.columns.length + chosen.values.length === 0;
    if (this.isNewer || chosen.headers.length === 0 || (isEmpty && !earlier)) return [];
    const others = this.files.filter((file) => file !== earlier);
    const files = (isEmpty ? others : [chosen, ...others]).slice(0, MAX_FILES);
    try {
      replaceFile(this.path, `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`);
      return [];
    } catch (error) {
      return [
        `The choices are not remembered, since ${CHOICES_NAME} could not be written: ${causeOf(error)}.`,
      ];
    }
  }
}

function headersKey(headers: string[]): string {
  return headers.map(wordsOf).join('|');
}
