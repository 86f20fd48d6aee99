import type { ReactNode } from 'react';
import type { QrLink } from '../../shared/wording/qr-links';
import { QrCode } from './qr-code';

/** A QR code over what scanning it does, or nothing. `className` gives the width. */
export function CaptionedCode(props: { code: QrLink | undefined; className: string }): ReactNode {
  const { code, className } = props;
  if (!code) return null;
  return (
    <figure className={`flex shrink-0 flex-col gap-2 text-center ${className}`}>
      <QrCode text={code.text} label={`QR code: ${code.caption}`} className="w-full" />
      <figcaption className="text-small font-bold">{code.caption}</figcaption>
    </figure>
  );
}
