import type { Situation } from '../actions/change';
import { isolated } from '../names';
import { isPlayoff } from '../pairings';
import { spanOf } from '../planning/bookings';
import { overlap } from '../planning/conflicts';
import { askStaff, type Answers } from '../questions';
import type { GameEntry } from './entries';

/**
 * A side that is put into a game may be playing another at that time. Staff can then give its place
 * to the side that it replaces, since two separate edits would push the other game back in between.
 */
export function withSidesSwapped(
  { time }: Situation,
  edited: GameEntry,
  games: GameEntry[],
  answers: Answers,
): GameEntry[] {
  const old = games.find(({ id }) => id === edited.id);
  if (!old || old.start !== edited.start) return games;
  const [were, are] = [old, edited].map(({ home, away }) => [home, away]) as [string[], string[]];
  const leaving = were.filter((side) => !are.includes(side));
  const substitutes = new Map(
    are.filter((side) => !were.includes(side)).map((side, index) => [side, leaving[index] ?? side]),
  );
  const isInTheWay = (game: GameEntry): boolean =>
    game !== old &&
    overlap(spanOf(game), spanOf(edited)) &&
    (isPlayoff(game) ? isPlayoff(old) && game.division === old.division : !isPlayoff(old)) &&
    [game.home, game.away].some((side) => substitutes.has(side));
  const swapped = (game: GameEntry): GameEntry => ({
    ...game,
    home: substitutes.get(game.home) ?? game.home,
    away: substitutes.get(game.away) ?? game.away,
    countsOnlyFor: '',
  });
  const others = games.filter(isInTheWay);
  if (others.length === 0) return games;

  const nameOf = ({ home, away }: GameEntry): string => `${isolated(home)} vs ${isolated(away)}`;
  const choice = askStaff(answers, {
    heading: 'That side has another game at the same time.',
    lines: others.map((game) => `With a swap, ${nameOf(game)} becomes ${nameOf(swapped(game))}.`),
    choices: {
      ...(others.every(({ start }) => start > time) && { push: 'Push the other game back' }),
      swap: 'Swap them',
    },
  });
  return choice === 'swap' ? games.map((game) => (isInTheWay(game) ? swapped(game) : game)) : games;
}
