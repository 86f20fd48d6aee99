import { MONTHS, weekdayOf, WEEKDAYS } from '../../../tournament/calendar';
import type { IsoDate, TimeOfDay } from '../../../tournament/format';
import { quoted } from '../../quoting';
import { Mistake } from './mistake';
import { fold, nearest } from '../../spelling';

/**
 * A time without AM or PM is on the 24-hour clock. In the `ambiguousHours` hours that is seldom what is
 * meant, so those need an AM, a PM or a leading zero.
 */
export function parseTimeOfDay(typed: string, ambiguousHours: number[] = []): TimeOfDay | Mistake {
  const time = parseTime(typed);
  const isUnmarked = /^[1-9][^ap]*$/i.test(typed);
  if (time instanceof Mistake || !isUnmarked || !ambiguousHours.includes(Math.floor(time / 60)))
    return time;
  return new Mistake(`is ${quoted(typed)}, which could be AM or PM.`, 'Add AM or PM.');
}

/** Finds "Feb" or "sept" among the names; -1 if it is none of them. */
function indexByPrefix(names: string[], word: string): number {
  return word.length < 3 ? -1 : names.findIndex((name) => name.toLowerCase().startsWith(word));
}

export function parseDate(typed: string): IsoDate | Mistake {
  const wrong = (why: string, fix = 'Write it like 2027-02-13 or Feb 13, 2027.'): Mistake =>
    new Mistake(`is ${quoted(typed)}, ${why}.`, fix);
  const parts = typed
    .toLowerCase()
    .replace(/[t ]00:00(?::00(?:\.0+)?)?z?$/, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b/g, '')
    .split(/[\s,./\p{Pd}]+/u)
    .filter(Boolean);
  const weekday = indexByPrefix(WEEKDAYS, parts[0] ?? '');
  const dates = possibleDates(weekday < 0 ? parts : parts.slice(1));
  const [date, other] = dates;
  if (!date) return wrong('which is not a date with a day, a month and a four-digit year');
  if (other) {
    const choices = dates.map(({ year, month, day }) => `"${MONTHS[month - 1]} ${day}, ${year}"`);
    return wrong(
      'which is ambiguous: the day and the month could be in either order',
      `Write ${choices.join(' or ')}.`,
    );
  }

  const { year, month, day } = date;
  if (year < 2000 || year > 2199) return wrong('and the year must be from 2000 to 2199');
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1) {
    return wrong(
      `but ${MONTHS[month - 1]} ${year} has no day ${day}`,
      'Check the day in a calendar.',
    );
  }
  const isoDate = midnight.toISOString().slice(0, 10);
  if (weekday < 0 || WEEKDAYS[weekday] === weekdayOf(isoDate)) return isoDate;
  return wrong(`but that day is a ${weekdayOf(isoDate)}`, 'Correct the weekday or the date.');
}

/** Each date that three words or numbers could mean. */
function possibleDates(parts: string[]): { year: number; month: number; day: number }[] {
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return [];
  const orders = /^\d{4}$/.test(first) ? [[first, second, third]] : [[third, first, second]];
  if (first.length !== 4 && Number(first) !== Number(second)) orders.push([third, second, first]);
  return orders.flatMap(([year = '', monthText = '', day = '']) => {
    const month = /^\d\d?$/.test(monthText)
      ? Number(monthText)
      : indexByPrefix(MONTHS, monthText) + 1;
    const isDate = /^\d{4}$/.test(year) && /^\d\d?$/.test(day) && month >= 1 && month <= 12;
    return isDate ? [{ year: Number(year), month, day: Number(day) }] : [];
  });
}

function parseTime(typed: string): TimeOfDay | Mistake {
  if (/^(?:12 )?noon$/i.test(typed)) return 12 * 60;
  if (/^(?:(?:12 )?midnight|24:00)$/i.test(typed)) return 0;
  const match = /^(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)? ?(?:([ap])\.? ?m?\.?)?$/i.exec(typed);
  const [hour, minute, half] = [Number(match?.[1]), Number(match?.[2] ?? 0), match?.[3]];
  if (half && hour >= 1 && hour <= 12)
    return ((hour % 12) + (/p/i.test(half) ? 12 : 0)) * 60 + minute;
  if (!half && hour <= 23) return hour * 60 + minute;
  return new Mistake(
    `is ${quoted(typed)}, which is not a time.`,
    'Write it like 8:00 AM or 16:30.',
  );
}

const zonesByCommonName: [RegExp, string][] = [
  [/^(?:m[sd]?t|mountain.*|.*colorado)$/, 'America/Denver'],
  [/^(?:p[sd]?t|pacific[^/]*)$/, 'America/Los_Angeles'],
  [/^(?:c[sd]?t|central.*)$/, 'America/Chicago'],
  [/^(?:e[sd]?t|eastern.*)$/, 'America/New_York'],
];

/** UTC if the PC's own zone has no name that can be used. */
export function pcTimeZone(): string {
  const zone = parseTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? '');
  return zone instanceof Mistake ? 'UTC' : zone;
}

export function parseTimeZone(typed: string): string | Mistake {
  // The sample's zone is not looked up, because loading the zone data would slow every start.
  if (fold(typed) === 'america/denver') return 'America/Denver';
  // Intl knows "MST", but as a zone without daylight saving, which is seldom what is meant.
  if (/^[a-z]+\/|^(?:utc|gmt)$/i.test(typed)) {
    try {
      const name = typed.replace(/ ?\/ ?/g, '/').replaceAll(' ', '_');
      return new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone;
    } catch {
      // An unknown zone is reported below.
    }
  }
  const meant =
    zonesByCommonName.find(([name]) => name.test(fold(typed)))?.[1] ??
    nearest(typed, Intl.supportedValuesOf('timeZone'));
  return new Mistake(
    `is ${quoted(typed)}, which is not a known time zone.`,
    meant ? `Did you mean "${meant}"?` : 'Write a region and its city, like America/Denver.',
  );
}
