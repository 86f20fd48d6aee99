import { gamesThatDecide } from './berths';
import { crown, cupsOf, type Champion, type Cup } from './cups';
import { defaultFormat, keepsScores } from './division';
import type { Division, DivisionFormat, DivisionId } from './division';
import { loserOf, resolveGame, winnerOf } from './game';
import type { DrawFacts, Game, GameContext, SideTeam } from './game';
import {
  berthKey,
  berthsOf,
  feedersOf,
  isBerth,
  isPlayoff,
  NO_DIVISION,
  teamsOf,
} from './pairings';
import type { Entrant, Fixture, GameId } from './pairings';
import { standingsOf, type Standings } from './standings';

export type { Champion, Cup };

export interface DivisionDay extends Standings {
  division: DivisionId;
  /** Empty if there is only one division. */
  name: string;
  /** The format that was drawn. */
  format: DivisionFormat;
  keepsScores: boolean;
  /** False with scores off or no preliminary games. `pools` then only lists the teams. */
  hasTable: boolean;
  /** An ordinary bracket is one cup. A division with no playoffs has none. */
  cups: Cup[];
  /** The first cup's champion, or the top of the table with no playoffs. */
  champion: Champion | null;
}

/** A division's games, tables and champions, from the results so far. */
export function playDivision(
  own: Division,
  name: string,
  facts: DrawFacts,
): { day: DivisionDay; games: Game[] } {
  const { draw } = facts;
  const [division, isScored] = [own.id, keepsScores(own)];
  const format = draw.formats[division] ?? defaultFormat;
  // A cup can be renamed after the draw, but not added or removed.
  const cupNames = own.cups.length === format.cups.length ? own.cups : format.cups;
  const pools = draw.pools.filter((pool) => pool.division === division);
  // With scores off, nothing could decide who plays a game that waits for results.
  const fixtures = draw.fixtures.filter(
    (fixture) => fixture.division === division && (isScored || !waitsForResults(fixture)),
  );
  const contextOf = (fixture: Fixture, decidedBy: GameId[]): GameContext => ({
    divisionName: name,
    cupName: isPlayoff(fixture) ? (cupNames[fixture.cup ?? 0] ?? '') : '',
    hasPools: pools.length > 1,
    decidedBy,
    takesScore: isScored && !hasGuests(fixture),
  });

  const preliminaries = fixtures
    .filter(({ stage }) => stage === 'preliminary')
    .map((fixture) => resolveGame({ ...fixture, ...contextOf(fixture, []) }, nobody, facts));
  const standings = standingsOf(division, preliminaries, isScored ? fixtures : [], facts);

  const resolved = new Map<GameId, Game | undefined>(preliminaries.map((game) => [game.id, game]));
  const fill = (entrant: Entrant): SideTeam => {
    if (isBerth(entrant)) return standings.berths[berthKey(entrant)];
    if (!('winnerOf' in entrant || 'loserOf' in entrant)) return undefined;
    const id = 'winnerOf' in entrant ? entrant.winnerOf : entrant.loserOf;
    const outcome = [winnerOf(play(id)), loserOf(play(id))];
    const [team, opponent] = 'winnerOf' in entrant ? outcome : outcome.toReversed();
    // A team that staff kept in the final is not also in the bronze game. Its opponent is.
    const kept = fixtures
      .filter((one) => one.keptTeams && feedersOf(one).includes(id))
      .flatMap(({ keptTeams }) => [keptTeams?.home, keptTeams?.away]);
    return team && kept.includes(team) ? opponent : team;
  };
  const play = (id: GameId): Game | undefined => {
    const fixture = !resolved.has(id) && fixtures.find((one) => one.id === id);
    if (!fixture) return resolved.get(id);
    // Marked first, so that games which feed each other in a circle stay unknown.
    resolved.set(id, undefined);
    const deciding = berthsOf(fixture).flatMap((one) => gamesThatDecide(one, preliminaries, pools));
    const context = contextOf(fixture, [...new Set(deciding.map((game) => game.id))]);
    const game = resolveGame({ ...fixture, ...context }, fill, facts);
    resolved.set(id, game);
    return game;
  };
  const games = fixtures.flatMap(({ id }) => play(id) ?? []);

  const cups = isScored ? cupsOf(games.filter(isPlayoff), standings, facts) : [];
  const champion = cups[0] ? cups[0].champion : crown(standings.leader, true, facts);
  const hasTable = isScored && preliminaries.length > 0;
  return {
    day: { ...standings, division, name, format, keepsScores: isScored, hasTable, cups, champion },
    games,
  };
}

/** The games between divisions, and the exhibitions that belong to none. */
export function playUndivided(divisions: Division[], facts: DrawFacts): Game[] {
  const scored = new Set(divisions.filter(keepsScores).map(({ id }) => id));
  const isScored = (id: string): boolean =>
    facts.teams.some((team) => team.id === id && scored.has(team.division));
  return facts.draw.fixtures
    .filter(({ division }) => division === NO_DIVISION)
    .map((fixture) => {
      const takesScore = !hasGuests(fixture) && teamsOf(fixture).every(isScored);
      const context = { divisionName: '', cupName: '', hasPools: true, decidedBy: [], takesScore };
      return resolveGame({ ...fixture, ...context }, nobody, facts);
    });
}

const nobody = (): SideTeam => undefined;

function hasGuests({ home, away }: Fixture): boolean {
  return 'name' in home || 'name' in away;
}

function waitsForResults({ home, away }: Fixture): boolean {
  return [home, away].some((side) => !('team' in side || 'name' in side));
}
