import { formatTime } from '../../tournament/calendar';
import { isNight, weekdayAt } from '../../tournament/days';
import { sheetName, type IsoDate } from '../../tournament/format';
import { isSettled } from '../../tournament/game';
import type { TeamDay } from '../../tournament/game-state';
import { isolated } from '../../tournament/names';
import type { Slot } from '../../tournament/timetable';
import { TOURNAMENT_ENTRY, tournamentUid, type CalendarIdentity } from '../calendar-ids';
import type { Content } from '../content';
import { siteAddress, teamFile, TOURNAMENT_CALENDAR } from '../site-address';
import { eventDays, spanOf } from './dates';
import { calendarEvent } from './qr-texts';
import { sidesOf } from './results';

/** What a QR code holds, and what scanning it does. */
export interface QrLink {
  text: string;
  caption: string;
}

export const ADD_GAMES = 'Add your games to your calendar';
export const ADD_TOURNAMENT = 'Add it to your calendar';

/** The code that opens the web site, if `website.url` is set. */
export function siteCode({ website }: Pick<Content, 'website'>): QrLink | undefined {
  if (!website.url) return undefined;
  return { text: website.url, caption: 'The whole tournament on your phone' };
}

/** The address of the site's calendar file, which makes the lighter code, or else the entry itself. */
export function tournamentCode(
  season: CalendarIdentity & { content: Content; date: IsoDate; slots: Slot<unknown>[] },
): QrLink {
  const { content, date, slots } = season;
  const text = content.website.url
    ? siteAddress(content.website.url, TOURNAMENT_CALENDAR)
    : calendarEvent(content, date, {
        uid: tournamentUid(season),
        sequence: season.calendarSequences?.[TOURNAMENT_ENTRY] ?? 0,
        summary: content.title,
        ...spanOf(eventDays(date, slots)),
      });
  return { text, caption: ADD_TOURNAMENT };
}

/** A team's web page if there is a site, or else a calendar entry of the games that it has left. */
export function teamCode(
  content: Content,
  date: IsoDate,
  team: TeamDay,
  identity: CalendarIdentity,
): QrLink | undefined {
  const { team: id, name } = team.standing;
  if (content.website.url) {
    const text = siteAddress(content.website.url, teamFile(id, 'html'));
    return { text, caption: 'Your games on your phone' };
  }
  const games = team.games.filter(
    (game) =>
      game.takesIce && !isSettled(game) && game.start >= (team.now ?? team.next ?? game).start,
  );
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last || !team.next) return undefined;
  const span = { start: first.start, end: last.end };
  const lines = games.map((game) => {
    const day = isNight(span) ? `${weekdayAt(date, game.start).slice(0, 3)} ` : '';
    const opponent = isolated(sidesOf(game, id)[1].name);
    return `${day}${formatTime(game.start)} ${sheetName(content, game.sheet)} vs ${opponent}`;
  });
  const summary = `${name}: pond hockey`;
  const text = calendarEvent(content, date, {
    uid: `${tournamentUid({ ...identity, date })}-${id}`,
    sequence: identity.calendarSequences?.[id] ?? 0,
    summary,
    description: lines.join('\n'),
    ...span,
  });
  return { text, caption: ADD_GAMES };
}
