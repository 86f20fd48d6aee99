import { stampOf } from './read-file';

const TICK_MS = 250;
/** Polling uses half the idle CPU. */
const SETTLED_TICK_MS = 500;
const TICKS_IN_A_SECOND = 4;

/**
 * Calls `settle` once the files have changed and then stayed the same for a tick. While it returns
 * false it is called again, with `hasWaited` true once they have stayed the same for a second.
 * Returns a function that stops watching.
 *
 * The files are polled because stat, unlike fs.watch, sees through saves by renaming, links, network drives,
 * and a folder that is deleted and made again.
 */
export function watchFiles(
  paths: () => string[],
  settle: (hasWaited: boolean) => boolean,
): () => void {
  // This differs from every real stamp, so a change from before the watch began is not missed.
  let stamps = '';
  let stillTicks = 0;
  let isSettled = false;
  // An earlier first reading would compete with the first paint.
  let timer = setTimeout(tick, SETTLED_TICK_MS).unref();

  function tick(): void {
    const now = paths().map(stampOf).join();
    if (now !== stamps) {
      [stamps, stillTicks, isSettled] = [now, 0, false];
    } else if (!isSettled) {
      stillTicks += 1;
      isSettled = settle(stillTicks >= TICKS_IN_A_SECOND);
    }
    timer = setTimeout(tick, isSettled ? SETTLED_TICK_MS : TICK_MS).unref();
  }

  return () => clearTimeout(timer);
}
