import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { checkFirstPlan } from './mishap-checks';
import { playTournament } from './mishaps';
import { defaultTournament, randomTournament } from './random-formats';

// DAYS=10000 is the long run, and FIRST_DAY=n DAYS=1 repeats one case. TRACE=1 prints its saves.
const days = Number(process.env.DAYS ?? 80);
const first = Number(process.env.FIRST_DAY ?? 0);
/** The draw is the slow part, so each is played this many times. */
const DAYS_A_DRAW = 5;

/** Every fourth is the default tournament, at some size. */
function tournamentNumber(number) {
  const turn = Math.floor(number / 4);
  const tugboat = [4, 3, 0, 5, 6, 7, 8, 9, 10, 11, 12][turn % 11];
  const field = { tomcat: 12 - (turn % 10), tugboat, sheets: 1 + ((turn + 2) % 7) };
  const drawn = number % 4 === 0 ? defaultTournament(field) : randomTournament(number);
  checkFirstPlan(dayOf(drawn), drawn.season, drawn.divisions);
  return drawn;
}

test(
  `${days} tournaments of random mishaps can all be played @slow`,
  { timeout: 60_000 + days * 1000 },
  () => {
    const saved = {};
    const failures = [];
    let drawn;
    for (let seed = first; seed < first + days; seed += 1) {
      try {
        if (seed === first || seed % DAYS_A_DRAW === 0)
          drawn = tournamentNumber(Math.floor(seed / DAYS_A_DRAW));
        for (const [type, count] of Object.entries(playTournament(drawn, seed)))
          saved[type] = (saved[type] ?? 0) + count;
      } catch (error) {
        if (days === 1) throw error;
        failures.push(`FIRST_DAY=${seed}: ${error.message}`);
      }
    }
    if (process.env.DAYS) console.log(saved);
    expect(failures).toEqual([]);
    if (days < 80) return;
    const actions =
      'delay close-sheet reopen-sheet close-day reopen-day withdraw reinstate forfeit clear-result move-games replay-game finish-by restore-plan end-day resume-day coin-toss';
    const answers = 'late morning were were-not some';
    expect(Object.keys(saved)).toEqual(expect.arrayContaining(`${actions} ${answers}`.split(' ')));
  },
);

test.each([
  ['a plan to finish sooner leaves earlier days within their hours', [893, 4836]],
  ['no more of a delay is offered back than one action can take', [5748, 6592, 8665, 8755]],
])('%s', (_, seeds) => {
  for (const seed of seeds) {
    const drawn = tournamentNumber(Math.floor(seed / DAYS_A_DRAW));
    expect(() => playTournament(drawn, seed)).not.toThrow();
  }
});
