import { startSwipe, stopCoasting, type Swipe, type TouchPoint } from './swipe';

/** A finger that moves less than this is tapping. Cold ones wobble. */
const WOBBLE_PX = 24;
/** A swipe that has scrolled this far is not a drop that trembles. */
const SURE_SWIPE_PX = 60;
const LONGEST_TAP_MS = 2000;
/** What stays on the glass longer than this is water, or something leaning on it. */
const LONGEST_TOUCH_MS = 10_000;
/** Two keys that go down within this time are typed in that order, whichever lifts first. */
const KEY_OVERLAP_MS = 500;

interface Gestures {
  /** Lifted where it went down. */
  tap(touch: TouchPoint, at: number): void;
  /** Began to slide, or lifted too late for a tap. */
  brush(touch: TouchPoint): void;
  /** Is scrolling something. */
  scroll(): void;
}

interface Finger extends TouchPoint {
  downAt: number;
  canTap: boolean;
  hasSlid?: boolean;
}

const fingers = new Map<number, Finger>();
/** The latest finger to slide is the one that scrolls. */
let swiping: { finger: Finger; swipe: Swipe | undefined } | undefined;

/**
 * Follows each finger by itself. Chromium reads all contacts as one gesture, so with a drop of water
 * on the glass, or a second finger, it makes no clicks and does not scroll.
 */
export function followFingers(gestures: Gestures): void {
  const options = { capture: true, passive: false };
  addEventListener(
    'pointerdown',
    (event) => event.pointerType === 'touch' && onFingerDown(event),
    options,
  );
  // Turns Chromium's gestures off. A pen sends this event too, and is left to Chromium.
  addEventListener('touchstart', (event) => fingers.size > 0 && event.preventDefault(), options);
  addEventListener('pointermove', (event) => onFingerMove(event, gestures), options);
  addEventListener('pointerup', (event) => onFingerUp(event, gestures), options);
  addEventListener('pointercancel', ({ pointerId }) => forget(pointerId), options);
}

/** When the oldest contact on the glass went down. Infinity if there is none. */
export function touchedSince(): number {
  return Math.min(...Array.from(fingers.values(), ({ downAt }) => downAt));
}

function onFingerDown(event: PointerEvent): void {
  const { pointerId, target, clientX: x, clientY: y, timeStamp } = event;
  // A primary pointer is the only contact. Others missed their pointerup, as after an unplugging.
  if (event.isPrimary) for (const id of fingers.keys()) forget(id);
  if (!(target instanceof Element)) return;
  const canTap = !stopCoasting(target);
  fingers.set(pointerId, { target, x, y, downAt: timeStamp, canTap });
  showPressed(target, canTap);
}

function onFingerMove(event: PointerEvent, gestures: Gestures): void {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  if (event.timeStamp - finger.downAt > LONGEST_TOUCH_MS) return cancelTap(finger);
  if (!finger.hasSlid) {
    if (Math.hypot(event.clientX - finger.x, event.clientY - finger.y) < WOBBLE_PX) return;
    finger.hasSlid = true;
    cancelTap(finger);
    swiping = { finger, swipe: startSwipe(finger, event) };
    gestures.brush(finger);
  }
  const scrolled = swiping?.finger === finger ? swiping.swipe?.moveTo(event) : undefined;
  if (scrolled && scrolled > SURE_SWIPE_PX) gestures.scroll();
}

function onFingerUp(event: PointerEvent, gestures: Gestures): void {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const heldMs = event.timeStamp - finger.downAt;
  if (finger.hasSlid) {
    if (swiping?.finger === finger) swiping.swipe?.release(event);
  } else if (finger.canTap && heldMs < LONGEST_TAP_MS) {
    for (const earlier of keysDownBefore(finger)) {
      cancelTap(earlier);
      gestures.tap(earlier, event.timeStamp);
    }
    gestures.tap(finger, event.timeStamp);
  } else if (heldMs < LONGEST_TOUCH_MS) {
    gestures.brush(finger);
  }
  forget(event.pointerId);
}

function keysDownBefore(finger: Finger): Finger[] {
  if (!isKey(finger.target)) return [];
  const all = [...fingers.values()];
  return all
    .slice(0, all.indexOf(finger))
    .filter(({ target, canTap }) => canTap && isKey(target))
    .filter(({ downAt }) => finger.downAt - downAt < KEY_OVERLAP_MS);
}

/** A key of the keyboard or a number pad: it may be tapped twice in a row. */
export function isKey(target: Element): boolean {
  return target.closest('[data-repeats]') !== null;
}

function forget(pointerId: number): void {
  const finger = fingers.get(pointerId);
  if (finger) cancelTap(finger);
  if (swiping?.finger === finger) swiping = undefined;
  fingers.delete(pointerId);
}

function cancelTap(finger: Finger): void {
  if (finger.canTap) showPressed(finger.target, false);
  finger.canTap = false;
}

/** Stands in for `:active`, which comes from Chromium's gestures. */
function showPressed(target: Element, isPressed: boolean): void {
  target.closest('button, a')?.toggleAttribute('data-pressed', isPressed);
}
