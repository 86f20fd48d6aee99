import { FaultTimer } from './fault-timer';

/** Each frame wakes the graphics process, so one is not asked for on every beat. */
const BEATS_BETWEEN_FRAMES = 3;
/** One late beat is normal after a suspend, before the loop's timer has fired. */
const BEATS_LATE = 2;
const MOST_DOUBLINGS = 7;

interface WatchedPage {
  /** Resolves when the page next gets to draw. */
  nextFrame(): Promise<unknown>;
  report(trouble: string): void;
  restartGraphics(): void;
  /** With a trouble, it is logged. */
  reload(trouble?: string): void;
  /** Whether the page's own process is using the CPU. */
  isWorking(): boolean;
  /** Reloads it in a new process. */
  abandonProcess(trouble: string): void;
}

/** Watches a page that still answers, for frames that do not come and a loop that does not move. */
export class FrameWatchdog {
  private awaited: Promise<unknown> | undefined;
  private beatsToNextFrame = 0;
  private lateBeats = 0;
  private recoveryTries = 0;

  constructor(
    private readonly page: WatchedPage,
    private readonly noFrames = new FaultTimer(),
  ) {}

  /** Called on each beat that the page has answered. `patience` is in beats. */
  beat(isLoopLate: boolean, patience: number): void {
    if (this.awaited) {
      // A desktop may withhold frames from a window that it hides, so try less often each time.
      const beats = patience * 2 ** Math.min(this.recoveryTries, MOST_DOUBLINGS);
      if (this.noFrames.hasLasted(beats)) this.recover();
      return;
    }
    this.lateBeats = isLoopLate ? this.lateBeats + 1 : 0;
    if (this.lateBeats >= BEATS_LATE) return this.page.reload('stopped looping');
    this.beatsToNextFrame -= 1;
    if (isLoopLate || this.beatsToNextFrame <= 0) this.awaitFrame();
  }

  /** For a page that has been loaded again. */
  restart(): void {
    this.awaited = undefined;
    this.beatsToNextFrame = 0;
    this.lateBeats = 0;
    this.noFrames.clear();
  }

  private awaitFrame(): void {
    const frame = this.page.nextFrame().then(
      () => {
        if (this.awaited !== frame) return;
        this.awaited = undefined;
        this.recoveryTries = 0;
        this.noFrames.clear();
      },
      () => undefined,
    );
    this.awaited = frame;
    this.beatsToNextFrame = BEATS_BETWEEN_FRAMES;
  }

  private recover(): void {
    this.noFrames.clear();
    this.lateBeats = 0;
    // The page is stuck on something that it draws, so the graphics process is not the cause.
    if (this.page.isWorking()) return this.page.abandonProcess('stopped drawing');
    if (this.recoveryTries === 0) this.page.report('stopped drawing');
    // The graphics first, because that keeps what staff have typed.
    if (this.recoveryTries % 2 === 0) this.page.restartGraphics();
    else this.page.reload();
    this.recoveryTries += 1;
  }
}
