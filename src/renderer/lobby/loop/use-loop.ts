import { createContext, use, useEffect, useState, useSyncExternalStore } from 'react';
import type { RefObject } from 'react';
import { useActivity } from '../../input/activity';
import { useContent } from '../../input/connection';
import { useKeyDown } from '../../input/use-key-down';
import { Loop, type LoopState } from './loop';
import { motion } from './motion';
import { measureStops } from './stops';

declare global {
  interface Window {
    isLoopLate?: () => boolean;
    /** For Setup, which steers its preview. */
    loop?: Loop;
  }
}

const stepsByKey: Record<string, 1 | -1> = {
  ArrowDown: 1,
  ArrowRight: 1,
  PageDown: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  PageUp: -1,
};

export const LoopContext = createContext<Loop | null>(null);

/** One fact of the surrounding loop's state. The caller renders again only when that fact changes. */
export function useLoopState<Fact>(read: (state: LoopState) => Fact): Fact {
  const loop = use(LoopContext);
  if (!loop) throw new Error('There is no loop around this component.');
  return useSyncExternalStore(loop.subscribe, () => read(loop.getState()));
}

/** Runs the loop over the screenfuls inside `page`. */
export function useLoop(page: RefObject<HTMLElement | null>): Loop {
  const timing = useContent().loop;
  const [loop] = useState(() => new Loop(timing, motion));
  useEffect(() => loop.setTiming(timing), [loop, timing]);
  useEffect(() => (page.current ? followLayout(loop, page.current) : undefined), [loop, page]);
  useEffect(() => {
    window.isLoopLate = loop.isLate;
    window.loop = loop;
    return () => {
      delete window.isLoopLate;
      delete window.loop;
    };
  }, [loop]);

  // A swipe or wheel also scrolls, so it stops a glide. After a key or tap the glide finishes.
  useActivity((kind) => loop.hold({ stopMoving: kind === 'swipe' || kind === 'wheel' }));

  useKeyDown((event) => {
    const step = stepsByKey[event.key];
    const isPaused = loop.getState().mode === 'paused';
    if (step) loop.step(step);
    else if (event.key === 'Escape') loop.resume();
    else if (event.key !== ' ') return;
    else if (!event.repeat && isPaused) loop.resume();
    else if (!event.repeat) loop.pause('resumed');
    event.preventDefault();
  });

  return loop;
}

/** Measures again whenever the text, the fonts or the screen change. */
function followLayout(loop: Loop, page: HTMLElement): () => void {
  const measure = (): void => loop.setStops(measureStops(page));
  const changes = new MutationObserver((records) => loop.setStops(measureStops(page, records)));
  changes.observe(page, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ['data-on-request', 'data-recurs'],
  });
  const stop = new AbortController();
  const { signal } = stop;
  window.addEventListener('resize', measure, { signal });
  window.addEventListener('scroll', () => loop.followScroll(), { signal });
  document.fonts.addEventListener('loadingdone', measure, { signal });
  measure();

  return () => {
    changes.disconnect();
    stop.abort();
    loop.dispose();
  };
}
