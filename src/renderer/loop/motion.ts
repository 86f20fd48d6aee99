/** Ends a movement or a wait early. */
export type Cancel = () => void;

/** All that the loop needs of the browser. */
export type Motion = typeof motion;

export const motion = {
  glide,
  crossFade,
  scrollTop: (): number => scrollY,
  cutTo: (top: number): void => scrollTo(0, top),
  after(ms: number, task: () => void): Cancel {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

const FADE_GRACE_MS = 2000;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const easeInOut = (progress: number): number => (1 - Math.cos(progress * Math.PI)) / 2;

/** `top` is asked for on every frame, because the page may be laid out anew on the way. */
function glide(top: () => number, ms: number, onArrival: () => void): Cancel {
  const from = scrollY;
  const start = performance.now();
  const cuts = reducedMotion.matches || ms === 0;
  let frame = requestAnimationFrame(function advance(time) {
    const progress = cuts ? 1 : Math.min(Math.max(time - start, 0) / ms, 1);
    scrollTo(0, from + (top() - from) * easeInOut(progress));
    if (progress < 1) frame = requestAnimationFrame(advance);
    else onArrival();
  });
  return () => cancelAnimationFrame(frame);
}

/** For the way from the footer to the top, where a glide would rush through the whole page. */
function crossFade(top: () => number, ms: number, onArrival: () => void): Cancel {
  if (reducedMotion.matches || ms === 0) return glide(top, 0, onArrival);
  document.documentElement.style.setProperty('--glide', `${ms}ms`);
  let cancelled = false;
  const fade = document.startViewTransition(() => !cancelled && scrollTo(0, top()));
  // A fade that is skipped, by a resize for one, has still scrolled.
  fade.ready.catch(() => undefined);
  void fade.finished.then(arrive);
  // A fade that never finishes must not stop the loop for good.
  const deadline = setTimeout(arrive, ms + FADE_GRACE_MS);

  function arrive(): void {
    if (cancelled) return;
    cancel();
    scrollTo(0, top());
    onArrival();
  }

  function cancel(): void {
    cancelled = true;
    clearTimeout(deadline);
    fade.skipTransition();
  }
  return cancel;
}
