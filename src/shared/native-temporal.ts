import type { Temporal as Polyfill } from 'temporal-polyfill';

// The build puts this in the polyfill's place, since Electron has Temporal. The tests' Node may not.
// Some builds of Electron have left it out, so main and the page load the polyfill if it is missing.
export const Temporal = new Proxy({} as typeof Polyfill, {
  get: (_empty, name: keyof typeof Polyfill) =>
    (globalThis as unknown as { Temporal: typeof Polyfill }).Temporal[name],
});
