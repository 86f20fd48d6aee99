import { defaultFormat, type Division, type DivisionFormat, type DivisionId } from './division';
import { isSettled, loserOf, resolveGame, teamName, winnerOf } from './game';
import type { DrawFacts, SideTeam, Game } from './game';
import { stages, type Entrant, type Stage, type TeamId } from './pairings';
import { seedsIn } from './playoffs';
import { hasEnded } from './season';
import { standingsOf, type Standings } from './standings';

export interface Champion {
  team: TeamId;
  name: string;
  /** No final decided it: there are no playoffs, or play was ended and this is the best seed left. */
  onStandings: boolean;
}

export interface Cup {
  /** Empty in a division with no named cups. */
  name: string;
  /** The seeds that play for it, best first. */
  seeds: number[];
  /** Earliest stage first, and each stage's games from the top. The final is last. */
  bracket: { stage: Stage; games: Game[] }[];
  bronzeGame: Game | null;
  champion: Champion | null;
}

export interface DivisionDay extends Standings {
  division: DivisionId;
  /** Empty if there is only one division. */
  name: string;
  /** As drawn. */
  format: DivisionFormat;
  /** One for an ordinary bracket, and none with no playoffs. */
  cups: Cup[];
  /** The first cup's, or the top of the table with no playoffs. */
  champion: Champion | null;
}

/** A division's games, tables and champions, from the results so far. */
export function playDivision(
  { id: division, cups: namesNow }: Division,
  name: string,
  facts: DrawFacts,
): { day: DivisionDay; games: Game[] } {
  const { draw, teams } = facts;
  const format = draw.formats[division] ?? defaultFormat;
  // A cup can be renamed after the draw, but not added or removed.
  const cupNames = namesNow.length === format.cups.length ? namesNow : format.cups;
  const hasPools = draw.pools.filter((pool) => pool.division === division).length > 1;
  const fixtures = draw.fixtures.filter((fixture) => fixture.division === division);

  const games: Game[] = [];
  const play = (stage: Stage, seeds: SideTeam[]): Game[] => {
    const fill = (entrant: Entrant): SideTeam => {
      if ('team' in entrant) return entrant.team;
      if ('seed' in entrant) return seeds[entrant.seed - 1];
      if ('loserOf' in entrant) return loserOf(games.find(({ id }) => id === entrant.loserOf));
      return winnerOf(games.find(({ id }) => id === entrant.winnerOf));
    };
    const own = fixtures
      .filter((fixture) => fixture.stage === stage)
      .sort((a, b) => Number(a.label > b.label) - Number(a.label < b.label))
      .map((fixture) => {
        const cupName = stage === 'preliminary' ? '' : (cupNames[fixture.cup ?? 0] ?? '');
        return resolveGame({ ...fixture, divisionName: name, cupName, hasPools }, fill, facts);
      });
    games.push(...own);
    return own;
  };
  const standings = standingsOf(division, play('preliminary', []), facts);
  const playoffs = stages.slice(1).flatMap((stage) => play(stage, standings.seeds));

  const crown = (team: SideTeam, onStandings: boolean): Champion | null =>
    team ? { team, name: teamName(teams, team), onStandings } : null;
  const cups = playoffs
    .filter(({ stage }) => stage === 'final')
    .sort((a, b) => (a.cup ?? 0) - (b.cup ?? 0))
    .map((final): Cup => {
      const own = playoffs.filter(({ cup }) => cup === final.cup);
      const seeds = seedsIn(fixtures.filter(({ cup }) => cup === final.cup));
      const seeded = seeds.map((seed) => standings.seeds[seed - 1]);
      return {
        name: final.cupName,
        seeds,
        bracket: stages
          .filter((stage) => stage !== 'bronze game')
          .map((stage) => ({ stage, games: own.filter((game) => game.stage === stage) }))
          .filter((column) => column.games.length > 0),
        bronzeGame: own.find(({ stage }) => stage === 'bronze game') ?? null,
        champion:
          crown(winnerOf(final), false) ??
          (hasEnded(draw, division) ? crown(bestSeedLeft(seeded, games, facts), true) : null),
      };
    });
  const champion = cups[0] ? cups[0].champion : crown(standings.leader, true);
  return { day: { ...standings, division, name, format, cups, champion }, games };
}

/** The best seed that has not lost a playoff game. If all have, the best of those that lost last. */
function bestSeedLeft(seeds: SideTeam[], games: Game[], { draw }: DrawFacts): SideTeam {
  if (!games.every(isSettled) || games.every(({ home }) => home.goals === null)) return undefined;
  const outAt = (team: SideTeam): number => {
    const lost = games.find(
      ({ stage, entered, home, away }) =>
        stage !== 'preliminary' &&
        entered &&
        [home, away].some((side) => side.team === team && !side.won),
    );
    return lost ? stages.indexOf(lost.stage) : stages.length;
  };
  const left = seeds.filter(
    (team) => team !== null && draw.withdrawals.every((gone) => gone.team !== team),
  );
  return left.toSorted((a, b) => outAt(b) - outAt(a))[0];
}
