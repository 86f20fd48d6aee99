import type { DivisionId } from '../../tournament/division';
import { countOf } from '../../tournament/names';
import { roundsOf } from '../../tournament/timetable';
import { deadlineText } from './contact';
import { datesText, hoursLines, playDays } from './dates';
import type { EventFacts } from './event-facts';
import { numberWord, type HeadingWords } from './heading';
import { teamRange } from './invitation';

export interface DetailCard {
  name: string;
  lead: string;
  /** A line about one division has its color. */
  lines: { text: string; division?: DivisionId }[];
}

interface DetailsWords extends HeadingWords {
  cards: Record<'when' | 'where' | 'teams' | 'format', DetailCard>;
}

export const MAP_CAPTION = 'Open the map';

/** More would crowd the card, and the invitation lists them all. */
const MOST_DIVISIONS_LISTED = 4;

/** A published draw keeps its own sheets and format, whatever the settings say later. */
export function detailsWords(facts: EventFacts): DetailsWords {
  const { content, date, slots, day } = facts;
  const { venue, playersASide } = content;
  const days = Math.max(playDays(date, slots).length, 1);
  const { sheets } = day?.format ?? content.schedule;
  return {
    eyebrow: 'Tournament details',
    heading: `${numberWord(days)} ${days > 1 ? 'days' : 'day'} of ${playersASide}v${playersASide} pond hockey`,
    cards: {
      when: card('When', datesText(date, slots), hoursLines(date, slots)),
      where: card('Where', venue.name, [venue.location, countOf(sheets, 'ice sheet')]),
      teams: teamsCard(facts),
      format: formatCard(facts),
    },
  };
}

function card(name: string, lead: string, lines: (string | false | undefined)[]): DetailCard {
  return { name, lead, lines: lines.flatMap((text) => (text ? { text } : [])) };
}

function teamsCard(facts: EventFacts): DetailCard {
  const { divisions } = facts.content;
  const deadline = deadlineText(facts);
  const [only] = divisions;
  if (only && divisions.length === 1) return card('Teams', teamRange(only), [deadline]);

  const lead = `${numberWord(divisions.length)} divisions`;
  if (divisions.length > MOST_DIVISIONS_LISTED) {
    const most = divisions.reduce((sum, { maxTeams }) => sum + maxTeams, 0);
    return card('Teams', lead, [`Up to ${most} teams in all`, deadline]);
  }
  const listed = divisions.map((own) => ({
    text: `${own.name}: ${teamRange(own)}`,
    division: own.id,
  }));
  return { name: 'Teams', lead, lines: [...listed, ...(deadline ? [{ text: deadline }] : [])] };
}

function formatCard({ content, slots, day }: EventFacts): DetailCard {
  const fields =
    day?.divisions.map(({ format, pools }) => ({
      games: format.games,
      maxTeams: pools.flatMap(({ rows }) => rows).length,
    })) ?? content.divisions;
  const gamesEach = fields.map(({ games, maxTeams }) => Math.min(games, maxTeams - 1));
  const [least, most] = [Math.min(...gamesEach), Math.max(...gamesEach)];
  const games =
    least === most
      ? countOf(most, 'game')
      : `${least} ${most - least > 1 ? 'to' : 'or'} ${most} games`;

  const allGames = day?.games ?? roundsOf(slots).flatMap((round) => round.games);
  const withPlayoffs = new Set(
    allGames.filter(({ stage }) => stage === 'final').map(({ division }) => division),
  ).size;
  const haveAll = withPlayoffs === fields.length;
  return card('Format', haveAll ? `${games} plus playoffs` : `${games} a team`, [
    `${(day?.format ?? content.schedule).gameMinutes}-minute games`,
    `${numberWord(content.playersASide)} players a side`,
    withPlayoffs > 0 && !haveAll && 'Playoffs in some divisions',
  ]);
}
