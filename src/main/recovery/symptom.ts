import { cpus } from 'node:os';

export const BEAT_MS = 1000;
const BEATS_ON_A_BUSY_PC = 20;
/** With this much of one core unused, the page was not waiting for its turn. */
const SPARE_MS = 0.3 * BEAT_MS;

const idleMsOfAllCores = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/**
 * Something that is a fault once it has lasted, such as a missing answer. Time is counted in beats,
 * so that a clock change or a suspended PC cannot pass for it, and a busy PC gets more of them.
 */
export class Symptom {
  private beats = 0;
  private beatsWithTimeToSpare = 0;
  private idleMs = 0;

  constructor(private readonly readIdleMs: () => number = idleMsOfAllCores) {}

  /** Counts one more beat of it, and returns whether it is a fault by now. */
  hasLasted(beats: number): boolean {
    const idleMs = this.readIdleMs();
    if (this.beats === 0 || idleMs - this.idleMs >= SPARE_MS) this.beatsWithTimeToSpare += 1;
    this.idleMs = idleMs;
    this.beats += 1;
    return this.beatsWithTimeToSpare >= beats || this.beats >= Math.max(beats, BEATS_ON_A_BUSY_PC);
  }

  clear(): void {
    this.beats = 0;
    this.beatsWithTimeToSpare = 0;
  }
}
