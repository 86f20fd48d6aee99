import { formatDate, formatTime, MIDNIGHT } from '../../../tournament/calendar';
import { dateAt, dayIndexOf } from '../../../tournament/days';
import type { TournamentTime } from '../../../tournament/format';
import { DAY_BEGINS, dayOfPlay } from '../../../tournament/own-schedule/fitted-format';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import { dayNamedIn, timeOfDayIn } from '../cells/dates';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';

const MOST_DAYS = 4;
const HALF_DAY = MIDNIGHT / 2;
/** A time with no AM or PM may be in the evening if that puts it this soon after the row above. */
const NEXT_GAME_MINUTES = 150;
const HAS_AM_OR_PM = /\d ?[ap]\.?m?\.?$/i;
const RANGE = /^(.*\d(?: ?[ap]\.?m?\.?)?) ?(?:[-–—]|to) ?(\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m?\.?)?)$/i;

/** Reads the rows' times from the top down, since a row may leave its day to the rows above. */
export class RowTimes {
  /** The rows with no Date that are taken for a later day than the first. */
  readonly undated: TableRow[] = [];
  private day = 0;
  private previous?: TournamentTime;
  private readonly days = new Map<string, number | undefined>();
  /** Before this time of day, a time with no AM or PM is in the afternoon. */
  private readonly earliest: number;

  constructor(
    private readonly draft: ImportDraft,
    rows: TableRow[],
  ) {
    const { start, days } = draft.situation.content.schedule;
    const is24Hours = rows.some(({ cells }) =>
      /(^|[ T])(1[3-9]|2[0-3])[:.]\d\d(:\d\d)?$/.test(cells.Start ?? ''),
    );
    this.earliest = is24Hours ? 0 : Math.min(start, ...days.map((day) => day.start));
  }

  /** Takes a row that only names a day, such as "Sunday", as the day of the rows under it. */
  takeHeading(text: string): boolean {
    const day = this.dayIn(text) ?? this.dayIn(text.replace(/^[a-z]+,? (?=.*\d)/i, ''));
    if (day !== undefined) this.day = day;
    return day !== undefined;
  }

  /** The length is undefined if the row has no End. */
  read(row: TableRow): { start: TournamentTime; minutes?: number } {
    const { Start: cell = '', Date: dateCell } = row.cells;
    const [, from = cell, until = row.cells.End] = RANGE.exec(cell.slice(0, 80)) ?? [];
    const { time, date } = timeOfDayIn(from, this.earliest);
    if (Number.isNaN(time))
      throw new Refused(`Start is ${cell ? quoted(cell) : 'empty'}. Write it like 8:40 AM.`);

    const dayText = dateCell ?? date;
    if (dayText) this.day = this.dayIn(dayText) ?? this.refuseDay(dayText);
    else if (this.day > 0) this.undated.push(row);
    const isAfterMidnight = !dayText && time < DAY_BEGINS;
    let start = (this.day + Number(isAfterMidnight)) * MIDNIGHT + time;
    if (dayOfPlay({ start }) >= MOST_DAYS) this.refuseDay(dayText);

    const end = until === undefined ? undefined : timeOfDayIn(until, this.earliest).time;
    if (Number.isNaN(end))
      throw new Refused(`End is ${quoted(until ?? '')}. Write it like 9:05 AM.`);
    if (!HAS_AM_OR_PM.test(from) && time < HALF_DAY && this.earliest > 0) {
      const isEvening = HAS_AM_OR_PM.test(until ?? '')
        ? (end ?? 0) - time > HALF_DAY
        : this.isEvening(row, from, start);
      if (isEvening) start += HALF_DAY;
    }
    this.previous = start;
    if (end === undefined) return { start };

    const clock = HAS_AM_OR_PM.test(until ?? '') || this.earliest === 0 ? MIDNIGHT : HALF_DAY;
    const minutes = (((end - start) % clock) + clock) % clock;
    if (minutes === 0 || minutes > clock - 2 * 60)
      throw new Refused(`End is ${quoted(until ?? '')}, which is not after ${formatTime(start)}.`);
    return { start, minutes };
  }

  private isEvening(row: TableRow, text: string, start: TournamentTime): boolean {
    const wait = start + HALF_DAY - (this.previous ?? -Infinity);
    if (wait < 0 || wait > NEXT_GAME_MINUTES) return false;
    const id = 'schedule: evening';
    const asked = this.draft.questions.get(id)?.text;
    const choice = this.draft.answerTo({
      id,
      subject: 'times',
      text: asked ?? `Is ${quoted(text)} in row ${row.number} in the morning or the evening?`,
      options: { evening: 'Evening, after the row above', morning: 'Morning' },
    });
    return choice === 'evening';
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
