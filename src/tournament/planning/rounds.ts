import type { Division } from '../division';
import { feedersOf, isMedalGame, stages, type Pairing, type Pool, type TeamId } from '../pairings';
import { everyMeetingIn, teamsWithExtraGame, type Meeting } from './meetings';
import { searchRounds } from './round-search';

/** The games that start together. A round with none is a rest for everyone. */
export type PlannedRound = (Meeting | Pairing)[];

/** Where no team plays two rounds in a row. */
export type Rest = 'everywhere' | 'in the preliminaries' | 'nowhere';

const USUAL_GAMES = 3;

/**
 * Four pools of four on three sheets, as the tournament has always published it: no rest is
 * shorter than one round or longer than two. Teams are numbered through the pools in order.
 */
const FULL_DAY = [
  '7-8 9-10 11-12',
  '1-3 2-4 14-15',
  '5-8 6-7 13-16',
  '2-3 9-12 10-11',
  '1-4 13-15 14-16',
  '5-7 6-8 9-11',
  '1-2 3-4 10-12',
  '5-6 13-14 15-16',
];

/** Puts these very games into as few rounds as it can. */
export function preliminaryRounds(meetings: Meeting[], sheets: number, rest: Rest): Meeting[][] {
  const needs = new Map<TeamId, number>();
  for (const team of meetings.flatMap(({ teams }) => teams))
    needs.set(team, (needs.get(team) ?? 0) + 1);
  const mustRest = rest !== 'nowhere';
  // With many games to choose from, the first attempts already fill every round.
  const attempts = Math.min(30, Math.ceil(600 / meetings.length));
  return searchRounds({ candidates: meetings, needs, sheets, mustRest, attempts });
}

/** Whether a field is small enough for the search to choose the opponents as well as the order. */
export function isSmallField(pools: Pool[], divisions: Division[]): boolean {
  const teamsIn = ({ id }: Division): number =>
    pools.flatMap(({ division, teams }) => (division === id ? teams : [])).length;
  return (
    divisions.length <= 2 &&
    pools.every(({ teams }) => teams.length > USUAL_GAMES) &&
    divisions.every((one) => one.games === USUAL_GAMES && !one.start && teamsIn(one) <= 12)
  );
}

/** All preliminary games of a small field. The first release's logs need the same rounds from it. */
export function smallFieldRounds(pools: Pool[], sheets: number, rest: Rest): Meeting[][] {
  const candidates = pools.flatMap(everyMeetingIn);
  const mustRest = rest !== 'nowhere';
  if (sheets === 3 && pools.length === 4 && pools.every(({ teams }) => teams.length === 4)) {
    const teams = pools.flatMap((pool) => pool.teams);
    const numbersOf = (game: Meeting): string =>
      game.teams.map((team) => teams.indexOf(team) + 1).join('-');
    return FULL_DAY.map((line) =>
      line.split(' ').flatMap((pair) => candidates.filter((game) => numbersOf(game) === pair)),
    );
  }
  const needs = new Map<TeamId, number>();
  for (const pool of pools) {
    const extras = teamsWithExtraGame([pool], USUAL_GAMES);
    for (const team of pool.teams) needs.set(team, USUAL_GAMES + Number(extras.includes(team)));
  }
  return searchRounds({ candidates, needs, sheets, mustRest, attempts: 300 });
}

/** Adds the playoff games, each after all that feeds it. The finals come last, together. */
export function withPlayoffs(
  preliminaries: Meeting[][],
  playoffs: Pairing[],
  sheets: number,
  rest: Rest,
): PlannedRound[] {
  const rounds: PlannedRound[] = [...preliminaries];
  const roundOf = new Map<string, number>();
  const gap = rest === 'everywhere' ? 1 : 0;
  const lastPreliminary = ({ division }: Pairing): number =>
    preliminaries.findLastIndex((round) => round.some((game) => game.division === division));
  const fedBy = (game: Pairing): number =>
    Math.max(-1, ...feedersOf(game).map((id) => roundOf.get(id) ?? Infinity));
  const isReady = (game: Pairing): boolean => {
    const last = Math.max(fedBy(game), lastPreliminary(game));
    return last < 0 || last + gap < rounds.length;
  };

  for (let waiting = playoffs; waiting.length > 0;) {
    const isClosing = waiting.every((game) => isMedalGame(game) && isReady(game));
    const round = waiting
      .filter((game) => isReady(game) && (game.stage !== 'final' || isClosing))
      .sort(
        (a, b) =>
          stages.indexOf(a.stage) - stages.indexOf(b.stage) ||
          // The first cup's final is the last game.
          (a.stage === 'final' ? (b.cup ?? 0) - (a.cup ?? 0) : 0) ||
          // Whoever has rested longest goes first, which keeps back-to-back games few.
          fedBy(a) - fedBy(b),
      )
      .slice(0, sheets);
    for (const { id } of round) roundOf.set(id, rounds.length);
    rounds.push(round);
    waiting = waiting.filter((game) => !round.includes(game));
  }
  return rounds;
}
