import type { IsoDate } from '../tournament/format';

// A calendar replaces an entry that has the same UID, and adds any other. So UIDs must not change
// during a season, and must match those that earlier releases wrote.

/** The SEQUENCE of each entry that a QR code holds: by team, and under `TOURNAMENT_ENTRY`. */
export type CalendarSequences = Record<string, number>;
export const TOURNAMENT_ENTRY = 'tournament';

/** What identifies the entries in the QR codes, and their versions. */
export interface CalendarIdentity {
  calendarKey: string;
  calendarSequences?: CalendarSequences;
}

/** A part of a UID made from a name: its first letters and digits. */
export function titleKey(title: string): string {
  return (title.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, 24).join('');
}

/** The UID holds only the year of the date, so that a postponed tournament keeps it. */
export function tournamentUid({
  date,
  calendarKey,
}: {
  date: IsoDate;
  calendarKey: string;
}): string {
  return `${date.slice(0, 4)}-${calendarKey}`;
}
