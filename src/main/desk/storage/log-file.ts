import { closeSync, existsSync, fstatSync, fsyncSync, openSync } from 'node:fs';
import { readSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeLine } from '../../../formats/season-log/log-lines';
import type { Flaw, Link, Save, StoredLine } from '../../../formats/season-log/log-lines';
import { readSaves, type LogLine } from '../../../formats/season-log/read-saves';
import { ignoringErrors } from '../../../shared/outcome';
import { syncFolder } from '../../files/sync-folder';

const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/** The last good save of any log file, and what is wrong with the lines after it. */
export function readTail(path: string): { save?: Save; link?: Link; flaws: Set<Flaw> } {
  const flaws = new Set<Flaw>();
  for (const line of existsSync(path) ? linesFromEnd(path) : []) {
    if (line.kind === 'save') return { save: line.save, link: line.link, flaws };
    flaws.add(line.kind);
  }
  return { flaws };
}

export function findSave(path: string, number: number): Save | undefined {
  for (const line of linesFromEnd(path)) {
    if (line.kind === 'save' && line.save.number === number) return line.save;
  }
  return undefined;
}

/** Yields the last line first, and reads no more of the file than is needed. */
export function linesFromEnd(path: string): Generator<LogLine> {
  return readSaves(storedLinesFromEnd(path));
}

function* storedLinesFromEnd(path: string): Generator<StoredLine> {
  const file = openSync(path, 'r');
  try {
    let pieces: Buffer[] = [];
    for (let end = fstatSync(file).size; end > 0; end -= CHUNK_BYTES) {
      let chunk = Buffer.alloc(Math.min(CHUNK_BYTES, end));
      readSync(file, chunk, 0, chunk.length, end - chunk.length);
      for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
        yield* decodeLine(Buffer.concat([chunk.subarray(at + 1), ...pieces]));
        pieces = [];
        chunk = chunk.subarray(0, at);
      }
      pieces.unshift(chunk);
    }
    yield* decodeLine(Buffer.concat(pieces));
  } finally {
    closeSync(file);
  }
}

/** Returns once the line is on the disk. After a throw, the line is not in the file. */
export function appendLine(path: string, line: string): void {
  const file = openSync(path, 'a', 0o600);
  const { size } = fstatSync(file);
  try {
    writeFileSync(file, line);
    fsyncSync(file);
    if (size === 0) syncFolder(dirname(path));
  } catch (error) {
    // Staff are told that it was not saved, so it must not turn up after a restart. This uses the
    // path, because Windows does not truncate through a handle that was opened to append.
    ignoringErrors(() => truncateSync(path, size));
    throw error;
  } finally {
    closeSync(file);
  }
}
