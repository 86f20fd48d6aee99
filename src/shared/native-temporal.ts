import type { Temporal as Polyfill } from 'temporal-polyfill';

/** The build puts this in the polyfill's place, since Electron has Temporal. The tests' Node may not. */
export const { Temporal } = globalThis as unknown as { Temporal: typeof Polyfill };
