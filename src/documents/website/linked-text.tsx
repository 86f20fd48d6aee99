import { tokenize } from 'linkifyjs';
import type { ReactNode } from 'react';
import { Unbroken } from '../unbroken';

/** The organizer's own text, with its web and e-mail addresses as links. */
export function LinkedText({ text = '' }: { text?: string }): ReactNode {
  return tokenize(text).map((token, at) => {
    const href = token.isLink ? token.toHref('https') : '';
    if (!/^(https?|mailto):/i.test(href)) return <Unbroken key={at} text={token.toString()} />;
    return (
      <a key={at} href={href}>
        {token.toString()}
      </a>
    );
  });
}

/** A paragraph of the organizer's text, or nothing if the text is empty. */
export function OwnText({ text, className }: { text?: string; className?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className={className}>
      <LinkedText text={text} />
    </p>
  );
}
