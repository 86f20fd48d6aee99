import { encode } from 'uqr';

/** A QR code's dark modules as an SVG path, in a square of `size` that includes its quiet margin. */
export function qrPath(text: string): { path: string; size: number } {
  // The least error correction gives the largest modules, which scan from furthest away.
  const { data, size } = encode(text, { border: 4, ecc: 'L' });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { path: path.join(''), size };
}
