import type { Ground } from './art/ground';

export interface ImageToDraw {
  /** An image in any format that a browser shows. */
  bytes: Uint8Array;
  isSvg: boolean;
  /** In pixels. Only an SVG is ever enlarged to it. */
  longestSide: number;
  format: 'webp' | 'jpeg' | 'png';
}

export interface DrawnImage extends Pick<ImageToDraw, 'format'>, Ground {
  bytes: Uint8Array;
  width: number;
  height: number;
}
