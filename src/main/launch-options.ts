import type { RehearsalStart } from './clock';

/** The flags that say how the kiosk or Setup opens. */
export interface LaunchOptions {
  dataDir: string;
  /** Where a rehearsal's clock starts. */
  now?: RehearsalStart;
  demo?: boolean;
  windowed?: boolean;
  route?: string;
}
