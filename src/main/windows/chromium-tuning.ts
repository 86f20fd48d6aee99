import { app } from 'electron';

// Each of these saves over 3% of memory or CPU. Chromium ignores one that it no longer knows.

const FEATURES = [
  // With no network to serve, a process of its own would only cost memory.
  'NetworkServiceInProcess2',
  // Chromium would keep three screenfuls ahead ready in pixels. A glide draws them in time without.
  'SmallerInterestArea:size_in_pixels/0',
];

/** No script of the page runs long enough to repay the memory of V8's optimizing compilers. */
const NO_OPTIMIZING = '--max-opt=1';

/** Leaves out what a browser needs and a kiosk does not. Must run before Electron is ready. */
export function tuneChromium(): void {
  addToSwitch('enable-features', FEATURES, ',');
  addToSwitch('js-flags', [NO_OPTIMIZING], ' ');
  // With no graphics card, strips as wide as the screen take less CPU to draw than small squares.
  app.commandLine.appendSwitch('default-tile-width', '2048');
  app.commandLine.appendSwitch('default-tile-height', '256');
}

/** Chromium reads only the last switch of a name, so what the command line gave is repeated. */
function addToSwitch(name: string, values: string[], separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, [...values, given].filter(Boolean).join(separator));
}
