import { addDays, weekdayOf } from '../../../tournament/calendar';
import type { IsoDate, TimeOfDay } from '../../../tournament/format';

const DAY_NUMBER = /^[45]\d{4}(\.\d+)?$/;
const HAS_YEAR = /\d{4}|\d[-/.]\w+[-/.]\d/;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE_FORMS = [
  '\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?!\\d)',
  '\\d\\d?[-/.]\\d\\d?[-/.](\\d\\d|\\d{4})(?![-.\\d])',
  '\\d\\d?/\\d\\d?( |$)',
  `${MONTH}\\.?[- ]\\d`,
  `\\d\\d?(st|nd|rd|th)?[- ]${MONTH}\\b`,
];
const DATE = new RegExp(`^([a-z]{3,9},? )?(${DATE_FORMS.join('|')})`, 'i');

export function looksLikeDate(text: string): boolean {
  return DATE.test(text) || DAY_NUMBER.test(text);
}

/**
 * The moment in a cell, on this machine's clock, or NaN. 1/2/2027 can be read in two ways, so the
 * caller tries both.
 */
export function parseDateCell(text: string, order: 'month first' | 'day first'): number {
  // A date that has lost its format is a number of days since December 30, 1899.
  if (DAY_NUMBER.test(text)) return new Date(1899, 11, 30, 0, 0, Number(text) * 86_400).getTime();
  // Without a year, December would seem to come after January.
  if (!HAS_YEAR.test(text) || !DATE.test(text)) return NaN;
  const slashed = text
    .slice(0, 60)
    // "November 3rd, 2026 at 9:05am" is "November 3, 2026 9:05 am".
    .replace(/(?<=\d)(st|nd|rd|th)\b| at\b/gi, '')
    .replace(/(?<=\d) ?([ap])\.?m\b\.?/i, ' $1m')
    // An ISO date alone would be taken for midnight in UTC.
    .replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$1/$2/$3')
    .replace(/^(\d\d?)[-/.](\d\d?)[-/.]/, order === 'day first' ? '$2/$1/' : '$1/$2/');
  // Date.parse knows few zones by their letters, and a sheet has the same zone in every row.
  return Date.parse(slashed) || Date.parse(slashed.replace(/ [A-Z]{3,4}$/, ''));
}

/**
 * Which day of the week that starts on `firstDay` a cell names, from 0. A spreadsheet program saves
 * 2027-02-13 as 2/13/2027, 13.02.27 or 13-Feb, and people write Sat.
 */
export function dayNamedIn(text: string, firstDay: IsoDate): number | undefined {
  const week = Array.from({ length: 7 }, (_, index) => addDays(firstDay, index));
  const dayOf = (written: string, order: 'month first' | 'day first'): string =>
    new Date(parseDateCell(written, order)).toDateString();
  const index = week.findIndex((date) => {
    if (text.length >= 3 && weekdayOf(date).toLowerCase().startsWith(text.toLowerCase()))
      return true;
    const withYear = HAS_YEAR.test(text) ? text : `${text}/${date.slice(0, 4)}`;
    return [dayOf(withYear, 'month first'), dayOf(withYear, 'day first')].includes(
      dayOf(date, 'month first'),
    );
  });
  return index < 0 ? undefined : index;
}

/** The time at the end of a cell, or NaN, and the date or day before it, if any. */
export function timeOfDayIn(text: string, earliest: TimeOfDay): { time: TimeOfDay; date: string } {
  const match =
    /(?:^|[ T])(\d\d?)(?:[:.]([0-5]\d)(?::\d\d)?|(?= ?[ap])) ?(?:([ap])\.?m?\.?)?$/i.exec(
      text.slice(0, 60),
    );
  const date = text.slice(0, match?.index).replace(/[.,]$| at$/, '');
  const [hour, minute, half] = [Number(match?.[1]), Number(match?.[2] ?? 0), match?.[3]];
  if (!(hour <= (half ? 12 : 23))) return { time: NaN, date };
  // With no AM or PM, a time hours before the first game is in the afternoon.
  const isAfternoon = half ? /p/i.test(half) : hour >= 12 || hour * 60 + minute < earliest - 120;
  return { time: ((hour % 12) + (isAfternoon ? 12 : 0)) * 60 + minute, date };
}
