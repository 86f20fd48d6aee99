import { isOver, stateAt } from '../game-state';
import { replan } from '../planning/replan';
import type { Answers } from '../questions';
import type { Season } from '../season';
import { askWhichGamesWere, wordsForPlayed } from './ask-which';
import { dayOf, publishedDraw, type Situation } from './change';
import { withDivisionsEnded, withFinishedSaid } from './end-play';

/**
 * A held-up game does not count as played just because its teams have become known. Staff say
 * that it was, or else it gets a new time.
 */
export function withHeldUpGamesFreed(before: Situation, season: Season, answers: Answers): Season {
  const { time } = before;
  const after = { ...before, season };
  const day = dayOf(after);
  const heldUp = dayOf(before).games.filter((game) => stateAt(game, time) === 'awaiting-teams');
  const freed = day.games.filter(
    (game) =>
      ['on-ice', 'awaiting-score'].includes(stateAt(game, time)) &&
      heldUp.some(({ id }) => id === game.id),
  );
  const isTooLate = isOver(day, time);
  const played = askWhichGamesWere(
    after,
    freed,
    {
      verb: 'played',
      why: 'The teams were not known until now.',
      choices: (own) => ({
        were: wordsForPlayed(own, time),
        'were-not': isTooLate
          ? 'No, decide it on the standings'
          : `No, give ${own.length === 1 ? 'it a new time' : 'them new times'}`,
      }),
    },
    answers,
  );
  const unplayed = freed.filter((game) => !played.includes(game));
  if (unplayed.length === 0) return season;

  if (isTooLate) {
    const divisions = [...new Set(unplayed.map(({ division }) => division))];
    const known = {
      finished: played.map(({ id }) => id),
      unfinished: unplayed.map(({ id }) => id),
    };
    const draw = withFinishedSaid(after, divisions, answers, known);
    return { ...season, draw: withDivisionsEnded(draw, divisions) };
  }
  const stopped = unplayed.map(({ id }) => id);
  return { ...season, draw: replan(publishedDraw(season), day, { time, aim: 'stay', stopped }) };
}
