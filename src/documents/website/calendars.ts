import ical, { ICalEventStatus, type ICalEventData } from 'ical-generator';
import { tournamentUid } from '../../shared/calendar-ids';
import { teamFile } from '../../shared/site-address';
import { gameTitle } from '../../shared/wording/games';
import { sidesOf, verdict } from '../../shared/wording/results';
import { instantAt } from '../../tournament/calendar';
import { dayIndexOf, iceHours, type TimeSpan } from '../../tournament/days';
import { sheetName, type TournamentTime } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import { stateAt, type TeamDay } from '../../tournament/game-state';
import type { Slot } from '../../tournament/timetable';
import type { PublicSiteData } from '../public-site-data';
import { addressOf, HOME } from './page';

interface CalendarEntry extends Pick<ICalEventData, 'id' | 'summary' | 'description' | 'status'> {
  span: TimeSpan;
  sheet?: string;
  /** The site's page about it. */
  file: string;
}

/** An entry for each day. One that has lost all its games is canceled. */
export function tournamentCalendar(data: PublicSiteData, signature: string): string {
  const { content, day, slots } = data;
  const played = hoursOfPlay(slots);
  const lost = iceHours(day?.format ?? content.schedule).filter(({ start }) =>
    played.every((span) => dayIndexOf(span.start) !== dayIndexOf(start)),
  );
  const entries = [...played, ...(day ? lost : [])].map((span) => {
    const index = dayIndexOf(span.start);
    return {
      id: index === 0 ? tournamentUid(data) : `${tournamentUid(data)}-day-${index + 1}`,
      summary: content.title,
      description: content.subtitle,
      status: lost.includes(span) ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      span,
      file: HOME,
    };
  });
  return calendarOf(data, signature, entries);
}

function hoursOfPlay(slots: Slot[]): TimeSpan[] {
  const nights = slots.filter(({ kind }) => kind === 'night');
  const [first, last] = [slots[0], slots.at(-1)];
  if (!first || !last) return [];
  const starts = [first.start, ...nights.map(({ end }) => end)];
  return starts.map((start, index) => ({ start, end: nights[index]?.start ?? last.end }));
}

/** An entry for each game. Its UID is "this team's second game", so a redraw only moves it. */
export function teamCalendar(data: PublicSiteData, signature: string, team: TeamDay): string {
  const { content, time, releasedGameIds } = data;
  const { team: id, name } = team.standing;
  const released = releasedGameIds?.[id];
  const games = team.games.toSorted((a, b) => a.published.start - b.published.start);
  const entries = games.map((game, index) => {
    const releasedId = released && (game.stage === 'preliminary' ? released[index] : game.id);
    const note = isHeldUp(game, time) ? 'Held up: its time may change' : verdict(game, id);
    return {
      id: `${tournamentUid(data)}-${id}-${releasedId ?? index + 1}`,
      summary: `${name} vs ${sidesOf(game, id)[1].name}`,
      description: [content.title, gameTitle(game), note].join('\n').trim(),
      status: statusOf(game, time),
      span: game,
      sheet: sheetName(content, game.sheet),
      file: teamFile(id, 'html'),
    };
  });
  return calendarOf(data, signature, entries);
}

function isHeldUp(game: Game, time: TournamentTime): boolean {
  return stateAt(game, time) === 'awaiting-teams';
}

/** A forfeit, a bye or a game called off is canceled. Left out, it would stay in a calendar. */
function statusOf(game: Game, time: TournamentTime): ICalEventStatus {
  if (!game.takesIce) return ICalEventStatus.CANCELLED;
  return isHeldUp(game, time) ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED;
}

/** Times are in UTC, so a phone from another zone gets them right. */
function calendarOf(
  { content, date, now }: PublicSiteData,
  signature: string,
  entries: CalendarEntry[],
): string {
  const { venue, timeZone, website } = content;
  const moment = (time: TournamentTime): Date => new Date(instantAt({ date, time }, timeZone));
  const events = entries.map(({ span, sheet, file, ...words }) => ({
    ...words,
    start: moment(span.start),
    end: moment(span.end),
    location: [sheet, venue.name, venue.location].filter(Boolean).join(', '),
    url: website.url && addressOf(content, file),
    stamp: new Date(now),
    // A calendar takes a changed entry only if this number has grown.
    sequence: Math.floor(now / 60_000),
  }));
  return `${ical({ prodId: `//${signature}//Web site//EN`, events }).toString()}\r\n`;
}
