import { formatTime } from '../../tournament/calendar';
import { sheetName, type IsoDate } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import type { TeamDay } from '../../tournament/game-state';
import type { Content } from '../content';
import { siteAddress, teamFile } from '../site-address';
import { calendarEvent } from './qr-texts';
import { sidesOf } from './results';

/** What a QR code holds, and what scanning it does. */
export interface QrLink {
  text: string;
  caption: string;
}

export const ADD_GAMES = 'Add your games to your calendar';

/** Undefined unless `website.url` is set. */
export function siteCode({ website }: Pick<Content, 'website'>): QrLink | undefined {
  if (!website.url) return undefined;
  return { text: website.url, caption: 'The whole tournament on your phone' };
}

/** A team's web page if there is a site, or else, while it has a game to come, a calendar entry. */
export function teamCode(content: Content, date: IsoDate, team: TeamDay): QrLink | undefined {
  const { team: id, name } = team.standing;
  if (content.website.url) {
    const text = siteAddress(content.website.url, teamFile(id, 'html'));
    return { text, caption: 'Your games on your phone' };
  }
  const games = gamesOnIce(team);
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last || !team.next) return undefined;
  const lines = games.map(
    (game) =>
      `${formatTime(game.start)} ${sheetName(content, game.sheet)} vs ${sidesOf(game, id)[1].name}`,
  );
  const entry = { ...content, title: `${name}: pond hockey` };
  return {
    text: calendarEvent(entry, date, { start: first.start, end: last.end }, lines.join('\n')),
    caption: ADD_GAMES,
  };
}

/** Nobody need come to the ice for a bye, a forfeit or a game called off. */
export function gamesOnIce({ games }: TeamDay): Game[] {
  return games.filter(({ takesIce }) => takesIce);
}
