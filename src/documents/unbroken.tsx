import type { ReactNode } from 'react';
import { unbrokenPieces } from '../shared/wording/unbroken';

/** A text that wraps anywhere but inside "3-on-3", a time or a phone number. */
export function Unbroken({ text: whole }: { text: string }): ReactNode {
  return unbrokenPieces(whole).map(({ text, isWhole }, at) =>
    isWhole ? (
      <span key={at} style={{ whiteSpace: 'nowrap' }}>
        {text}
      </span>
    ) : (
      text
    ),
  );
}
