/** Stray input is ignored after this many idle times. The loop resumes one idle time later. */
export const STRAY_LIMIT_IDLES = 2;
const SAME_SPOT_PX = 30;
const TAPPING_AGAIN_MS = 1000;

/** A spot on the glass, or a key's code. */
export type InputSource = { x: number; y: number } | string;

interface StrayRun {
  first: number;
  last: number;
}

/**
 * Tells a visitor's first touch from dripping water. Neither presses a control, but water keeps
 * coming: stray input that repeats with no gap of an idle time is ignored after a while.
 */
export class StrayInputFilter {
  private runs: (StrayRun & { source: InputSource })[] = [];
  /** From all sources together, such as falling snow. */
  private anywhere: StrayRun | undefined;

  constructor(private readonly idleMs: () => number) {}

  /** Takes an input that did nothing, and returns whether it may still be a person's. */
  add(source: InputSource, now: number): boolean {
    this.runs = this.runs.filter((run) => this.isOngoing(run, now));
    const run = this.runFrom(source, now);
    const isTappingAgain = run !== undefined && now - run.last < TAPPING_AGAIN_MS;
    if (run) run.last = now;
    else this.runs.push({ source, first: now, last: now });
    // A known drip does not extend `anywhere`, so a visitor's touch elsewhere still counts.
    if (run && this.isTooLong(run, now)) return false;

    const first = this.anywhere && this.isOngoing(this.anywhere, now) ? this.anywhere.first : now;
    this.anywhere = { first, last: now };
    return isTappingAgain || !this.isTooLong(this.anywhere, now);
  }

  /** Input did something, so a person is here. The drips that are known stay known. */
  personSeen(): void {
    this.anywhere = undefined;
  }

  /** Whether stray input has lately come from there. */
  hasRecentStray(source: InputSource, now: number): boolean {
    return this.runFrom(source, now) !== undefined;
  }

  /** Whether it has come from there for too long to be a person's. */
  isDrip(source: InputSource, now: number): boolean {
    const run = this.runFrom(source, now);
    return run !== undefined && this.isTooLong(run, now);
  }

  private runFrom(source: InputSource, now: number): StrayRun | undefined {
    return this.runs.find((run) => this.isOngoing(run, now) && isSameSource(run.source, source));
  }

  private isOngoing({ last }: StrayRun, now: number): boolean {
    return now - last < this.idleMs();
  }

  private isTooLong({ first }: StrayRun, now: number): boolean {
    return now - first >= STRAY_LIMIT_IDLES * this.idleMs();
  }
}

function isSameSource(a: InputSource, b: InputSource): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;
}
