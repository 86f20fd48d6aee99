import { teamsIn } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { groupBy } from '../../tournament/group-by';
import { countOf } from '../../tournament/names';
import { isPlayoff } from '../../tournament/pairings';
import { roundsOf, type ListedGame } from '../../tournament/timetable';
import type { DivisionInfo } from '../content';
import type { EventFacts } from './event-facts';

// The format is described from the games. The settings are used only until there is a schedule.

type FormatFacts = Pick<EventFacts, 'content' | 'slots' | 'day' | 'isInviting'>;

export interface Field extends DivisionInfo {
  /** "4 to 12 teams", or once it is scheduled "9 teams". */
  teams: string;
}

/** The divisions to describe. One with no games is left out, once nobody can enter it any more. */
export function fieldsOf({ content, day, isInviting }: FormatFacts): Field[] {
  const fields = content.divisions.flatMap((division) => {
    const pools = day?.divisions.find((own) => own.division === division.id)?.pools;
    const { length } = pools?.flatMap(({ rows }) => rows.filter((row) => !row.hasLeft)) ?? [];
    if (length > 0) return withTeams({ ...division, minTeams: length, maxTeams: length });
    return day && !isInviting ? [] : withTeams(division);
  });
  return fields.length > 0 ? fields : content.divisions.map(withTeams);
}

function withTeams(division: DivisionInfo): Field {
  const { minTeams, maxTeams } = division;
  const most = countOf(maxTeams, 'team');
  return { ...division, teams: minTeams === maxTeams ? most : `${minTeams} to ${most}` };
}

function gamesOf({ day, slots }: FormatFacts): ListedGame[] {
  return day?.games ?? roundsOf(slots).flatMap((round) => round.games);
}

export function sheetCount({ content, day }: FormatFacts): number {
  const used = new Set(day?.games.flatMap(({ sheet, published }) => [sheet, published.sheet]));
  return used.size || content.schedule.sheets;
}

/** The `lead` is "3 games plus playoffs" or "2 or 3 games a team". The `note` may be empty. */
export function gamesEachWords(facts: FormatFacts): { lead: string; note: string } {
  const { content, day } = facts;
  const counts = day ? gamesOfEachTeam(day) : content.divisions.map(({ games }) => games);
  const playoffs = gamesOf(facts).filter(isPlayoff);
  if (counts.length === 0)
    return { lead: playoffs.length > 0 ? 'Playoff games only' : 'Exhibition games', note: '' };

  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const games =
    least === most
      ? countOf(most, 'game')
      : `${least} ${most - least > 1 ? 'to' : 'or'} ${most} games`;
  const withPlayoffs = new Set(playoffs.map(({ division }) => division)).size;
  return withPlayoffs === (day ?? content).divisions.length
    ? { lead: `${games} plus playoffs`, note: '' }
    : { lead: `${games} a team`, note: withPlayoffs > 0 ? 'Playoffs in some divisions' : '' };
}

/** Leaves out an extra game, which a team plays only to give another its number. */
function gamesOfEachTeam({ games }: GameDay): number[] {
  const teams = games
    .filter(({ stage }) => stage === 'preliminary')
    .flatMap((game) => teamsIn(game).filter((team) => team !== game.extraFor));
  return [...groupBy(teams, (team) => team).values()].map(({ length }) => length);
}

/** "30-minute games", "25-minute games, 40-minute final", or "Games of 20 to 30 minutes". */
export function gameLengthText(facts: FormatFacts): string {
  const games = gamesOf(facts).filter(({ stage }) => stage !== 'exhibition');
  const lengthsOf = (some: ListedGame[]): number[] => [...new Set(some.map((one) => one.minutes))];
  const all = lengthsOf(games);
  if (all.length <= 1) return `${all[0] ?? facts.content.schedule.gameMinutes}-minute games`;

  const finals = games.filter(({ stage }) => stage === 'final');
  const [usual, final] = [
    lengthsOf(games.filter((one) => !finals.includes(one))),
    lengthsOf(finals),
  ];
  return usual.length === 1 && final.length === 1
    ? `${usual[0]}-minute games, ${final[0]}-minute ${finals.length > 1 ? 'finals' : 'final'}`
    : `Games of ${Math.min(...all)} to ${Math.max(...all)} minutes`;
}
