import { useSyncExternalStore } from 'react';
import type { StuckInput } from '../../shared/commands';
import { idleMs } from './connection';
import { STRAY_LIMIT_IDLES } from './stray-touches';
import { touchedSince } from './touch';
import { askMain } from './ask-main';

/** Long enough to erase a line with Backspace. */
const LONGEST_REPEAT_MS = 10_000;
const CHECK_EVERY_MS = 1000;

const lastIgnored: Record<StuckInput, number> = { touch: -Infinity, key: -Infinity };
const listeners = new Set<() => void>();
let stuck: StuckInput[] = [];
let timer: number | undefined;

/** What keeps sending input that no person makes. It lapses after an idle time without any. */
export function useStuckInput(): StuckInput[] {
  return useSyncExternalStore(subscribe, () => stuck);
}

export function noteIgnored(input: StuckInput): void {
  lastIgnored[input] = performance.now();
  checkSoon();
}

/** Watches for what never lets go: a contact that rests on the glass, and a key that repeats. */
export function watchForStuckInput(): void {
  addEventListener('pointerdown', checkSoon, { capture: true });
  const repeatingSince = new Map<string, number>();
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) return void repeatingSince.delete(event.code);
      const since = repeatingSince.get(event.code) ?? performance.now();
      repeatingSince.set(event.code, since);
      if (performance.now() - since < Math.min(LONGEST_REPEAT_MS, idleMs())) return;
      // A stuck arrow key would run the loop, and a stuck letter fill a field.
      event.preventDefault();
      event.stopImmediatePropagation();
      noteIgnored('key');
    },
    { capture: true },
  );
}

function checkSoon(): void {
  timer ??= window.setTimeout(checkForStuckInput, CHECK_EVERY_MS);
}

function checkForStuckInput(): void {
  const now = performance.now();
  if (now - touchedSince() > STRAY_LIMIT_IDLES * idleMs()) lastIgnored.touch = now;
  const before = stuck;
  const after = (['touch', 'key'] as const).filter((input) => now - lastIgnored[input] < idleMs());
  timer = undefined;
  if (after.length > 0 || touchedSince() < Infinity) checkSoon();
  if (String(after) === String(before)) return;

  stuck = after;
  for (const listener of listeners) listener();
  for (const input of after) {
    if (!before.includes(input)) void askMain({ type: 'report-stuck', input });
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
