import { createHash } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync } from 'node:fs';
import { readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Season } from '../../../tournament/season';
import { ignoringErrors } from '../../files/disk-errors';

export const LOG_VERSION = 1;

/** One line of the log: the whole season after one change. */
export interface Save {
  /** Counts from 1. */
  number: number;
  /** The rink's date and time, for whoever reads the log. */
  at: string;
  /** The change that undo takes back, and the save that it returns to. Save 0 is no teams. */
  undo: { what: string; to: number } | null;
  season: Season;
}

/** A torn line is the start of a save that was cut short, and so was never acknowledged. */
export type Line = { kind: 'save'; save: Save } | { kind: 'torn' | 'damaged' | 'newer' };

const LINE_START = `{"version":${LOG_VERSION},"checksum":"`;
const WHOLE_LINE = /^\{"version":\d+,"checksum":"(\w+)","save":(.*)\}$/s;
const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/** It starts with a newline, so that it never runs on from a torn line. */
export function encodeSave(save: Save): string {
  const json = JSON.stringify(save);
  return `\n${LINE_START}${checksum(json)}","save":${json}}`;
}

function decodeLine(bytes: Buffer): Line | undefined {
  // After a power cut, the part of a file that never reached the disk can read as zeros.
  const text = bytes.toString().split('\0', 1)[0]?.trim() ?? '';
  if (text === '') return bytes.includes(0) ? { kind: 'damaged' } : undefined;
  if (Number(/^\{\s*"version":\s*(\d+)/.exec(text)?.[1]) > LOG_VERSION) return { kind: 'newer' };
  const [, sum, json = ''] = WHOLE_LINE.exec(text) ?? [];
  if (sum === checksum(json)) return { kind: 'save', save: JSON.parse(json) as Save };
  const startsWell = text.startsWith(LINE_START) || LINE_START.startsWith(text);
  const isWhole = ignoringErrors((): unknown => JSON.parse(text)) !== undefined;
  return { kind: startsWell && !isWhole ? 'torn' : 'damaged' };
}

function checksum(json: string): string {
  return createHash('sha256').update(json).digest('hex').slice(0, 16);
}

/** Last line first, reading no more of the file than is asked for. */
export function* linesFromEnd(path: string): Generator<Line> {
  const file = openSync(path, 'r');
  try {
    let pieces: Buffer[] = [];
    for (let end = fstatSync(file).size; end > 0; end -= CHUNK_BYTES) {
      let chunk = Buffer.alloc(Math.min(CHUNK_BYTES, end));
      readSync(file, chunk, 0, chunk.length, end - chunk.length);
      for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
        const line = decodeLine(Buffer.concat([chunk.subarray(at + 1), ...pieces]));
        if (line) yield line;
        pieces = [];
        chunk = chunk.subarray(0, at);
      }
      pieces.unshift(chunk);
    }
    const first = decodeLine(Buffer.concat(pieces));
    if (first) yield first;
  } finally {
    closeSync(file);
  }
}

/** Returns once the save is on the disk. If it throws, the save is not in the file. */
export function appendSave(path: string, save: Save): void {
  const file = openSync(path, 'a', 0o600);
  const { size } = fstatSync(file);
  try {
    writeFileSync(file, encodeSave(save));
    fsyncSync(file);
    if (size === 0) syncFolder(dirname(path));
  } catch (error) {
    // Staff are told that it was not saved, so it must not turn up after a restart.
    ignoringErrors(() => ftruncateSync(file, size));
    throw error;
  } finally {
    closeSync(file);
  }
}

/** A new file's name is on the disk only once its folder is. Windows has no such call. */
function syncFolder(path: string): void {
  ignoringErrors(() => {
    const folder = openSync(path, 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  });
}
