import type { IsoDate } from '../tournament/format';

// A calendar replaces an entry that has the same UID, and adds any other. So UIDs must not change
// during a season, and must match those that earlier releases wrote.

/** The part of a UID that tells one tournament from another. */
export function calendarKeyOf(title: string): string {
  return (title.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, 24).join('');
}

/** It holds only the year of the date, so a postponed tournament keeps it. */
export function tournamentUid(season: {
  content: { title: string };
  date: IsoDate;
  calendarKey?: string;
}): string {
  const { content, date, calendarKey = calendarKeyOf(content.title) } = season;
  return `${date.slice(0, 4)}-${calendarKey}`;
}
