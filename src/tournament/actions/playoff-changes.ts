import { describeGame, titleOf, type Game } from '../game';
import { playoffsHaveBegun } from '../game-day';
import { Refused } from '../refused';
import type { Draw, Season } from '../season';
import { dayOf, withoutResults, type Situation } from './change';

/** A playoff game with a result, into which a change would put other teams. */
interface ChangedMatchup {
  was: Game;
  now: Game;
}

/** Such a result has to go, but only once staff have seen what would change. */
export function clearChangedPlayoffs(before: Situation, after: Season, confirmed = false): Season {
  const changed = changedPlayoffs(before, after);
  if (changed.length === 0) return after;
  if (!confirmed) {
    const message = 'This changes who is in a playoff game already played, and clears its result.';
    throw new Refused(message, changed.map(describeChangedMatchup));
  }
  // An import may bring the new teams' result with it.
  const stale = changed.flatMap(({ now }) => (now.entered ? [] : now.id));
  return withoutResults(after, stale);
}

/** An edit of `rules` could reseed the playoffs with nobody there to ask, so they keep a copy. */
export function holdRulesForPlayoffs(situation: Situation): Season {
  const { season } = situation;
  if (!season.draw) return season;
  const day = dayOf(situation);
  const draw: Draw = { ...season.draw, rules: day.rules };
  if (!day.divisions.some(({ division }) => playoffsHaveBegun(day, division))) delete draw.rules;
  return { ...season, draw };
}

export function changedPlayoffs(before: Situation, after: Season): ChangedMatchup[] {
  if (!before.season.draw || !after.draw) return [];
  const { results } = after.draw;
  const { games } = dayOf({ ...before, season: after });
  return dayOf(before)
    .games.filter(({ id, stage, entered }) => stage !== 'preliminary' && entered && results[id])
    .flatMap((was) => {
      const now = games.find(({ id }) => id === was.id);
      return now && teamsIn(now) !== teamsIn(was) ? [{ was, now }] : [];
    });
}

export function describeChangedMatchup({ was, now }: ChangedMatchup): string {
  return `${titleOf(was)}: ${describeGame(was)} would become ${describeGame(now)}.`;
}

function teamsIn({ home, away }: Game): string {
  return [`${home.team}`, `${away.team}`].sort().join();
}
