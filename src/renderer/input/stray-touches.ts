/** The last stray input that counts holds the loop for one idle time more, which makes three. */
export const PATIENCE_IDLES = 2;
const SAME_SPOT_PX = 30;
const TAPPING_AGAIN_MS = 1000;

/** A spot on the glass, or a key's code. */
export type Source = { x: number; y: number } | string;

interface Run {
  first: number;
  last: number;
}

/**
 * Tells a visitor's first touch from water. Both do nothing, but water keeps it up: a run of such
 * input, with never an idle time between, stops counting after a while.
 */
export class Strays {
  private runs: (Run & { source: Source })[] = [];
  /** From all sources together, such as falling snow. */
  private anywhere: Run | undefined;

  constructor(private readonly idleMs: () => number) {}

  /** Takes an input that did nothing, and returns whether it may still be a person's. */
  add(source: Source, now: number): boolean {
    this.runs = this.runs.filter((run) => this.goesOn(run, now));
    const run = this.runFrom(source, now);
    const isTappingAgain = run !== undefined && now - run.last < TAPPING_AGAIN_MS;
    if (run) run.last = now;
    else this.runs.push({ source, first: now, last: now });
    // A known drip is left out of the rest, so that a visitor's touch beside it is a first one.
    if (run && this.isTooLong(run, now)) return false;

    const first = this.anywhere && this.goesOn(this.anywhere, now) ? this.anywhere.first : now;
    this.anywhere = { first, last: now };
    return isTappingAgain || !this.isTooLong(this.anywhere, now);
  }

  /** Input did something, so a person is here. The drips that are known stay known. */
  personSeen(): void {
    this.anywhere = undefined;
  }

  /** Whether stray input has lately come from there. */
  suspects(source: Source, now: number): boolean {
    return this.runFrom(source, now) !== undefined;
  }

  /** Whether it has come from there for too long to be a person's. */
  isDrip(source: Source, now: number): boolean {
    const run = this.runFrom(source, now);
    return run !== undefined && this.isTooLong(run, now);
  }

  private runFrom(source: Source, now: number): Run | undefined {
    return this.runs.find((run) => this.goesOn(run, now) && isSame(run.source, source));
  }

  private goesOn({ last }: Run, now: number): boolean {
    return now - last < this.idleMs();
  }

  private isTooLong({ first }: Run, now: number): boolean {
    return now - first >= PATIENCE_IDLES * this.idleMs();
  }
}

function isSame(a: Source, b: Source): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;
}
