import { test } from 'playwright/test';
import { dayOf } from '../../src/tournament/actions/change';
import { decide } from '../../src/tournament/actions/decide';
import { review } from '../../src/tournament/actions/review';
import { finishPlans } from '../../src/tournament/planning/finish-plans';
import { firstSeason } from '../../src/tournament/season';
import { field, format, rules, anySizes } from '../unit/tournament/support';
import { median, report } from './support/figures';

const date = '2027-02-13';
const time = 8 * 60 + 25;

const content = { divisions: anySizes, schedule: format, rules };

function after(situation, action) {
  const sent = { ...action, confirmed: true };
  return { ...situation, season: review(situation, decide(situation, sent), sent).season };
}

for (const tugboat of [4, 12]) {
  test(`replanning with 12 and ${tugboat} teams`, () => {
    const season = { ...firstSeason, teams: field(12, tugboat) };
    const entered = { season, content, time, tournament: date, now: { date, time } };
    const drawn = after(entered, { type: 'publish-draw', shuffle: 1 });
    const closed = after(drawn, { type: 'close-sheet', sheet: 3 });
    const jobs = {
      'closing a sheet': () => after(structuredClone(drawn), { type: 'close-sheet', sheet: 3 }),
      'reopening it': () => after(structuredClone(closed), { type: 'reopen-sheet', sheet: 3 }),
      'every plan to finish by 5:30 PM': () =>
        finishPlans({ ...closed.season, day: dayOf(closed), time }, 17.5 * 60),
    };
    for (const [name, job] of Object.entries(jobs)) {
      const times = Array.from({ length: 20 }, () => {
        const start = performance.now();
        job();
        return performance.now() - start;
      });
      const label = `12 and ${tugboat} teams, ${name}, slowest of 20, ms`;
      report(label, Math.max(...times), { atMost: 100 }, `median ${median(times).toFixed(1)}`);
    }
  });
}
