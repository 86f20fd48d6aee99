import ical, { ICalEventStatus } from 'ical-generator';
import { tournamentUid } from '../../shared/calendar-ids';
import { teamFile, TOURNAMENT_CALENDAR } from '../../shared/site-address';
import { eventDays } from '../../shared/wording/dates';
import { sidesOf, verdict } from '../../shared/wording/results';
import { instantAt } from '../../tournament/calendar';
import { dayIndexOf, iceHours, type TimeSpan } from '../../tournament/days';
import { sheetName } from '../../tournament/format';
import { stateAt, type TeamDay } from '../../tournament/game-state';
import { isolated } from '../../tournament/names';
import type { PublicSiteData } from '../public-site-data';
import { listedTitle } from '../schedule-lists';
import { revisedCalendar, uidsOfGames } from './calendar-history';
import type { CalendarEntry, PublishedEntry } from './calendar-history';
import { addressOf, HOME } from './page';

/** By file name. */
export type Calendars = Record<string, PublishedEntry[]>;

/** The tournament's calendar and each team's, one at a time, given those published before. */
export function* calendarsOf(
  data: PublicSiteData,
  earlier: Calendars,
): Generator<[file: string, entries: PublishedEntry[]]> {
  const { now, teams } = data;
  const isAhead = ({ entry }: PublishedEntry): boolean => entry.end > now;
  // Last year's entries were not canceled, so they are only left out.
  const before = (file: string): PublishedEntry[] =>
    (earlier[file] ?? []).filter(
      (published) => published.entry.uid.startsWith(tournamentUid(data)) || isAhead(published),
    );

  const current = [TOURNAMENT_CALENDAR];
  yield [TOURNAMENT_CALENDAR, revisedCalendar(dayEntries(data), before(TOURNAMENT_CALENDAR), now)];
  for (const team of teams) {
    const file = teamFile(team.standing.team, 'ics');
    current.push(file);
    yield [file, revisedCalendar(gameEntries(data, team, before(file)), before(file), now)];
  }
  // A team that has left the draw keeps its file until the games that it had are past.
  for (const [file, entries] of Object.entries(earlier)) {
    if (!current.includes(file) && entries.some(isAhead))
      yield [file, revisedCalendar([], entries, now)];
  }
}

/** An entry for each day. A day that has lost all its games is canceled. */
function dayEntries(data: PublicSiteData): CalendarEntry[] {
  const { content, date, day, slots } = data;
  const played: TimeSpan[] = eventDays(date, slots);
  const lost = (day ? iceHours(day.format) : []).filter(({ start }) =>
    played.every((span) => dayIndexOf(span.start) !== dayIndexOf(start)),
  );
  return [...played, ...lost].map((span) => {
    const index = dayIndexOf(span.start);
    return {
      uid: index === 0 ? tournamentUid(data) : `${tournamentUid(data)}-day-${index + 1}`,
      game: '',
      summary: content.title,
      description: content.subtitle,
      status: lost.includes(span) ? 'CANCELLED' : 'CONFIRMED',
      ...whenAndWhere(data, span, HOME),
    };
  });
}

/** An entry for each game. A forfeit, a bye or a game called off is canceled. */
function gameEntries(
  data: PublicSiteData,
  team: TeamDay,
  earlier: PublishedEntry[],
): CalendarEntry[] {
  const { content, time, calendarIds } = data;
  const { team: id, name } = team.standing;
  const games = team.games.toSorted((a, b) => a.published.start - b.published.start);
  const gameIds = games.map((game) => game.id);
  const uids = uidsOfGames(gameIds, `${tournamentUid(data)}-${id}-`, earlier, calendarIds?.[id]);
  return games.map((game, index) => {
    const isHeldUp = stateAt(game, time) === 'awaiting-teams';
    // A round's number is left out, since it changes whenever another game is added or moved.
    const title = listedTitle(game, false);
    const note = isHeldUp ? 'Held up: its time may change' : verdict(game, id);
    return {
      uid: uids[index] ?? '',
      game: game.id,
      summary: `${isolated(name)} vs ${isolated(sidesOf(game, id)[1].name)}`,
      description: [content.title, title, note].filter(Boolean).join('\n'),
      status: !game.takesIce ? 'CANCELLED' : isHeldUp ? 'TENTATIVE' : 'CONFIRMED',
      ...whenAndWhere(data, game, teamFile(id, 'html'), sheetName(content, game.sheet)),
    };
  });
}

function whenAndWhere(
  { content, date }: PublicSiteData,
  { start, end }: TimeSpan,
  page: string,
  sheet?: string,
): Pick<CalendarEntry, 'start' | 'end' | 'location' | 'url'> {
  const { venue, timeZone, website } = content;
  return {
    start: instantAt({ date, time: start }, timeZone),
    end: instantAt({ date, time: end }, timeZone),
    location: [sheet, venue.name, venue.location].filter(Boolean).join(', '),
    url: website.url ? addressOf(content, page) : '',
  };
}

/** The file's times are in UTC, so that a phone from another zone gets them right. */
export function calendarText(entries: PublishedEntry[], signature: string): string {
  const events = entries.map(({ entry, sequence, changedAt }) => ({
    id: entry.uid,
    summary: entry.summary,
    description: entry.description,
    location: entry.location,
    url: entry.url,
    status: ICalEventStatus[entry.status],
    start: new Date(entry.start),
    end: new Date(entry.end),
    stamp: new Date(changedAt),
    sequence,
  }));
  return `${ical({ prodId: `//${signature}//Web site//EN`, events }).toString()}\r\n`;
}
