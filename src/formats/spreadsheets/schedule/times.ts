import { formatDate, formatTime, MIDNIGHT } from '../../../tournament/calendar';
import { dateAt, dayIndexOf } from '../../../tournament/days';
import type { TournamentTime } from '../../../tournament/format';
import { DAY_BEGINS, dayOfPlay } from '../../../tournament/own-schedule/fitted-format';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import { dayNamedIn, timeOfDayIn } from '../cells/dates';
import { RowSkipped, type ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';

const MOST_DAYS = 4;
/** A file in 24-hour time may still have a stray "1:30", which is not meant as the small hours. */
const EARLIEST_GAME = 6 * 60;
const HALF_DAY = MIDNIGHT / 2;
/** A time with no AM or PM may be in the evening if that puts it this soon after the row above. */
const NEXT_GAME_MINUTES = 150;
const HAS_AM_OR_PM = /\d ?[ap]\.?m?\.?$/i;
const AFTER_12_59 = /(^|[ T])(1[3-9]|2[0-3])[:.]\d\d(:\d\d)?$/;
const RANGE = /^(.*\d(?: ?[ap]\.?m?\.?)?) ?(?:[-–—]|to) ?(\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m?\.?)?)$/i;

export interface RowTime {
  start: TournamentTime;
  /** Undefined if the row has no End. */
  minutes?: number;
}

/** Reads the rows' times from the top down, since a row may leave its day to the rows above. */
export class RowTimes {
  /** The rows with no Date that are taken for a later day than the first. */
  readonly undated: TableRow[] = [];
  private day = 0;
  private previous?: TournamentTime;
  private readonly days = new Map<string, number | undefined>();
  private readonly is24Hours: boolean;

  constructor(
    private readonly draft: ImportDraft,
    rows: TableRow[],
  ) {
    this.is24Hours = rows.some(({ cells }) => AFTER_12_59.test(plainTimes(cells.Start ?? '')));
  }

  /** Takes a row that only names a day, such as "Sunday", as the day of the rows under it. */
  takeHeading(text: string): boolean {
    const day = this.dayIn(text) ?? this.dayIn(text.replace(/^[a-z]+,? (?=.*\d)/i, ''));
    if (day !== undefined) this.day = day;
    return day !== undefined;
  }

  isTime(text: string): boolean {
    return !Number.isNaN(this.timeIn(plainTimes(text)).time);
  }

  read(row: TableRow): RowTime {
    const [cell = '', endCell] = [row.cells.Start, row.cells.End].map(
      (one) => one && plainTimes(one),
    );
    const [, from = cell, until = endCell] = RANGE.exec(cell) ?? [];
    let start = from ? this.startIn(row, from) : this.startAbove(row);

    const end = until === undefined ? undefined : this.timeIn(until).time;
    if (Number.isNaN(end))
      throw new Refused(`End is ${quoted(until ?? '')}. Write it like 9:05 AM.`);
    const isEndSure = this.is24Hours || HAS_AM_OR_PM.test(until ?? '');
    const time = start % MIDNIGHT;
    if (from && !this.is24Hours && !HAS_AM_OR_PM.test(from) && time < HALF_DAY) {
      const isEvening = isEndSure ? (end ?? 0) - time > HALF_DAY : this.isEvening(row, from, start);
      if (isEvening) start += HALF_DAY;
    }
    this.previous = start;
    if (end === undefined) return { start };

    const clock = isEndSure ? MIDNIGHT : HALF_DAY;
    const minutes = (((end - start) % clock) + clock) % clock;
    if (minutes === 0 || minutes > clock - 2 * 60)
      throw new Refused(`End is ${quoted(until ?? '')}, which is not after ${formatTime(start)}.`);
    return { start, minutes };
  }

  private startIn(row: TableRow, text: string): TournamentTime {
    const { time, date } = this.timeIn(text);
    if (Number.isNaN(time)) throw new Refused(`Start is ${quoted(text)}. Write it like 8:40 AM.`);
    const dayText = row.cells.Date ?? date;
    if (dayText) this.day = this.dayIn(dayText) ?? this.refuseDay(dayText);
    else if (this.day > 0) this.undated.push(row);
    const isAfterMidnight = !dayText && time < DAY_BEGINS;
    const start = (this.day + Number(isAfterMidnight)) * MIDNIGHT + time;
    return dayOfPlay({ start }) < MOST_DAYS ? start : this.refuseDay(dayText);
  }

  /** People write a round's time once, or merge its cells. A time may also have been forgotten. */
  private startAbove(row: TableRow): TournamentTime {
    const choice =
      this.previous === undefined
        ? 'no'
        : this.draft.answerOnce(
            'empty starts',
            `Row ${row.number} has no Start. Does such a game start with the one above it?`,
            {
              yes: 'Yes, at the same time',
              no: 'No, the time is missing',
            },
          );
    if (!choice) throw new RowSkipped();
    if (choice === 'yes' && this.previous !== undefined) return this.previous;
    throw new Refused('Start is empty. Write it like 8:40 AM.');
  }

  /** With no AM or PM, a time well before the first game of the settings is in the afternoon. */
  private timeIn(text: string): ReturnType<typeof timeOfDayIn> {
    const { start, days } = this.draft.situation.content.schedule;
    if (/(^|[ T])0/.test(text) && this.is24Hours) return timeOfDayIn(text, 0);
    const earliest = Math.min(start, ...days.map((day) => day.start));
    return timeOfDayIn(text, this.is24Hours ? Math.min(earliest, EARLIEST_GAME) : earliest);
  }

  private isEvening(row: TableRow, text: string, start: TournamentTime): boolean {
    const wait = start + HALF_DAY - (this.previous ?? -Infinity);
    if (wait < 0 || wait > NEXT_GAME_MINUTES) return false;
    const question = `Is ${quoted(text)} in row ${row.number} in the morning or the evening?`;
    const options = { evening: 'Evening, after the row above', morning: 'Morning' };
    return this.draft.answerOnce('times', question, options) === 'evening';
  }

  private dayIn(text: string): number | undefined {
    if (!this.days.has(text)) {
      const { tournament, season } = this.draft.situation;
      // Games that were played before a postponement keep their date.
      const past = (season.draw?.fixtures ?? []).filter(({ start }) => start < 0);
      const day =
        dayNamedIn(text, tournament) ??
        [...new Set(past.map(({ start }) => dayIndexOf(start)))].find(
          (index) => dayNamedIn(text, dateAt(tournament, index * MIDNIGHT)) === 0,
        );
      this.days.set(text, day);
    }
    return this.days.get(text);
  }

  private refuseDay(text: string): never {
    const { tournament } = this.draft.situation;
    throw new Refused(
      `${quoted(text)} is no day of the tournament. By the settings it starts on ${formatDate(tournament)}, and it can last ${MOST_DAYS} days.`,
    );
  }
}

/** "Noon" is 12:00 PM, "14h30" is 14:30, and "9" is 9:00. */
function plainTimes(text: string): string {
  return text
    .slice(0, 80)
    .replace(/\b(12(:00)? ?)?noon\b/i, '12:00 PM')
    .replace(/(?<=\d) ?h ?(\d\d)?\b/gi, (_, minutes = '00') => `:${String(minutes)}`)
    .replace(/^\d\d?$/, '$&:00');
}
