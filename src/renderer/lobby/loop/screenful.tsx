import type { ReactNode } from 'react';
import treeline from '../../../shared/art/treeline.svg';

interface Props {
  /** Fills the whole screenful, margins included. */
  backdrop?: ReactNode;
  /** The loop skips it, but a visitor can still go there. */
  isOnRequest?: boolean;
  className?: string;
  children: ReactNode;
}

const peaks = <img src={treeline} alt="" className="absolute bottom-0 left-0 -z-10 w-full" />;

/** One screen of the loop. If its text outgrows the screen, the loop shrinks it and then pages it. */
export function Screenful(props: Props): ReactNode {
  const { backdrop = peaks, isOnRequest, className = '', children } = props;
  return (
    <div
      data-screenful
      data-on-request={isOnRequest || undefined}
      className="relative isolate flex min-h-screen flex-col px-side pt-head pb-foot"
    >
      {backdrop}
      <div className={`drifting flex flex-1 flex-col gap-8 ${className}`}>{children}</div>
    </div>
  );
}

/** A screenful's one message, under a line that says which section it belongs to. */
export function Heading(props: { eyebrow: string; children: ReactNode }): ReactNode {
  return (
    <header className="flex flex-col gap-2 under-strip:landscape:flex-row-reverse under-strip:landscape:items-center under-strip:landscape:justify-between">
      <p className="eyebrow text-accent">{props.eyebrow}</p>
      <h2 className="display text-heading text-balance">{props.children}</h2>
    </header>
  );
}
