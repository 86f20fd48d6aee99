import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { moveSeason } from '../../../src/tournament/actions/move-season';
import { addDays, timeOn } from '../../../src/tournament/calendar';
import { dateAt } from '../../../src/tournament/days';
import { hasRecordedPlay } from '../../../src/tournament/season-date';
import { checkBookings } from './mishap-checks';
import { playTournament } from './mishaps';
import { randomTournament } from './random-formats';
import { randomSchedule } from './random-schedules';

const DAYS = Number(process.env.POSTPONEMENTS ?? 40);
// A finished playoff game whose feeder has no score, and a team that leaves on the second day.
const HARD_SEEDS = [293, 365];

function movedTo(situation, date) {
  const content = { ...situation.content, date };
  const { season } = moveSeason({ ...situation, content }, { confirmed: true });
  return { ...situation, content, season, tournament: date, time: timeOn(date, situation.now) };
}

const outcomesOf = (situation) =>
  dayOf(situation)
    .games.map(({ id, status, home, away }) =>
      [id, status, home.team, home.goals, away.goals].join(),
    )
    .sort();

const playedDates = (situation, ids) =>
  ids.map((id) => {
    const { start } = dayOf(situation).games.find((game) => game.id === id);
    return dateAt(situation.tournament, start);
  });

test('a day of mishaps can be postponed at any point, corrected and taken back @slow', () => {
  for (const seed of new Set([...Array(DAYS).keys(), ...HARD_SEEDS])) {
    let step = 0;
    playTournament((seed % 2 ? randomSchedule : randomTournament)(seed), seed, (before, day) => {
      step += 1;
      if (step % 4 !== 0 || !hasRecordedPlay(before.season.draw)) return;
      const played = day.games
        .filter(({ status, start }) => status === 'played' && start <= before.time)
        .map(({ id }) => id);
      const hasGamesLeft = day.games.some(
        ({ status, start }) => status === 'ready' && start > before.time,
      );

      let situation = before;
      for (const days of [14, 7, 1, 0, -7]) {
        const where = `seed ${seed}, step ${step}, ${days} days`;
        situation = movedTo(situation, addDays(before.tournament, days));
        expect(outcomesOf(situation), where).toEqual(outcomesOf(before));
        expect(() => checkBookings(dayOf(situation), situation.season.draw), where).not.toThrow();
        if (hasGamesLeft && days >= 7)
          expect(playedDates(situation, played), where).toEqual(playedDates(before, played));
      }
    });
  }
}, 600_000);
