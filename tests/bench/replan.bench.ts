import { test } from 'playwright/test';
import { dayOf } from '../../src/tournament/actions/change';
import { decide } from '../../src/tournament/actions/decide';
import { review } from '../../src/tournament/actions/review';
import { finishPlans } from '../../src/tournament/planning/finish-plans';
import { destinationsOf } from '../../src/tournament/planning/moves';
import { playedSeason, tournaments } from '../support/tournaments';
import { median, report } from './support/figures';

/** An action with its review, which checks the result and compares it with the day before. */
function after(situation, action) {
  const sent = { ...action, confirmed: true };
  return { ...situation, season: review(situation, decide(situation, sent), sent).season };
}

/** Each run gets a copy, so that it finds nothing already worked out. */
function measure(name, situation, atMost, job, runs = 20) {
  const times = Array.from({ length: runs }, () => {
    const copy = structuredClone(situation);
    const start = performance.now();
    job(copy);
    return performance.now() - start;
  });
  const label = `${name}, slowest of ${runs}, ms`;
  report(label, Math.max(...times), { atMost }, `median ${median(times).toFixed(1)}`);
}

const plansBy = (by) => (situation) =>
  finishPlans({ ...situation.season, day: dayOf(situation), time: situation.time }, by);
const closeSheet = { type: 'close-sheet', sheet: 3 };
const reopenSheet = { type: 'reopen-sheet', sheet: 3 };

for (const tugboat of [4, 12]) {
  test(`replanning with 12 and ${tugboat} teams`, () => {
    const yaml = `title: Bench\ndate: 2027-02-13\ndivisions: { tugboat: { maxTeams: ${tugboat} } }`;
    const drawn = playedSeason(yaml, '2027-02-13T08:25');
    const closed = after(drawn, closeSheet);
    const size = `12 and ${tugboat} teams`;
    measure(`${size}, closing a sheet`, drawn, 100, (copy) => after(copy, closeSheet));
    measure(`${size}, reopening it`, closed, 100, (copy) => after(copy, reopenSheet));
    measure(`${size}, every plan to finish by 5:30 PM`, closed, 100, plansBy(17.5 * 60));
  });
}

test('drawing and replanning with 96 teams, 8 sheets and 3 days', () => {
  const yaml = tournaments.eightDivisions;
  const entered = playedSeason(yaml, '2027-02-12T12:00', { isDrawn: false });
  const draw = { type: 'publish-draw', shuffle: 1 };
  measure('96 teams, the draw', entered, 2000, (copy) => after(copy, draw), 5);

  const drawn = playedSeason(yaml, '2027-02-19T08:25');
  const loseSaturday = { type: 'close-day', day: 1 };
  const [closed, lost] = [after(drawn, closeSheet), after(drawn, loseSaturday)];
  measure('96 teams, closing a sheet', drawn, 200, (copy) => after(copy, closeSheet));
  measure('96 teams, reopening it', closed, 200, (copy) => after(copy, reopenSheet));
  measure('96 teams, a delay', drawn, 200, (copy) => after(copy, { type: 'delay', minutes: 180 }));
  const fog = { type: 'resume-play', at: 15 * 60 };
  measure('96 teams, resuming at 3 PM, with the plans', drawn, 200, (copy) => after(copy, fog));
  measure('96 teams, losing Saturday', drawn, 200, (copy) => after(copy, loseSaturday));
  measure('96 teams, every plan to finish Sunday by 5 PM', lost, 200, plansBy((48 + 17) * 60));
  measure('96 teams, the places for a game on one day', drawn, 200, (copy) => {
    const day = dayOf(copy);
    destinationsOf(day.games[20], day, copy, [day.ice[1]]);
  });
});
