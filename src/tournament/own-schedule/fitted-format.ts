import type { Situation } from '../actions/change';
import { MIDNIGHT } from '../calendar';
import { dayIndexOf } from '../days';
import { findDivision, formatOf, type DivisionId } from '../division';
import type { DayFormat, Settings } from '../format';
import type { Fixture } from '../pairings';
import { sheetNumbers } from '../planning/first-plan';
import type { Draw } from '../season';
import { lastEnd } from '../timetable';

type Formats = Pick<Draw, 'format' | 'formats' | 'settings'>;

/** A game that starts before this time of night belongs to the evening before. */
export const DAY_BEGINS = 4 * 60;

export function dayOfPlay({ start }: { start: number }): number {
  return Math.max(0, dayIndexOf(start - DAY_BEGINS));
}

/** The sheets that a game or a break can be given: those of the settings, or of the schedule. */
export function sheetsInUse({ schedule }: Pick<Settings, 'schedule'>, draw: Draw | null): number[] {
  return sheetNumbers(Math.max(schedule.sheets, draw?.format.sheets ?? 0));
}

interface Needs {
  /** The games that are new or have changed. */
  placed: Fixture[];
  /** The divisions that play, each with the names of its cups. */
  cupNames: Map<DivisionId, string[] | undefined>;
  isResurfaced: boolean;
}

/**
 * The draw's copy of the settings, widened to hold the organizer's games, so that replans and
 * screens find every day and sheet there.
 * @param kept The published copy. Without one, the settings are copied anew.
 */
export function fittedFormats(
  { content, divisions }: Situation,
  kept: Formats | null,
  { placed, cupNames, isResurfaced }: Needs,
): Formats {
  const { sheetNames: _names, ...schedule } = content.schedule;
  const formatsFrom = (from: Formats | null | undefined): Draw['formats'] =>
    Object.fromEntries(
      [...cupNames.keys()].map((id) => [
        id,
        from?.formats[id] ?? formatOf(findDivision(divisions, id)),
      ]),
    );
  const original = kept?.settings ?? kept;
  const settings = { format: original?.format ?? schedule, formats: formatsFrom(original) };

  let format = kept?.format ?? schedule;
  if (placed.length > 0) {
    format = withHoursFor(placed, format);
    format.sheets = Math.max(format.sheets, ...placed.map(({ sheet }) => sheet));
    if (!isResurfaced) format.resurfacingMinutes = 0;
  }
  const formats = Object.fromEntries(
    Object.entries(formatsFrom(kept)).map(([id, own]) => [
      id,
      { ...own, cups: cupNames.get(id) ?? own.cups },
    ]),
  );
  const isFitted = JSON.stringify({ format, formats }) !== JSON.stringify(settings);
  return { format, formats, ...((isFitted || kept?.settings) && { settings }) };
}

/** Each day opens by its first game. A day that the settings lack gets the hours of its games. */
function withHoursFor(games: Fixture[], format: DayFormat): DayFormat {
  const count = Math.max(format.days.length, ...games.map((game) => dayOfPlay(game) + 1));
  const days = Array.from({ length: count }, (_, index) => {
    const own = games.filter((game) => game.start >= 0 && dayOfPlay(game) === index);
    const midnight = index * MIDNIGHT;
    const known = format.days[index];
    const opens = index === 0 ? format.start : (known?.start ?? (own[0] ? MIDNIGHT : format.start));
    const start = Math.min(opens, ...own.map((game) => game.start - midnight));
    return {
      start,
      end: known?.end ?? Math.min(MIDNIGHT, Math.max(start, lastEnd(own) - midnight)),
    };
  });
  const hasHours = format.days.length > 0 || count > 1;
  return { ...format, start: days[0]?.start ?? format.start, days: hasHours ? days : [] };
}
