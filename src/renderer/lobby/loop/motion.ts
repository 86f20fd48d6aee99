/** Ends a movement or a wait early. */
export type CancelMotion = () => void;

/** The browser functions that the loop uses. Tests replace them. */
export type Motion = typeof motion;

export const motion = {
  glide,
  crossFade,
  scrollTop: (): number => scrollY,
  cutTo: (top: number): void => scrollTo(0, top),
  after(ms: number, task: () => void): CancelMotion {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const easeInOut = (progress: number): number => (1 - Math.cos(progress * Math.PI)) / 2;

/** `top` is asked for on every frame, because the page may be laid out anew on the way. */
function glide(top: () => number, ms: number, onArrival: () => void): CancelMotion {
  const from = scrollY;
  return animate(ms, (share) => scrollTo(0, from + (top() - from) * share), onArrival);
}

/**
 * For long distances, where a glide would rush through the whole page, and between tables. The
 * page cuts to the target, and the old screenful fades out over it. View transitions sometimes stop Chromium's
 * drawing for good.
 */
function crossFade(top: () => number, ms: number, onArrival: () => void): CancelMotion {
  const from = scrollY;
  const leaving = [...document.querySelectorAll<HTMLElement>('[data-screenful]')].filter(isInView);
  for (const screenful of leaving) screenful.dataset.leaving = '';

  function draw(share: number): void {
    scrollTo(0, top());
    for (const { style } of leaving) {
      style.translate = `0 ${scrollY - from}px`;
      style.opacity = String(1 - share);
    }
  }

  function cancel(): void {
    stop();
    leaving.forEach(resetLeaving);
  }

  const stop = animate(ms, draw, () => {
    cancel();
    onArrival();
  });
  return cancel;
}

function resetLeaving({ dataset, style }: HTMLElement): void {
  delete dataset.leaving;
  style.translate = '';
  style.opacity = '';
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight - 1 && bottom > 1;
}

/** Calls `draw` on each frame with the eased progress, from 0 to 1. */
function animate(ms: number, draw: (share: number) => void, onArrival: () => void): CancelMotion {
  const start = performance.now();
  const cuts = reducedMotion.matches || ms === 0;
  let frame = requestAnimationFrame(function advance(time) {
    const progress = cuts ? 1 : Math.min(Math.max(time - start, 0) / ms, 1);
    draw(easeInOut(progress));
    if (progress < 1) frame = requestAnimationFrame(advance);
    else onArrival();
  });
  return () => cancelAnimationFrame(frame);
}
