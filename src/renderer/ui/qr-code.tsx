import { memo, type ReactNode } from 'react';
import { encode } from 'uqr';

interface Props {
  text: string;
  label: string;
  className: string;
}

export const QrCode = memo(function QrCode({ text, label, className }: Props): ReactNode {
  // A code on a screen cannot get damaged, and the least error correction gives the largest modules.
  const { data, size } = encode(text, { border: 4, ecc: 'L' });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-2xl bg-white ${className}`}
    >
      <title>{label}</title>
      <path d={path.join('')} className="fill-night" />
    </svg>
  );
});
