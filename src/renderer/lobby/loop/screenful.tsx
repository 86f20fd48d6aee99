import type { ReactNode } from 'react';
import { Scene, Treeline, type SceneProps } from '../../ui/scene';

interface Props {
  /** The loop skips the screenful, but a visitor can still go there. */
  isOnRequest?: boolean;
  /** How long to rest, for a screenful that is searched and not read word by word. */
  seconds?: number;
  className?: string;
  children: ReactNode;
}

/** One screen of the loop. If its text outgrows the screen, the loop shrinks it and then pages it. */
export function Screenful({ isOnRequest, seconds, className = '', children }: Props): ReactNode {
  return (
    <div
      data-screenful
      data-on-request={isOnRequest || undefined}
      data-seconds={seconds}
      className="relative isolate flex min-h-screen flex-col overflow-x-clip px-side pt-head pb-foot"
    >
      <Treeline />
      <div className={`drifting flex flex-1 flex-col gap-8 ${className}`}>{children}</div>
    </div>
  );
}

/** One screen of words over the pond. A scene is never paged: the words and the pond shrink instead. */
export function SceneScreenful({
  isOnRequest,
  ...props
}: SceneProps & Pick<Props, 'isOnRequest'>): ReactNode {
  return (
    <div
      data-screenful
      data-scene
      data-on-request={isOnRequest || undefined}
      className="relative flex min-h-screen overflow-clip"
    >
      <Scene {...props} />
    </div>
  );
}

/** A screenful's one message, under a line that says which section it belongs to. */
export function Heading(props: { eyebrow: string; children: ReactNode }): ReactNode {
  return (
    <header
      data-heading
      className="flex flex-col gap-2 under-strip:landscape:flex-row-reverse under-strip:landscape:items-center under-strip:landscape:justify-between under-strip:landscape:gap-8"
    >
      <p className="eyebrow shrink-0 text-accent">{props.eyebrow}</p>
      <h2 className="display text-heading text-balance">{props.children}</h2>
    </header>
  );
}
