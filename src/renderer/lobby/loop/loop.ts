import type { LoopTiming } from '../../../shared/content';
import type { CancelMotion, Motion } from './motion';
import { nextStop, LAP_START } from './next-stop';
import { restSeconds } from './rest-time';
import type { Stop } from './stops';

export interface LoopState {
  stops: Stop[];
  /** The stop that is on screen, or on its way there. */
  index: number;
  /** Held: stopped until the idle time has passed. Paused: stopped by Pause or Space. */
  mode: 'playing' | 'held' | 'paused';
  /** How often the loop has moved. The sponsors take turns by this count. */
  moves: number;
}

/** A pause by touch ends after this many idle times, since whoever asked for it has left. */
const TOUCH_PAUSE_IDLES = 10;

/** The share of a glide's time that a fade to or from a table takes, since someone is waiting to read it. */
const QUICK_FADE = 0.5;

/** Allows for a slow PC's last frame or a delayed timer. */
const LATE_AFTER_MS = 3000;

/** Moves between the stops, and waits for visitors. The loop uses only timers, since the date may jump. */
export class Loop {
  private state: LoopState = { stops: [], index: 0, mode: 'playing', moves: 0 };
  private readonly listeners = new Set<() => void>();
  private cancelMove: CancelMotion | undefined;
  /** The timer of the rest while playing, and of the idle time otherwise. */
  private cancelTimer: CancelMotion | undefined;
  /** When the rest, the idle time or the movement should be over. */
  private dueAt = Infinity;
  private pauseIdles = Infinity;
  private position = LAP_START;
  /** The scroll position before a new layout, which may have moved or clamped it. */
  private lastScrollY = 0;

  constructor(
    private timing: LoopTiming,
    private readonly motion: Motion,
  ) {}

  readonly getState = (): LoopState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Main's watchdog asks this, and reloads a page whose loop has stopped. */
  readonly isLate = (): boolean => performance.now() > this.dueAt + LATE_AFTER_MS;

  setTiming(timing: LoopTiming): void {
    if (JSON.stringify(timing) === JSON.stringify(this.timing)) return;
    this.timing = timing;
    if (!this.cancelMove) this.startTimer();
  }

  /** Takes a new layout. The same screenful stays on screen, and its timer keeps running. */
  setStops(stops: Stop[]): void {
    const before = this.state.stops[this.state.index];
    const sameScreenful = stops.findLastIndex(
      ({ screenful, page }) => screenful === before?.screenful && page <= before.page,
    );
    const index = sameScreenful >= 0 ? sameScreenful : Math.min(this.state.index, stops.length - 1);
    const visitorsOffset =
      before && this.state.mode !== 'playing' ? this.lastScrollY - before.top : 0;
    this.update({ stops, index: Math.max(index, 0) });
    if (!this.cancelMove) this.motion.cutTo(this.targetTop() + visitorsOffset);
    if (!before) this.startTimer();
  }

  /** A touch, wheel or key: stops the loop until the visitor has been idle for a while. */
  hold({ stopMoving }: { stopMoving: boolean }): void {
    if (stopMoving) this.stopMoving();
    // However long the visitor stays, a recurring section is due when they leave.
    this.position = { ...this.position, seconds: Infinity };
    if (this.state.mode === 'playing') this.update({ mode: 'held' });
    this.startTimer();
  }

  pause(until: 'resumed' | 'abandoned'): void {
    this.pauseIdles = until === 'resumed' ? Infinity : TOUCH_PAUSE_IDLES;
    this.update({ mode: 'paused' });
    this.startTimer();
  }

  resume(): void {
    this.update({ mode: 'playing' });
    this.goTo(this.state.index);
  }

  step(by: 1 | -1): void {
    const { stops, index } = this.state;
    this.moveOn((index + by + stops.length) % stops.length || 0);
  }

  /** Goes to the section's first screenful that matters now, or else to its first of all. */
  jumpTo(section: string): void {
    const { stops } = this.state;
    const own = stops.filter((stop) => stop.section === section);
    const first = own.find((stop) => !stop.isSecondary) ?? own[0];
    if (first) this.goTo(stops.indexOf(first));
  }

  /** Goes to the section's screenful that contains these words, or else to its first. */
  jumpToWords(section: string, words: string): void {
    const { stops, index } = this.state;
    const stop = stops.find(
      (each) => each.section === section && words && each.screenful.textContent.includes(words),
    );
    if (stop && stop !== stops[index]) this.goTo(stops.indexOf(stop));
    else if (!stop && stops[index]?.section !== section) this.jumpTo(section);
  }

  /** Updates the index while a visitor scrolls by hand. */
  followScroll(): void {
    this.lastScrollY = this.motion.scrollTop();
    if (this.cancelMove || this.state.mode === 'playing') return;
    const distances = this.state.stops.map(({ top }) => Math.abs(top - this.lastScrollY));
    const index = distances.indexOf(Math.min(...distances));
    if (index >= 0 && index !== this.state.index) this.update({ index });
  }

  dispose(): void {
    this.stopMoving();
    this.cancelTimer?.();
  }

  private moveOn(index: number): void {
    const ends = [this.state.stops[this.state.index], this.state.stops[index]];
    const searched = ends.filter((stop) => stop?.seconds).length;
    const isNear = Math.abs(index - this.state.index) <= 1;
    // Screenfuls that are searched follow each other in place, like the pages of a departure board.
    const isPageTurn = searched === 2 && ends[0]?.screenful !== ends[1]?.screenful;
    if (isNear && !isPageTurn) this.goTo(index);
    else this.goTo(index, 'crossFade', searched > 0 ? QUICK_FADE : 1);
  }

  private goTo(index: number, move: 'glide' | 'crossFade' = 'glide', share = 1): void {
    const ms = this.timing.glideSeconds * 1000 * share;
    this.dispose();
    this.update({ index, moves: this.state.moves + 1 });
    this.dueAt = performance.now() + ms;
    this.cancelMove = this.motion[move](
      () => this.targetTop(),
      ms,
      () => {
        this.cancelMove = undefined;
        // The scroll event comes a frame later, and a new layout may come before it.
        this.lastScrollY = this.targetTop();
        this.startTimer();
      },
    );
  }

  private stopMoving(): void {
    this.cancelMove?.();
    this.cancelMove = undefined;
  }

  private targetTop(): number {
    return this.state.stops[this.state.index]?.top ?? 0;
  }

  private startTimer(): void {
    this.cancelTimer?.();
    const { stops, index, mode } = this.state;
    const stop = stops[index];
    this.dueAt = Infinity;
    if (!stop) return;
    const seconds =
      mode === 'playing'
        ? restSeconds(stop, this.timing)
        : this.timing.idleSeconds * (mode === 'paused' ? this.pauseIdles : 1);
    if (seconds === Infinity) return;
    this.dueAt = performance.now() + seconds * 1000;
    this.cancelTimer = this.motion.after(seconds * 1000, () => this.playOn());
  }

  /** Moves on after a rest, and also when the idle time ends, since this screenful was shown for all of it. */
  private playOn(): void {
    if (this.state.mode !== 'playing') this.update({ mode: 'playing' });
    const next = nextStop(this.state.stops, this.state.index, this.position, this.timing);
    this.position = next.position;
    this.moveOn(next.index);
  }

  private update(change: Partial<LoopState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
