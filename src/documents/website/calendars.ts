import ical, { type ICalEventData } from 'ical-generator';
import { teamFile } from '../../shared/site-address';
import { gameTitle } from '../../shared/wording/games';
import { gamesOnIce } from '../../shared/wording/qr-links';
import { calendarId } from '../../shared/wording/qr-texts';
import { sidesOf, verdict } from '../../shared/wording/results';
import { spanOf } from '../../shared/wording/schedule';
import { instantAt } from '../../tournament/calendar';
import { sheetName, type TournamentTime } from '../../tournament/format';
import type { TeamDay } from '../../tournament/game-state';
import type { PublicSiteData } from '../public-site-data';
import { addressOf, HOME } from './page';

interface CalendarEntry extends Pick<ICalEventData, 'id' | 'summary' | 'description'> {
  span: { start: TournamentTime; end: TournamentTime };
  sheet?: string;
  /** The site's page about it. */
  file: string;
}

export function tournamentCalendar(data: PublicSiteData, signature: string): string {
  const { content, date, slots } = data;
  const { title: summary, subtitle: description } = content;
  const entry = { id: calendarId(summary, date), summary, description, span: spanOf(slots) };
  return calendarOf(data, signature, [{ ...entry, file: HOME }]);
}

/** An entry for each game. Its id never changes, so a calendar moves it and does not repeat it. */
export function teamCalendar(data: PublicSiteData, signature: string, team: TeamDay): string {
  const { content, date } = data;
  const { team: id, name } = team.standing;
  const entries = gamesOnIce(team).map((game) => ({
    id: `${calendarId(content.title, date)}-${id}-${game.id}`,
    summary: `${name} vs ${sidesOf(game, id)[1].name}`,
    description: [content.title, gameTitle(game), verdict(game, id).trim()].join('\n').trim(),
    span: game,
    sheet: sheetName(content, game.sheet),
    file: teamFile(id, 'html'),
  }));
  return calendarOf(data, signature, entries);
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
