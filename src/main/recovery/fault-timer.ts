import { cpus } from 'node:os';

export const BEAT_MS = 1000;
const BEATS_ON_A_BUSY_PC = 20;
/** With this much idle CPU in a beat, the page was not just starved of CPU. */
const SPARE_MS = 0.3 * BEAT_MS;

const idleMsOfAllCores = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/**
 * Times a condition that is a fault only if it lasts, such as a missing answer. It counts heartbeats,
 * so a clock change or a suspend adds no time. A PC with no idle CPU is allowed more of them.
 */
export class FaultTimer {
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
