import { createHash } from 'node:crypto';
import type { Season } from '../../tournament/season';
import { ignoringErrors } from '../../shared/outcome';
import { editsBetween, type Edit } from './text-edits';

export const LOG_VERSION = 4;
/** The whole season is written again after this many lines, so that a start reads only the end. */
const MOST_EDITED_LINES = 50;

/** The season after one change. */
export interface Save {
  /** Counts from 1. */
  number: number;
  /** The rink's date and time, as 2027-02-13T10:05. */
  at: string;
  /** The time of an earlier save, for as long as the clock is behind it. */
  clockWasAt?: string;
  /** The change that undo takes back, and the save that it returns to. Save 0 is no teams. */
  undo: { what: string; to: number } | null;
  season: Season;
}

/** A line holds the whole season, or edits to the season of the line whose checksum it `follows`. */
type StoredSave = Omit<Save, 'season'> & ({ season: unknown } | { follows: string; edits: Edit[] });

/** What the next line needs in order to be written as edits to this one. */
export interface Link {
  checksum: string;
  /** How many lines of edits there have been since the last whole season. */
  editedLines: number;
  seasonText: () => string;
}

/**
 * - `torn`: the line starts as a save does, and stops short.
 * - `newer`: a later version of the kiosk wrote the line.
 * - `misnumbered`: the line claims a later version, but has the checksum of a known one.
 */
export type Flaw = 'torn' | 'damaged' | 'newer' | 'misnumbered';
export type StoredLine =
  { kind: 'stored'; version: number; checksum: string; stored: StoredSave } | { kind: Flaw };

const VERSIONS = Array.from({ length: LOG_VERSION }, (_, index) => LOG_VERSION - index);
const WHOLE_LINE = /^\{"version":\d+,"checksum":"(\w+)","save":(.*)\}$/s;
// Where a newline was lost: at zeros, which is how unwritten parts of a file read after a power
// cut, or at the start of a save. No text in a save looks like that, since its quotes are escaped.
const LOST_NEWLINE = /(\0+)|(?=\{"version":\d+,"checksum":")/;

const lineStart = (version: number): string => `{"version":${version},"checksum":"`;

/** A line with the whole season, which can stand anywhere in a log. */
export function encodeSave(save: Save): string {
  return encodeAfter(undefined, save).line;
}

/** The line starts with a newline, so that it never runs on from a torn one. */
export function encodeAfter(previous: Link | undefined, save: Save): { line: string; link: Link } {
  const { season, ...facts } = save;
  const text = JSON.stringify(season);
  const edited = previous && asEdits(previous, text);
  const json = JSON.stringify({ ...facts, ...(edited ?? { season }) });
  const checksum = checksumOf(json, LOG_VERSION);
  return {
    line: `\n${lineStart(LOG_VERSION)}${checksum}","save":${json}}`,
    link: { checksum, editedLines: edited ? previous.editedLines + 1 : 0, seasonText: () => text },
  };
}

/** Undefined if it is time for a whole season, or if edits would save little. */
function asEdits(previous: Link, text: string): { follows: string; edits: Edit[] } | undefined {
  if (previous.editedLines >= MOST_EDITED_LINES) return undefined;
  const edited = { follows: previous.checksum, edits: editsBetween(previous.seasonText(), text) };
  return JSON.stringify(edited).length < text.length / 2 ? edited : undefined;
}

/** Returns the last part first. A line has several parts only if damage took a newline. */
export function decodeLine(bytes: Buffer): StoredLine[] {
  const parts = bytes.toString().split(LOST_NEWLINE) as (string | undefined)[];
  return parts.toReversed().flatMap((part) => (part?.trim() ? decodePart(part.trim()) : []));
}

function decodePart(text: string): StoredLine[] {
  const claimed = Number(/^\{\s*"version":\s*(\d+)/.exec(text)?.[1]);
  const [, checksum = '', json = ''] = WHOLE_LINE.exec(text) ?? [];
  const version = VERSIONS.find((known) => checksum === checksumOf(json, known));
  if (version) {
    const stored = JSON.parse(json) as StoredSave;
    const line: StoredLine = { kind: 'stored', version, checksum, stored };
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

/** From version 2 on, the version is covered too, so that damage cannot pass for another version. */
function checksumOf(json: string, version: number): string {
  const covered = version === 1 ? json : `${version}${json}`;
  return createHash('sha256').update(covered).digest('hex').slice(0, 16);
}
