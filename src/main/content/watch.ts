import { stampOf } from './disk';

const TICK_MS = 250;
const TICKS_WHEN_IN_DOUBT = 4;

/**
 * Calls `settle` once the files have changed and then stood still for a moment. While it returns
 * false it is called again, with `hasWaited` true once they have stood still for a second.
 * Returns a function that stops watching.
 *
 * A few stat calls a second cost next to nothing. Unlike fs.watch, they see through saves by
 * renaming, links, network drives, and a folder that is deleted and made again.
 */
export function watchFiles(
  paths: () => string[],
  settle: (hasWaited: boolean) => boolean,
): () => void {
  // This differs from every real stamp, so a change from before the watch began is not missed.
  let stamps = '';
  let stillTicks = 0;
  let isSettled = false;

  const timer = setInterval(() => {
    const now = paths().map(stampOf).join();
    if (now !== stamps) {
      [stamps, stillTicks, isSettled] = [now, 0, false];
    } else if (!isSettled) {
      stillTicks += 1;
      isSettled = settle(stillTicks >= TICKS_WHEN_IN_DOUBT);
    }
  }, TICK_MS).unref();
  return () => clearInterval(timer);
}
