/** A finger's speed is taken over this last part of its way. */
const SPEED_OVER_MS = 100;
/** A flicked list loses about two thirds of its speed in this time. */
const SLOWING_MS = 325;
const SLOWEST_PX_PER_MS = 0.1;
const FASTEST_PX_PER_MS = 6;

type Point = Pick<PointerEvent, 'clientY' | 'timeStamp'>;

export interface TouchPoint {
  target: Element;
  x: number;
  y: number;
}

export interface Swipe {
  /** Returns how far the swipe has scrolled from where it began. */
  moveTo(point: Point): number;
  /** After a flick, the list coasts on. */
  release(point: Point): void;
}

let coasting: { list: Element; frame: number } | undefined;

/** Scrolls whatever holds `target` with one finger. Undefined if nothing there scrolls. */
export function startSwipe({ target, x, y }: TouchPoint, first: Point): Swipe | undefined {
  const list = scrollerOf(target);
  if (!list) return undefined;
  const isOnScrollbar = x > list.getBoundingClientRect().left + list.clientWidth;
  const gearing = isOnScrollbar ? -list.scrollHeight / list.clientHeight : 1;
  const startTop = list.scrollTop;
  let lastY = y;
  let recent = [first];
  return {
    moveTo(point) {
      list.scrollBy(0, gearing * (lastY - point.clientY));
      lastY = point.clientY;
      recent = [...since(point, recent), point];
      return Math.abs(list.scrollTop - startTop);
    },
    release(point) {
      const [from] = since(point, recent);
      if (isOnScrollbar || !from || from.timeStamp === point.timeStamp) return;
      const speed = (from.clientY - point.clientY) / (point.timeStamp - from.timeStamp);
      coast(list, Math.sign(speed) * Math.min(Math.abs(speed), FASTEST_PX_PER_MS));
    },
  };
}

/** Returns whether `target` is in a list that was coasting: that touch only means "stop". */
export function stopCoasting(target?: Element): boolean {
  if (!coasting) return false;
  const { list, frame } = coasting;
  cancelAnimationFrame(frame);
  coasting = undefined;
  // The whole page also holds the touch bar, which stands still.
  return list !== document.documentElement && list.contains(target ?? null);
}

function since(now: Point, points: Point[]): Point[] {
  return points.filter(({ timeStamp }) => now.timeStamp - timeStamp < SPEED_OVER_MS);
}

function scrollerOf(element: Element | null): Element | undefined {
  if (!element) return undefined;
  const scrolls =
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  const overflows = element.scrollHeight > element.clientHeight + 1;
  return scrolls && overflows ? element : scrollerOf(element.parentElement);
}

function coast(list: Element, speed: number): void {
  stopCoasting();
  const [start, startTop] = [performance.now(), list.scrollTop];
  let top = startTop;
  (function advance(): void {
    const left = Math.exp((start - performance.now()) / SLOWING_MS);
    coasting = undefined;
    // The position differs from `top` once the list hits its end or something else scrolls it.
    if (Math.abs(speed * left) < SLOWEST_PX_PER_MS || Math.abs(list.scrollTop - top) > 2) return;
    top = startTop + speed * SLOWING_MS * (1 - left);
    list.scrollTop = top;
    coasting = { list, frame: requestAnimationFrame(advance) };
  })();
}
