import type { TimeOfDay } from '../format';
import type { Game } from '../game';
import type { GameDay } from '../game-day';
import { teamsOf, type Fixture, type TeamId } from '../pairings';
import { placePlayoffs } from '../playoffs';
import { searchRounds } from './round-search';
import type { Draw } from '../season';
import { roundsOf } from '../timetable';

/**
 * The round at which "the rest of the day" starts: the first without a score that the clock has
 * not passed. `time` is null on any other day. Undefined when every round has a score.
 */
export function firstOpenRound(day: GameDay, time: TimeOfDay | null): number | undefined {
  const open = roundsOf(day.slots).filter(
    ({ games }) => !games.some(wasPlayed) && games.some(isToPlay),
  );
  return (open.find(({ end }) => time === null || end > time) ?? open[0])?.number;
}

/**
 * The fixtures with the unplayed games spread over the sheets that stay open. A game keeps its
 * place if it was played, or if its round has begun and its sheet is still open.
 */
export function reflow(
  draw: Draw,
  day: GameDay,
  sheets: number[],
  time: TimeOfDay | null,
): Fixture[] {
  const firstRound = firstRoundNotBegun(day, time);
  const latestPlayed = Math.max(0, ...day.games.filter(wasPlayed).map(({ round }) => round));
  const stays = (game: Game): boolean => {
    if (game.status === 'waiting') return false;
    if (game.status === 'ready') return game.round < firstRound && sheets.includes(game.sheet);
    return game.round < firstRound || game.round <= latestPlayed;
  };

  const staying = day.games.filter(stays).map(({ id }) => id);
  const kept = draw.fixtures.filter(({ id }) => staying.includes(id));
  const moved = draw.fixtures.filter((fixture) => !kept.includes(fixture));
  const candidates = moved
    .filter(({ stage }) => stage === 'preliminary')
    .map((fixture) => ({ fixture, teams: teamsOf(fixture) }));
  const needs = new Map<TeamId, number>();
  for (const team of candidates.flatMap(({ teams }) => teams)) {
    needs.set(team, (needs.get(team) ?? 0) + 1);
  }
  const fixed = kept.map((fixture) => ({ ...fixture, game: { teams: teamsOf(fixture) } }));
  const rebooked = searchRounds({ candidates, needs, sheets, firstRound, fixed }).map(
    ({ game, round, sheet }) => ({ ...game.fixture, round, sheet }),
  );
  const playoffs = moved.filter(({ stage }) => stage !== 'preliminary');
  return placePlayoffs(playoffs, [...kept, ...rebooked], sheets, firstRound);
}

function firstRoundNotBegun(day: GameDay, time: TimeOfDay | null): number {
  const rounds = roundsOf(day.slots);
  const notBegun = rounds.find(
    ({ start, games }) =>
      (time === null || start > time) && !games.some(wasPlayed) && games.some(isToPlay),
  );
  return notBegun?.number ?? (rounds.at(-1)?.number ?? 0) + 1;
}

function wasPlayed({ status }: Game): boolean {
  return status === 'played';
}

function isToPlay({ status }: Game): boolean {
  return status === 'ready' || status === 'waiting';
}
