import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { Boundary } from '../../ui/boundary';
import { Controls } from './controls';
import { LoopContext, useLoop } from './use-loop';

export interface LoopSection {
  id: string;
  /** The section's button on the touch bar, if it has one. */
  label?: string;
  /** The loop skips the section, but a visitor can still go there. */
  isOnRequest?: boolean;
  /** The loop comes back to the section within so many seconds. */
  recursWithin?: number;
  body: ReactNode;
}

interface Props {
  sections: LoopSection[];
  footer?: ReactNode;
  /** More buttons for the touch bar. */
  buttons?: ReactNode;
  /** Stays in place while the loop moves. */
  pinned?: ReactNode;
  /** Stands on both sides of the position indicator. */
  credits?: ReactNode;
  /** Hides the loop for as long as it is given. */
  cover?: ReactNode;
}

export function LoopPage(props: Props): ReactNode {
  const { sections, footer, buttons, pinned, credits, cover } = props;
  const page = useRef<HTMLDivElement>(null);
  const loop = useLoop(page);
  const isWhole = useAfterFirstPaint();

  return (
    <LoopContext value={loop}>
      <div ref={page} inert={Boolean(cover)}>
        <main>
          {sections
            .slice(0, isWhole ? undefined : 1)
            .map(({ id, isOnRequest, recursWithin, body }) => (
              <section
                key={id}
                id={id}
                data-on-request={isOnRequest || undefined}
                data-recurs={recursWithin}
              >
                <Boundary>{body}</Boundary>
              </section>
            ))}
        </main>
        {isWhole && footer && (
          <footer id="footer">
            <Boundary>{footer}</Boundary>
          </footer>
        )}
      </div>
      <Boundary>{pinned}</Boundary>
      <Boundary>{cover}</Boundary>
      <Controls loop={loop} sections={sections} credits={credits} isCovered={Boolean(cover)}>
        {buttons}
      </Controls>
    </LoopContext>
  );
}

/** The first section paints sooner if the others are rendered after it. */
function useAfterFirstPaint(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const goOn = (): void => startTransition(() => setPainted(true));
    const paints = new PerformanceObserver((list) => {
      if (list.getEntriesByName('first-contentful-paint').length > 0) goOn();
    });
    paints.observe({ type: 'paint', buffered: true });
    // If the first section throws, there is nothing to paint.
    const timer = setTimeout(goOn, 500);
    return () => {
      paints.disconnect();
      clearTimeout(timer);
    };
  }, []);
  return isPainted;
}
