import { wallClock, type Instant } from '../tournament/calendar';
import type { Content } from '../shared/content';
import type { Store } from './store';

const MINUTE_MS = 60_000;
// A PC with a flat clock battery starts years in the past, at no particular time of day.
const EARLIEST_TRUE_TIME = Date.UTC(2025, 0);

export function isOpen(content: Pick<Content, 'openingHours' | 'timeZone'>, now: Instant): boolean {
  if (!content.openingHours || now < EARLIEST_TRUE_TIME) return true;
  const { open, close } = content.openingHours;
  const { time } = wallClock(now, content.timeZone);
  return open < close ? time >= open && time < close : time >= open || time < close;
}

/** Puts the store to sleep outside opening hours, except while someone is using the kiosk. */
export function keepOpeningHours(store: Store): void {
  let lastActivity = -Infinity;
  let timer: NodeJS.Timeout | undefined;

  function check(): void {
    clearTimeout(timer);
    const { content } = store.contentFile.current();
    if (!content?.openingHours) return store.setAsleep(false);

    const now = store.clock.now();
    const inUseForMs = lastActivity + content.loop.idleSeconds * 1000 - performance.now();
    // Each minute rather than once at opening time, because the clock may be set meanwhile.
    const waitMs = inUseForMs > 0 ? inUseForMs : MINUTE_MS - (now % MINUTE_MS);
    timer = setTimeout(check, waitMs).unref();
    store.setAsleep(inUseForMs <= 0 && !isOpen(content, now));
  }

  store.on('activity', () => {
    lastActivity = performance.now();
    check();
  });
  store.on('change', check);
  check();
}
