import type { Season } from '../../tournament/season';
import { LOG_VERSION, type Flaw, type Link, type Save, type StoredLine } from './log-lines';
import { applyEdits } from './text-edits';
import { fromVersion1, type SeasonV1 } from './version-1';
import { fromVersion2, type SeasonV2 } from './version-2';
import { fromVersion3, type SeasonV3 } from './version-3';

/** A save of an earlier version has no `link`, so the next save is written whole. */
export type LogLine = { kind: 'save'; save: Save; link?: Link } | { kind: Flaw };

/**
 * Turns a log's lines into saves, both from last to first. Lines of edits are held back until the
 * whole season that they start from has been read.
 */
export function* readSaves(linesFromEnd: Iterable<StoredLine>): Generator<LogLine> {
  let held: StoredLine[] = [];
  for (const line of linesFromEnd) {
    held.push(line);
    const needsEarlier = line.kind === 'stored' ? 'edits' in line.stored : held.length > 1;
    if (needsEarlier) continue;
    yield* savesOf(held.toReversed()).toReversed();
    held = [];
  }
  yield* savesOf(held.toReversed()).toReversed();
}

/** Takes lines in the order of writing. Edits to a line that is lost or damaged count as damaged. */
function savesOf(lines: StoredLine[]): LogLine[] {
  const links = new Map<string, Link>();
  return lines.map((line): LogLine => {
    if (line.kind !== 'stored') return line;
    const { version, checksum, stored } = line;
    if ('season' in stored) {
      const { season, ...facts } = stored;
      const save = withLazySeason(facts, () => migrated(season, version, facts.at));
      if (version < LOG_VERSION) return { kind: 'save', save };
      const link = { checksum, editedLines: 0, seasonText: () => JSON.stringify(season) };
      links.set(checksum, link);
      return { kind: 'save', save, link };
    }
    const { follows, edits, ...facts } = stored;
    const previous = links.get(follows);
    if (!previous) return { kind: 'damaged' };
    const seasonText = (): string => applyEdits(previous.seasonText(), edits);
    const link = { checksum, editedLines: previous.editedLines + 1, seasonText };
    links.set(checksum, link);
    const save = withLazySeason(facts, () => JSON.parse(seasonText()) as Season);
    return { kind: 'save', save, link };
  });
}

/** The season is built only if it is asked for, since undo passes over many lines to find one. */
function withLazySeason(facts: Omit<Save, 'season'>, build: () => Season): Save {
  let season: Season | undefined;
  return {
    ...facts,
    get season() {
      return (season ??= build());
    },
  };
}

function migrated(stored: unknown, version: number, savedAt: string): Season {
  let season = stored;
  if (version <= 1) season = fromVersion1(season as SeasonV1, savedAt);
  if (version <= 2) season = fromVersion2(season as SeasonV2);
  if (version <= 3) season = fromVersion3(season as SeasonV3);
  return season as Season;
}
