import { createHash } from 'node:crypto';
import { closeSync, existsSync, fstatSync, fsyncSync, openSync } from 'node:fs';
import { readSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Season } from '../../../tournament/season';
import { ignoringErrors } from '../../files/disk-errors';
import { fromVersion1, type SeasonV1 } from './version-1';
import { syncFolder } from '../../files/sync-folder';

export const LOG_VERSION = 2;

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

/**
 * - `torn`: it starts as a save does, and stops short.
 * - `newer`: a later version of the kiosk wrote it.
 * - `misnumbered`: it claims a later version, but has the checksum of one that is known.
 */
export type Flaw = 'torn' | 'damaged' | 'newer' | 'misnumbered';
type Line = { kind: 'save'; save: Save } | { kind: Flaw };

const VERSIONS = Array.from({ length: LOG_VERSION }, (_, index) => index + 1);
const WHOLE_LINE = /^\{"version":\d+,"checksum":"(\w+)","save":(.*)\}$/s;
// Where a newline was lost: at zeros, which is how unwritten parts of a file read after a power
// cut, or at the start of a save. No text in a save looks like that, since its quotes are escaped.
const LOST_NEWLINE = /(\0+)|(?=\{"version":\d+,"checksum":")/;
const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

const lineStart = (version: number): string => `{"version":${version},"checksum":"`;

/** It starts with a newline, so that it never runs on from a torn line. */
export function encodeSave(save: Save): string {
  const json = JSON.stringify(save);
  return `\n${lineStart(LOG_VERSION)}${checksum(json, LOG_VERSION)}","save":${json}}`;
}

/** Last part first. */
function decodeLine(bytes: Buffer): Line[] {
  const parts = bytes.toString().split(LOST_NEWLINE) as (string | undefined)[];
  return parts.toReversed().flatMap((part) => (part?.trim() ? decodePart(part.trim()) : []));
}

function decodePart(text: string): Line[] {
  const claimed = Number(/^\{\s*"version":\s*(\d+)/.exec(text)?.[1]);
  const [, sum, json = ''] = WHOLE_LINE.exec(text) ?? [];
  const version = VERSIONS.find((known) => sum === checksum(json, known));
  if (version) {
    const save = version === 1 ? convertedWhenRead(json) : (JSON.parse(json) as Save);
    const line: Line = { kind: 'save', save };
    if (claimed === version) return [line];
    return [{ kind: claimed > LOG_VERSION ? 'misnumbered' : 'damaged' }, line];
  }
  if (claimed > LOG_VERSION) return [{ kind: 'newer' }];
  const startsWell = VERSIONS.map(lineStart).some(
    (start) => text.startsWith(start) || start.startsWith(text),
  );
  const isWhole = ignoringErrors((): unknown => JSON.parse(text)) !== undefined;
  return [{ kind: startsWell && !isWhole ? 'torn' : 'damaged' }];
}

/** Converted only if the season is asked for, since undo passes over many lines to find one. */
function convertedWhenRead(json: string): Save {
  const old = JSON.parse(json) as Omit<Save, 'season'> & { season: SeasonV1 };
  let season: Season | undefined;
  return {
    ...old,
    get season() {
      return (season ??= fromVersion1(old.season, old.at));
    },
  };
}

/** From version 2 on it covers the version too, so that damage cannot pass for another version. */
function checksum(json: string, version: number): string {
  const covered = version === 1 ? json : `${version}${json}`;
  return createHash('sha256').update(covered).digest('hex').slice(0, 16);
}

/** The last good save of any log file, and what is wrong with the lines after it. */
export function readTail(path: string): { save?: Save; flaws: Set<Flaw> } {
  const flaws = new Set<Flaw>();
  for (const line of existsSync(path) ? linesFromEnd(path) : []) {
    if (line.kind === 'save') return { save: line.save, flaws };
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

/** Last line first, reading no more of the file than is asked for. */
export function* linesFromEnd(path: string): Generator<Line> {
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

/** Returns once the save is on the disk. If it throws, the save is not in the file. */
export function appendSave(path: string, save: Save): void {
  const file = openSync(path, 'a', 0o600);
  const { size } = fstatSync(file);
  try {
    writeFileSync(file, encodeSave(save));
    fsyncSync(file);
    if (size === 0) syncFolder(dirname(path));
  } catch (error) {
    // Staff are told that it was not saved, so it must not turn up after a restart. By its path,
    // because Windows does not truncate through a handle that was opened to append.
    ignoringErrors(() => truncateSync(path, size));
    throw error;
  } finally {
    closeSync(file);
  }
}
