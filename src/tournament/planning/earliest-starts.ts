import type { TimeSpan } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { groupBy } from '../group-by';
import type { GameId } from '../pairings';
import { overlap, shareTeam } from './conflicts';
import { mayShareTeam, restAfter } from './spacing';

/** A game, a break or a resurfacing, at the time that it has now. */
export interface IceUse extends TimeSpan {
  /** Unset, all the ice is held. */
  sheet?: number;
  game?: Game;
  feeders?: Set<GameId>;
}

export interface MovableUse extends IceUse {
  earliest: TournamentTime;
  /** The place in the order of play. Lower goes first. */
  order: number;
}

interface PushRules {
  changeover: number;
  /** `together`: games that start together still do. `rounds`: and they wait for all before them. */
  keeps: 'sheets' | 'together' | 'rounds';
}

/**
 * The earliest start for each use of the ice that keeps their order and their sheets. Each keeps the
 * changeover or the rest that it had, and any spare time beyond that takes up the push.
 */
export function earliestStarts(
  movable: MovableUse[],
  fixed: IceUse[],
  rules: PushRules,
): Map<IceUse, TournamentTime> {
  const starts = new Map<IceUse, TournamentTime>();
  const inOrder = movable.toSorted((a, b) => a.order - b.order);
  const groups = groupBy(inOrder, (use) =>
    use.game && rules.keeps !== 'sheets' ? use.order : use,
  );
  const obstacles = fixed.toSorted((a, b) => a.start - b.start);
  let previous = -Infinity;

  for (const group of groups.values()) {
    let start = Math.max(previous, ...group.map(({ earliest }) => earliest));
    for (const use of group) {
      for (const [other, at] of starts)
        start = Math.max(start, at + lengthOf(other) + waitBetween(other, use, rules));
      for (const other of obstacles.filter((one) => one.start < use.start))
        start = Math.max(start, other.end + waitBetween(other, use, rules));
    }
    for (const other of obstacles) {
      for (const use of group) {
        const wait = waitBetween(other, use, rules);
        if (wait > -Infinity && overlap(other, { start, end: start + lengthOf(use) }))
          start = other.end + wait;
      }
    }
    for (const use of group) starts.set(use, start);
    if (rules.keeps !== 'sheets') previous = start;
  }
  return starts;
}

function lengthOf({ start, end }: IceUse): number {
  return end - start;
}

/** The least time from the end of one use to the start of the next. -Infinity if they may overlap. */
function waitBetween(first: IceUse, next: IceUse, { changeover, keeps }: PushRules): number {
  const sharesIce = !first.sheet || !next.sheet || first.sheet === next.sheet;
  if (!first.game || !next.game) return sharesIce ? 0 : -Infinity;
  const hasSameTeam =
    next.feeders?.has(first.game.id) ||
    shareTeam(first.game, next.game) ||
    mayShareTeam(first.game, next.game);
  if (!hasSameTeam && !sharesIce && keeps !== 'rounds') return -Infinity;
  const had = next.start - first.end;
  if (had < 0) return changeover;
  // A wait that only a delay has made longer is given up when that delay is taken back.
  const beforeDelay = had - (next.game.delay?.minutes ?? 0) + (first.game.delay?.minutes ?? 0);
  return Math.min(
    had,
    beforeDelay < 0 ? had : beforeDelay,
    Math.max(changeover, hasSameTeam ? restAfter(first.game) : 0),
  );
}
