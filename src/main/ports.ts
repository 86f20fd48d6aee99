import type { Instant } from '../tournament/calendar';

// What the store needs from outside, as arguments, so that it runs and is tested without Electron.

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
  drawPicture(drawing: Drawing): Promise<Picture>;
}

export interface Drawing {
  /** An image in any format that a browser shows. */
  dataUrl: string;
  /** In pixels. Only an SVG is ever enlarged to it. */
  longestSide: number;
  format: 'webp' | 'jpeg' | 'png';
}

export interface Picture extends Pick<Drawing, 'format'> {
  bytes: Uint8Array;
  width: number;
  height: number;
  /** It would not show on white. */
  isPale: boolean;
}
