import { tokenize } from 'linkifyjs';
import type { ReactNode } from 'react';

/** The organizer's own text, with its web and e-mail addresses as links. */
export function LinkedText({ text = '' }: { text?: string }): ReactNode {
  return tokenize(text).map((token, at) => {
    const href = token.isLink ? token.toHref('https') : '';
    if (!/^(https?|mailto):/i.test(href)) return token.toString();
    return (
      <a key={at} href={href}>
        {token.toString()}
      </a>
    );
  });
}

/** A paragraph of it, or nothing if it is empty. */
export function OwnText({ text, className }: { text?: string; className?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className={className}>
      <LinkedText text={text} />
    </p>
  );
}
