import type { LoopTiming } from '../../../shared/content';
import { restSeconds, type StopContents } from './rest-time';

const RECURS_WITHIN_SECONDS = 60;

export interface OrderedStop extends StopContents {
  /** The loop skips it, but a visitor can still go there. */
  isOnRequest: boolean;
  /** The loop comes back to it at least once a minute, and then goes on where it left off. */
  recurs: boolean;
  /** It recurs on every other return only, so within two minutes. */
  alternates: boolean;
}

interface LapPosition {
  /** The last stop shown that does not recur. */
  leftOff: number;
  /** From the last arrival at the recurring section to the arrival at this stop. */
  seconds: number;
  /** How often the loop has gone back to the recurring section. */
  returns: number;
}

export const LAP_START: LapPosition = { leftOff: -1, seconds: 0, returns: 0 };

/** Where the loop goes after its rest at `index`. */
export function nextStop(
  stops: OrderedStop[],
  index: number,
  position: LapPosition,
  timing: LoopTiming,
): { index: number; position: LapPosition } {
  const isSkipped = (stop: OrderedStop): boolean =>
    stop.isOnRequest || (stop.alternates && position.returns % 2 === 1);
  const after = (from: number, recurs: boolean): number | undefined => {
    const found = stops.findIndex(
      (stop, at) => at > from && !isSkipped(stop) && stop.recurs === recurs,
    );
    return found < 0 ? undefined : found;
  };
  const secondsAt = (at: number): number =>
    stops[at] ? restSeconds(stops[at], timing) + timing.glideSeconds : 0;
  const seconds = position.seconds + secondsAt(index);

  if (stops[index]?.recurs) {
    const { leftOff } = position;
    const next = after(index, true) ?? after(leftOff, false) ?? after(-1, false) ?? after(-1, true);
    return { index: next ?? 0, position: { ...position, seconds } };
  }

  const [next, recurring] = [after(index, false), after(-1, true)];
  const isDue = next === undefined || seconds + secondsAt(next) > RECURS_WITHIN_SECONDS;
  return isDue && recurring !== undefined
    ? { index: recurring, position: { leftOff: index, seconds: 0, returns: position.returns + 1 } }
    : { index: next ?? after(-1, false) ?? 0, position: { ...position, leftOff: index, seconds } };
}
