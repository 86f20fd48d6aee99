import { memo, type ReactNode } from 'react';
import { qrPath } from '../../shared/art/qr-path';

interface Props {
  text: string;
  label: string;
  className: string;
}

export const QrCode = memo(function QrCode({ text, label, className }: Props): ReactNode {
  const { path, size } = qrPath(text);
  return (
    <svg
      data-qr-code
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-2xl bg-white ${className}`}
    >
      <title>{label}</title>
      <path d={path} className="fill-night" />
    </svg>
  );
});
