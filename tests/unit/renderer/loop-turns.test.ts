import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Loop } from '../../../src/renderer/lobby/loop/loop';

const SCREEN = 1000;
const timing = {
  wordsPerMinute: 60,
  minSeconds: 6,
  maxSeconds: 25,
  heroSeconds: 8,
  glideSeconds: 1,
  idleSeconds: 60,
};

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

function after(ms, task: () => void) {
  const timer = setTimeout(task, ms);
  return () => clearTimeout(timer);
}

/** A word takes a second to read. A section's name stands in for its element. */
const stopsOf = (wordsBySection) =>
  Object.entries(wordsBySection).map(([section, words], index) => ({
    screenful: section,
    page: 0,
    section,
    isOnRequest: section === 'rules',
    recursWithin: section === 'now' ? 60 : undefined,
    top: index * SCREEN,
    words,
  }));

function start(wordsBySection = { hero: 4, details: 10, towns: 20, footer: 1 }) {
  const page = { top: 0, moves: [] };
  const move = (kind) => (top, ms, onArrival) => {
    page.moves.push(`${Date.now() / 1000} s: ${kind} to ${top() / SCREEN}`);
    return after(ms, () => {
      page.top = top();
      onArrival();
    });
  };
  const loop = new Loop(timing, {
    glide: move('glide'),
    crossFade: move('fade'),
    scrollTop: () => page.top,
    cutTo: (top) => (page.top = top),
    after,
  });
  loop.setStops(stopsOf(wordsBySection));
  return { loop, page };
}

test('tables that are searched follow each other with a fade, and the next screenful glides in', () => {
  const { loop, page } = start();
  const stops = stopsOf({ board: 0, standings: 0, towns: 20, footer: 1 });
  loop.setStops(stops.map((stop, at) => (at < 2 ? { ...stop, seconds: 10 } : stop)));
  pass(25);
  expect(page.moves).toEqual(['8 s: fade to 1', '18.5 s: glide to 2']);
});

test('rests by the amount of text, glides on, and fades back to the top', () => {
  const { page } = start();
  pass(56);
  expect(page.moves).toEqual([
    '8 s: glide to 1',
    '19 s: glide to 2',
    '40 s: glide to 3',
    '47 s: fade to 0',
    '56 s: glide to 1',
  ]);
});

test('passes over a section that is only shown on request', () => {
  const { loop, page } = start({ hero: 4, rules: 10, footer: 1 });
  pass(9);
  loop.jumpTo('no-such-section');
  loop.jumpTo('rules');
  expect(page.moves).toEqual(['8 s: fade to 2', '9 s: glide to 1']);
});

test('a visitor holds it until 60 seconds after their last input', () => {
  const { loop, page } = start();
  loop.hold({ stopMoving: false });
  pass(40);
  loop.hold({ stopMoving: false });
  expect(loop.getState().mode).toBe('held');
  pass(60);
  expect(page.moves).toEqual(['100 s: glide to 1']);
  expect(loop.getState().mode).toBe('playing');
});

test.each([
  { stopMoving: false, top: SCREEN },
  { stopMoving: true, top: 0 },
])('a hold during a glide, with stopMoving $stopMoving, ends at $top', ({ stopMoving, top }) => {
  const { loop, page } = start();
  pass(8.5);
  loop.hold({ stopMoving });
  pass(5);
  expect(page.top).toBe(top);
});

test('a pause by key lasts until it is resumed, and then the screenful gets a whole rest', () => {
  const { loop, page } = start();
  loop.pause('resumed');
  loop.hold({ stopMoving: false });
  pass(7200);
  loop.resume();
  pass(9);
  expect(page.moves).toEqual(['7200 s: glide to 0', '7209 s: glide to 1']);
});

test('a pause by touch ends after ten idle times', () => {
  const { loop, page } = start();
  loop.pause('abandoned');
  pass(600);
  expect(page.moves).toEqual(['600 s: glide to 1']);
});

test('steps wrap both ways', () => {
  const { loop, page } = start();
  for (const by of [-1, -1, 1, 1]) loop.step(by);
  expect(page.moves).toEqual([
    '0 s: fade to 3',
    '0 s: glide to 2',
    '0 s: glide to 3',
    '0 s: fade to 0',
  ]);
});

test('goes on from where a visitor scrolled to, and a new layout keeps their place', () => {
  const { loop, page } = start();
  loop.hold({ stopMoving: true });
  page.top = 2 * SCREEN + 300;
  loop.followScroll();
  loop.setStops(stopsOf({ hero: 4, towns: 20, footer: 1 }));
  expect(page.top).toBe(SCREEN + 300);
  pass(60);
  expect(page.moves).toEqual(['60 s: glide to 2']);
});

test('a new layout keeps the screenful on screen, with its rest running on', () => {
  const { loop, page } = start();
  pass(15);
  loop.setStops(stopsOf({ hero: 4, news: 5, details: 10, footer: 1 }));
  expect(page.top).toBe(2 * SCREEN);
  pass(4);
  expect(page.moves.at(-1)).toBe('19 s: glide to 3');
});

test('when the last screenful goes while it is shown, the one before takes its place', () => {
  const { loop, page } = start();
  pass(42);
  loop.setStops(stopsOf({ hero: 4, details: 10 }));
  expect(page.top).toBe(SCREEN);
});

test('new timing starts the rest again, and the same timing does not', () => {
  const { loop, page } = start();
  pass(5);
  loop.setTiming({ ...timing });
  pass(5);
  loop.setTiming({ ...timing, maxSeconds: 7 });
  pass(7);
  expect(page.moves).toEqual(['8 s: glide to 1', '17 s: glide to 2']);
});

test.each([3, 8.5])('disposed after %s s, it leaves nothing running', (seconds) => {
  const { loop } = start();
  pass(seconds);
  loop.dispose();
  expect(vi.getTimerCount()).toBe(0);
});

test('after a visitor’s turn the recurring section is first, and then what they had not seen', () => {
  const { loop, page } = start({ now: 10, details: 10, towns: 10, footer: 10 });
  pass(12);
  loop.hold({ stopMoving: false });
  pass(72);
  expect(page.moves).toEqual(['10 s: glide to 1', '72 s: glide to 0', '83 s: fade to 2']);
});

test('is late only when its timer is lost: not at rest, for a visitor or in a pause', () => {
  const { loop } = start();
  const isEverLate = (seconds) =>
    Array.from({ length: seconds }, () => pass(1) && loop.isLate()).includes(true);
  expect(isEverLate(200)).toBe(false);
  loop.hold({ stopMoving: true });
  expect(isEverLate(200)).toBe(false);
  loop.pause('abandoned');
  expect(isEverLate(700)).toBe(false);
  loop.pause('resumed');
  expect(isEverLate(2000)).toBe(false);

  loop.jumpTo('details');
  loop.resume();
  pass(1);
  loop.dispose();
  expect(isEverLate(13)).toBe(false);
  expect(isEverLate(1)).toBe(true);
});
