// Runs seeded days of mishaps. Drawn and own schedules have a test file each, so that both run at once.
// DAYS=10000 is the long run, and FIRST_DAY=n DAYS=1 repeats one case. TRACE=1 prints its saves.
import { expect, test } from 'vitest';
import { playTournament } from './mishaps';

const USUAL_DAYS = 300;
const days = Number(process.env.DAYS ?? USUAL_DAYS);
const first = Number(process.env.FIRST_DAY ?? 0);
/** Making a schedule is the slow part, so each is played this many times. */
const DAYS_A_SCHEDULE = 5;

const ACTIONS =
  'delay resume-play close-sheet reopen-sheet close-day reopen-day withdraw reinstate forfeit clear-result move-games replay-game finish-by restore-plan end-day resume-day coin-toss';
const ANSWERS = 'late morning plan-1 standings were were-not some none-from-here';

/** @param half 0 or 1: the two files take turns at the seeds. */
export function testRandomDays(what, half, scheduleNumber) {
  const numberOf = (seed) => Math.floor(seed / DAYS_A_SCHEDULE);
  const seeds = Array.from({ length: days }, (_, index) => first + index).filter(
    (seed) => numberOf(seed) % 2 === half,
  );
  const options = { timeout: 60_000 + days * 1000 };
  test(`${seeds.length} ${what} can be played through random mishaps @slow`, options, () => {
    const [saved, failures] = [{}, []];
    let situation;
    for (const seed of seeds) {
      try {
        if (!situation || seed % DAYS_A_SCHEDULE === 0)
          situation = scheduleNumber(Math.floor(numberOf(seed) / 2));
        for (const [type, count] of Object.entries(playTournament(situation, seed)))
          saved[type] = (saved[type] ?? 0) + count;
      } catch (error) {
        if (days === 1) throw error;
        failures.push(`FIRST_DAY=${seed}: ${error.message}`);
      }
    }
    if (process.env.DAYS) console.log(saved);
    expect(failures).toEqual([]);
    if (days < USUAL_DAYS) return;
    expect(Object.keys(saved)).toEqual(expect.arrayContaining(`${ACTIONS} ${ANSWERS}`.split(' ')));
  });
}
