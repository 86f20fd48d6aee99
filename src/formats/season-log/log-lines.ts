import { createHash } from 'node:crypto';
import type { Season } from '../../tournament/season';
import { ignoringErrors } from '../../shared/outcome';
import { fromVersion1, type SeasonV1 } from './version-1';
import { fromVersion2, type SeasonV2 } from './version-2';

const LOG_VERSION = 3;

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
export type LogLine = { kind: 'save'; save: Save } | { kind: Flaw };

const VERSIONS = Array.from({ length: LOG_VERSION }, (_, index) => index + 1);
const WHOLE_LINE = /^\{"version":\d+,"checksum":"(\w+)","save":(.*)\}$/s;
// Where a newline was lost: at zeros, which is how unwritten parts of a file read after a power
// cut, or at the start of a save. No text in a save looks like that, since its quotes are escaped.
const LOST_NEWLINE = /(\0+)|(?=\{"version":\d+,"checksum":")/;

const lineStart = (version: number): string => `{"version":${version},"checksum":"`;

/** It starts with a newline, so that it never runs on from a torn line. */
export function encodeSave(save: Save): string {
  const json = JSON.stringify(save);
  return `\n${lineStart(LOG_VERSION)}${checksum(json, LOG_VERSION)}","save":${json}}`;
}

/** Last part first. */
export function decodeLine(bytes: Buffer): LogLine[] {
  const parts = bytes.toString().split(LOST_NEWLINE) as (string | undefined)[];
  return parts.toReversed().flatMap((part) => (part?.trim() ? decodePart(part.trim()) : []));
}

function decodePart(text: string): LogLine[] {
  const claimed = Number(/^\{\s*"version":\s*(\d+)/.exec(text)?.[1]);
  const [, sum, json = ''] = WHOLE_LINE.exec(text) ?? [];
  const version = VERSIONS.find((known) => sum === checksum(json, known));
  if (version) {
    const save =
      version === LOG_VERSION ? (JSON.parse(json) as Save) : convertedWhenRead(json, version);
    const line: LogLine = { kind: 'save', save };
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
function convertedWhenRead(json: string, version: number): Save {
  const old = JSON.parse(json) as Omit<Save, 'season'> & { season: SeasonV1 & SeasonV2 };
  let season: Season | undefined;
  return {
    ...old,
    get season() {
      return (season ??= fromVersion2(
        version === 1 ? fromVersion1(old.season, old.at) : old.season,
      ));
    },
  };
}

/** From version 2 on it covers the version too, so that damage cannot pass for another version. */
function checksum(json: string, version: number): string {
  const covered = version === 1 ? json : `${version}${json}`;
  return createHash('sha256').update(covered).digest('hex').slice(0, 16);
}
