import type { LoopTiming } from '../../../shared/content';
import { restSeconds, type StopContents } from './rest-time';

export interface OrderedStop extends StopContents {
  /** The loop skips this stop, but a visitor can still go there. */
  isOnRequest: boolean;
  /** The loop comes back to this stop within so many seconds, and then goes on where it left off. */
  recursWithin?: number;
}

interface LapPosition {
  /** The last stop shown that does not recur. */
  leftOff: number;
  /** From the last arrival at the first recurring stop to the arrival at this stop. */
  seconds: number;
}

export const LAP_START: LapPosition = { leftOff: -1, seconds: 0 };

/**
 * Where the loop goes after its rest at `index`. The recurring stops are shown together, and then
 * as many of the others as fit before those are due again, but at least one.
 */
export function nextStop(
  stops: OrderedStop[],
  index: number,
  position: LapPosition,
  timing: LoopTiming,
): { index: number; position: LapPosition } {
  const after = (from: number, recurs: boolean): number | undefined => {
    const found = stops.findIndex(
      (stop, at) => at > from && !stop.isOnRequest && Boolean(stop.recursWithin) === recurs,
    );
    return found < 0 ? undefined : found;
  };
  const secondsAt = (at: number): number =>
    stops[at] ? restSeconds(stops[at], timing) + timing.glideSeconds : 0;
  const seconds = position.seconds + secondsAt(index);

  if (stops[index]?.recursWithin) {
    const { leftOff } = position;
    const next = after(index, true) ?? after(leftOff, false) ?? after(-1, false) ?? after(-1, true);
    return { index: next ?? 0, position: { leftOff, seconds } };
  }

  const [next, recurring] = [after(index, false), after(-1, true)];
  const limit = Math.min(...stops.map(({ recursWithin }) => recursWithin ?? Infinity));
  const isDue = next === undefined || seconds + secondsAt(next) > limit;
  return isDue && recurring !== undefined
    ? { index: recurring, position: { leftOff: index, seconds: 0 } }
    : { index: next ?? after(-1, false) ?? 0, position: { leftOff: index, seconds } };
}
