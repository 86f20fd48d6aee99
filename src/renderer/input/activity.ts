import { useEffect, useEffectEvent } from 'react';
import { currentSnapshot, idleMs } from './connection';
import { isWorthPressing, press } from './press';
import { noteIgnored, watchForStuckInput } from './stuck-input';
import { StrayInputFilter, type InputSource } from './stray-touches';
import type { TouchPoint } from './swipe';
import { followFingers, isKey } from './touch';
import { askMain } from './ask-main';

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
const REPORT_EVERY_MS = 1000;
const ACTING_KEYS = /^(Arrow.*|Page.*|Home|End|Tab|Enter|Escape| )$/;

/** A `swipe` is any touch that is not a tap. */
type Activity = 'tap' | 'swipe' | 'click' | 'wheel' | 'key';

const listeners = new Set<(activity: Activity) => void>();
const strays = new StrayInputFilter(idleMs);
let lastTap: (TouchPoint & { at: number }) | undefined;
let lastReport = -Infinity;

/**
 * Calls back when a person uses the kiosk, and not for water or a stuck key. A tap or a click is
 * reported on release, so it cannot press a control that appears in response.
 */
export function useActivity(onActivity: (activity: Activity) => void): void {
  const notify = useEffectEvent(onActivity);
  useEffect(() => {
    const listener = (activity: Activity): void => notify(activity);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

/** Tells main that someone is here, which keeps a login alive and the screen awake. */
export function reportActivity(): void {
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  void askMain({ type: 'activity' });
}

/** All input passes through here before any control sees it. */
export function watchInput(): void {
  const options = { capture: true };
  watchForStuckInput();
  followFingers({
    tap: (touch, at) => countPress('tap', touch, at) && press(touch),
    brush: (touch) => noteStray('swipe', touch),
    scroll: () => noteDeliberate('swipe'),
  });
  addEventListener('wheel', () => noteDeliberate('wheel'), { ...options, passive: true });
  addEventListener('keydown', onKey, options);
  addEventListener('click', onClick, options);
}

function onClick(event: PointerEvent): void {
  const { target, clientX: x, clientY: y, pointerType, timeStamp } = event;
  if (!/mouse|pen/.test(pointerType) || !(target instanceof Element)) return;
  if (countPress('click', { target, x, y }, timeStamp)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Counts a tap or a click, and returns whether it may press what it landed on. */
function countPress(activity: 'tap' | 'click', touch: TouchPoint, now: number): boolean {
  // Some touchscreens pose as a mouse, which matters where a press saves something.
  if ((activity === 'tap' || isLoggedIn()) && isBounce(touch, now)) return false;
  if (currentSnapshot().asleep) {
    noteStray(activity, touch);
    return false;
  }
  // A drip that missed every button is still a drip when a button comes to lie under it.
  if (isWorthPressing(touch.target) && !strays.hasRecentStray(touch, now)) noteDeliberate(activity);
  else noteStray(activity, touch);
  return isLoggedIn() || !strays.isDrip(touch, now);
}

/** Cold fingers double-tap, which would save twice or press what the next screen has in that spot. */
function isBounce(touch: TouchPoint & { downAt?: number }, now: number): boolean {
  // The gap ends when the finger lands, since a cold one may rest on the glass for a while.
  const { downAt = now } = touch;
  // A label passes its click on to its field with the same time, which is no second tap.
  if (lastTap && now > lastTap.at && downAt - lastTap.at < DOUBLE_TAP_MS) {
    if (Math.hypot(touch.x - lastTap.x, touch.y - lastTap.y) < DOUBLE_TAP_PX) return true;
  }
  lastTap = isKey(touch.target) ? undefined : { ...touch, at: now };
  return false;
}

function onKey({ repeat, key, code, target }: KeyboardEvent): void {
  if (repeat) return;
  const isTyping = target instanceof Element && target.matches(':read-write');
  if (isTyping || ACTING_KEYS.test(key)) noteDeliberate('key');
  else noteStray('key', code);
}

function noteDeliberate(activity: Activity): void {
  strays.personSeen();
  notifyListeners(activity);
}

function noteStray(activity: Activity, source: InputSource): void {
  const place = typeof source === 'string' ? source : { x: source.x, y: source.y };
  if (!strays.add(place, performance.now())) noteIgnored(activity === 'key' ? 'key' : 'touch');
  else if (!isLoggedIn()) notifyListeners(activity);
}

function notifyListeners(activity: Activity): void {
  for (const listener of listeners) listener(activity);
}

function isLoggedIn(): boolean {
  return currentSnapshot().login !== 'out';
}
