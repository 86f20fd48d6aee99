import type { Command, ResultOf } from './commands';
import type { Outcome } from './outcome';
import type { Snapshot } from './snapshot';

export const channels = {
  getSnapshot: 'kiosk:get-snapshot',
  subscribe: 'kiosk:snapshot',
  send: 'kiosk:command',
} as const satisfies Record<keyof Bridge, string>;

/** All that the page can ask of the main process. The preload exposes it as `window.kiosk`. */
export interface Bridge {
  getSnapshot(): Promise<Snapshot>;
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
  send<Sent extends Command>(command: Sent): Promise<Outcome<ResultOf<Sent>>>;
}
