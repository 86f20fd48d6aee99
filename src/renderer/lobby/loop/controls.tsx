import { Pause, Play } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useActivity } from '../../input/activity';
import { Button } from '../../ui/button';
import type { Loop, LoopState } from './loop';

interface Props {
  loop: Loop;
  sections: { id: string; label?: string }[];
  /** Hides the controls but keeps their state, so the bar is back when the cover goes. */
  isCovered: boolean;
  credits?: ReactNode;
  /** More buttons for the bar. */
  children?: ReactNode;
}

/** At the bottom of the screen: the position indicator, or after a touch a bar of buttons. */
export function Controls({ loop, sections, isCovered, credits, children }: Props): ReactNode {
  const state = useSyncExternalStore(loop.subscribe, loop.getState);
  const [isTouched, setTouched] = useState(false);
  useActivity((kind) => kind !== 'key' && kind !== 'wheel' && setTouched(true));
  if (isTouched && state.mode === 'playing') setTouched(false);
  if (isCovered) return null;

  const isPaused = state.mode === 'paused';
  const shown = new Set(state.stops.map(({ section }) => section));
  const current = state.stops[state.index]?.section;
  // The bar moves down to leave the credits a line of their own, which takes no room from the games.
  const hasBoth = isTouched && Boolean(credits);
  return (
    <div
      className={`pointer-events-none fixed inset-x-side z-20 flex flex-col ${hasBoth ? 'bottom-2 portrait:bottom-4 landscape:[--spacing-target:4rem]' : 'bottom-6 portrait:bottom-8'}`}
    >
      {hasBoth && <div className="drifting flex gap-x-8 [&_p]:line-clamp-1">{credits}</div>}
      {isTouched ? (
        <nav
          aria-label="Sections"
          className={`drifting pointer-events-auto flex w-full gap-2 rounded-3xl bg-night p-2 ${hasBoth ? 'pt-1' : ''} text-small whitespace-nowrap *:flex-auto *:gap-2 *:px-3 portrait:flex-wrap portrait:not-has-[>:nth-child(13)]:*:basis-1/7`}
        >
          {sections.map(
            ({ id, label }) =>
              label &&
              shown.has(id) && (
                <Button key={id} aria-pressed={id === current} onClick={() => loop.jumpTo(id)}>
                  {label}
                </Button>
              ),
          )}
          {children}
          <Button
            aria-pressed={isPaused}
            onClick={() => (isPaused ? loop.resume() : loop.pause('abandoned'))}
          >
            <Pause /> Pause
          </Button>
          <Button tone="primary" onClick={() => loop.resume()}>
            <Play /> Resume
          </Button>
        </nav>
      ) : (
        <div className="drifting mb-3 flex w-full items-end justify-center gap-x-8 gap-y-3 portrait:mb-7 portrait:flex-wrap">
          <Indicator {...state} />
          {credits}
        </div>
      )}
    </div>
  );
}

function Indicator({ stops, index, mode }: LoopState): ReactNode {
  return (
    <aside
      aria-label={`Screen ${index + 1} of ${stops.length}`}
      className={`flex h-8 min-w-0 items-center justify-center landscape:not-only:max-w-[22%] portrait:order-last portrait:w-full ${stops.length > 16 ? 'gap-1' : 'gap-2.5'}`}
    >
      {stops.map(
        (stop, at) =>
          (at === index || !stop.isOnRequest) && (
            <span
              key={at}
              className={`h-3 w-5 rounded-full ${at === index ? 'bg-accent' : 'bg-ridge'} ${
                at > 0 && stop.section !== stops[at - 1]?.section ? 'ml-2' : ''
              }`}
            />
          ),
      )}
      {mode === 'paused' && <span className="eyebrow ml-4 shrink-0 text-accent">Paused</span>}
    </aside>
  );
}
