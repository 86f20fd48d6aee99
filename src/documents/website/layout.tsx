import type { ReactNode } from 'react';
import type { HeadingWords } from '../../shared/wording/heading';
import { Unbroken } from '../unbroken';

export function Band({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="band">
      {children}
    </section>
  );
}

export function Heading({ eyebrow, heading }: HeadingWords): ReactNode {
  return (
    <header>
      <p className="eyebrow tinted">{eyebrow}</p>
      <h2>
        <Unbroken text={heading} />
      </h2>
    </header>
  );
}

interface FoldProps {
  title: ReactNode;
  /** What is inside, in a few words. */
  note?: string;
  isOpen?: boolean;
  children: ReactNode;
}

/** A part of a page that opens and closes at a tap, with no script. */
export function Fold({ title, note, isOpen, children }: FoldProps): ReactNode {
  return (
    <details open={isOpen}>
      <summary>
        <span className="display with-icon">{title}</span>{' '}
        {note && <span className="quiet">{note}</span>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
