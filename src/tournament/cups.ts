import { isSettled, teamName, winnerOf } from './game';
import type { DrawFacts, Game, Side, SideTeam } from './game';
import { groupBy } from './group-by';
import { stages, type Entrant, type Stage, type TeamId } from './pairings';
import { hasEnded } from './season';
import type { Standings } from './standings';
import { byTime } from './timetable';

export interface Champion {
  team: TeamId;
  name: string;
  /** No final decided it: there are no playoffs, or play was ended and this is the best seed left. */
  onStandings: boolean;
}

export interface Cup {
  /** Empty in a division with no named cups. */
  name: string;
  /** The seeds that play for the cup, best first. Empty if teams go by their pool places. */
  seeds: number[];
  /** Every game of the cup, by time. */
  games: Game[];
  /** The games form a plain knockout tree. If not, `bracket` is empty and they are shown as a list. */
  isBracket: boolean;
  /** Earliest stage first, and each stage's games from the top. The final is last. */
  bracket: { stage: Stage; games: Game[] }[];
  bronzeGame: Game | null;
  champion: Champion | null;
}

const FINAL_FIRST: Stage[] = ['final', 'semifinal', 'quarterfinal', 'round of 16'];

/** A division's playoff games, sorted into the cups that they are played for. */
export function cupsOf(playoffs: Game[], standings: Standings, facts: DrawFacts): Cup[] {
  const byCup = [...groupBy(playoffs, ({ cup = 0 }) => cup)].sort(([a], [b]) => a - b);
  return byCup.map(([, games]): Cup => {
    const final = games.find(({ stage }) => stage === 'final');
    const bracket = final ? bracketOf(final, games) : [];
    const isEnded = final !== undefined && hasEnded(facts.draw, final.division);
    return {
      name: games[0]?.cupName ?? '',
      seeds: games
        .flatMap(({ home, away }) => [home.entrant, away.entrant])
        .flatMap((entrant) => ('seed' in entrant ? entrant.seed : []))
        .sort((a, b) => a - b),
      games: games.toSorted(byTime),
      isBracket: bracket.length > 0,
      bracket,
      bronzeGame:
        (bracket.length > 0 && games.find(({ stage }) => stage === 'bronze game')) || null,
      champion:
        crown(winnerOf(final), false, facts) ??
        (isEnded ? crown(bestSeedLeft(games, standings, facts), true, facts) : null),
    };
  });
}

export function crown(team: SideTeam, onStandings: boolean, facts: DrawFacts): Champion | null {
  return team ? { team, name: teamName(facts.teams, team), onStandings } : null;
}

/** The columns of the knockout tree under a final, or none if any game does not fit such a tree. */
function bracketOf(final: Game, games: Game[]): Cup['bracket'] {
  const sidesOf = (own: Game[]): Entrant[] =>
    own.flatMap(({ home, away }) => [home.entrant, away.entrant]);
  const columns: Cup['bracket'] = [];
  let column = [final];
  for (const stage of FINAL_FIRST) {
    if (column.length === 0) break;
    if (column.some((game) => game.stage !== stage)) return [];
    if (sidesOf(column).some((side) => 'loserOf' in side)) return [];
    columns.unshift({ stage, games: column });
    column = sidesOf(column).flatMap((side) =>
      games.filter(({ id }) => 'winnerOf' in side && id === side.winnerOf),
    );
  }
  const [other, ...more] = games.filter((game) => !columns.some((one) => one.games.includes(game)));
  const isBronze =
    other?.stage === 'bronze game' &&
    sidesOf([other]).every((side) => 'loserOf' in side && final.feeders.includes(side.loserOf));
  return !other || (isBronze && more.length === 0) ? columns : [];
}

/** The best seed that has not lost a playoff game. If all have, the best of those that lost last. */
function bestSeedLeft(games: Game[], standings: Standings, { draw }: DrawFacts): SideTeam {
  if (!games.every(isSettled) || !standings.complete) return undefined;
  const outAt = (team: SideTeam): number => {
    const lost = games.find(({ entered, home, away }) =>
      [home, away].some((side) => entered && side.team === team && !side.won),
    );
    return lost ? stages.indexOf(lost.stage) : stages.length;
  };
  const left = inOrderOfMerit(games, standings).filter(
    (team) => team !== null && draw.withdrawals.every((gone) => gone.team !== team),
  );
  const [best, second] = left.toSorted((a, b) => outAt(b) - outAt(a));
  if (hasResults(standings)) return best;
  // With no results in the table, only a team that alone went furthest can be champion.
  return games.some(({ entered }) => entered) && (!second || outAt(best) > outAt(second))
    ? best
    : undefined;
}

/** The teams that play for a cup, best first. Undefined stands for one that a toss must decide. */
function inOrderOfMerit(games: Game[], standings: Standings): SideTeam[] {
  const { seeds, pools } = standings;
  const seedOf = ({ entrant, team }: Side): number | undefined => {
    // A seed's own number counts, since staff may have kept a bracket that the table has changed.
    if ('seed' in entrant) return entrant.seed;
    if (!('team' in entrant || 'pool' in entrant)) return undefined;
    if (team && seeds.includes(team)) return seeds.indexOf(team) + 1;
    const firstOfItsPlace = 'pool' in entrant ? (entrant.place - 1) * pools.length : 0;
    return seeds.indexOf(undefined, firstOfItsPlace) + 1;
  };
  return games
    .flatMap(({ home, away }) => [home, away])
    .flatMap((side) => {
      const seed = seedOf(side);
      if (seed === undefined) return [];
      const isOpen = side.isUnknown || (!('seed' in side.entrant) && seeds[seed - 1] === undefined);
      return { seed, team: isOpen && hasResults(standings) ? undefined : side.team };
    })
    .sort((a, b) => a.seed - b.seed)
    .map(({ team }) => team);
}

function hasResults({ pools }: Standings): boolean {
  return pools.some(({ rows }) => rows.some(({ played }) => played > 0));
}
