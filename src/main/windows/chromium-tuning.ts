import { app } from 'electron';

// Each switch below saves over 3% of memory or CPU. Chromium ignores one that it no longer knows.

const FEATURES = [
  // The pages use no network, so a separate network process would only cost memory.
  'NetworkServiceInProcess2',
  // Chromium would keep three screenfuls ahead ready in pixels. A glide is drawn in time without them.
  'SmallerInterestArea:size_in_pixels/0',
];

/** No script of the page runs long enough to repay the memory of V8's optimizing compilers. */
const NO_OPTIMIZING = '--max-opt=1';
/** V8 collects garbage sooner. Game day renders the page anew each minute, so its heap would grow. */
const SMALL_HEAP = '--optimize-for-size';

/** Leaves out what a browser needs and a kiosk does not. Must run before Electron is ready. */
export function tuneChromium(): void {
  addToSwitch('enable-features', FEATURES, ',');
  addToSwitch('js-flags', [NO_OPTIMIZING, SMALL_HEAP], ' ');
  // With no graphics card, strips as wide as the screen take less CPU to draw than small squares.
  app.commandLine.appendSwitch('default-tile-width', '2048');
  app.commandLine.appendSwitch('default-tile-height', '256');
}

/** Chromium reads only the last switch of a name, so what the command line gave is repeated. */
function addToSwitch(name: string, values: string[], separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, [...values, given].filter(Boolean).join(separator));
}
