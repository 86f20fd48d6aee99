import { expect, test } from 'vitest';
import { playDay } from './mishaps';

// DAYS=10000 is the long run. The first 60 days cover every Tomcat size on every number of sheets.
const days = Number(process.env.DAYS ?? 60);
const first = Number(process.env.FIRST_DAY ?? 0);

test(`${days} days of random mishaps can all be played`, { timeout: 60_000 + days * 1000 }, () => {
  const saved = {};
  for (let seed = first; seed < first + days; seed += 1) {
    const [tomcat, sheets] = [3 + (seed % 10), 1 + (Math.floor(seed / 10) % 6)];
    const tugboat = [4, 3, 0, 5, 6, 7, 8, 9, 10, 11, 12][(seed + Math.floor(seed / 60)) % 11];
    const day = { tomcat, tugboat, sheets, seed };
    try {
      for (const [type, count] of Object.entries(playDay(day)))
        saved[type] = (saved[type] ?? 0) + count;
    } catch (error) {
      throw new Error(`${JSON.stringify(day)}: ${error.message}`, { cause: error });
    }
  }
  if (process.env.DAYS) console.log(saved);
  const mishaps = [
    'delay',
    'close-sheet',
    'reopen-sheet',
    'withdraw',
    'reinstate',
    'forfeit',
    'clear-result',
    'move-games',
    'finish-by',
    'end-day',
    'coin-toss',
  ];
  expect(Object.keys(saved)).toEqual(expect.arrayContaining(mishaps));
});

test.each([
  { tomcat: 6, tugboat: 9, sheets: 6, seed: 473 },
  { tomcat: 5, tugboat: 4, sheets: 4, seed: 6092 },
  { tomcat: 4, tugboat: 11, sheets: 3, seed: 3861 },
])('a day that only the long run reaches can be played: %o', (day) => {
  expect(playDay(day)).toHaveProperty('score');
});
