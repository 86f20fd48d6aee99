import { app } from 'electron';

const FEATURES = [
  // With no network to serve, a process of its own would only cost memory and start-up time.
  'NetworkServiceInProcess2',
  // Chromium would keep three screenfuls ahead ready in pixels. A glide draws them in time without.
  'SmallerInterestArea:size_in_pixels/0',
];

/** No script of the page runs long enough to repay the memory of V8's optimizing compilers. */
const NO_OPTIMIZING = '--max-opt=1';

/** Leaves out what a browser needs and a kiosk does not. Must run before Electron is ready. */
export function economize(): void {
  addToSwitch('enable-features', FEATURES, ',');
  addToSwitch('js-flags', [NO_OPTIMIZING], ' ');
  // With no graphics card, strips as wide as the screen cost a fifth less to draw than small squares.
  app.commandLine.appendSwitch('default-tile-width', '2048');
  app.commandLine.appendSwitch('default-tile-height', '256');
}

/** Chromium reads only the last switch of a name, so what the command line gave is repeated. */
function addToSwitch(name: string, values: string[], separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, [...values, given].filter(Boolean).join(separator));
}
