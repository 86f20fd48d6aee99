import type { ImageToDraw, DrawnImage } from '../shared/drawn-image';
import type { Instant } from '../tournament/calendar';

// The store is given these as arguments, so that it runs and is tested without Electron.

export interface Clock {
  now(): Instant;
  /** How far a rehearsal's clock is ahead of the machine's. */
  offsetMs: number;
}

export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

export interface Host {
  quit(): void;
  renderPdf(html: string): Promise<Uint8Array>;
}

export interface Canvas {
  drawImage(drawing: ImageToDraw): Promise<DrawnImage>;
}
