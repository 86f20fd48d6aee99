import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { isSettled } from '../../../src/tournament/game';
import { isPlayoff } from '../../../src/tournament/pairings';
import { conflictsIn } from '../../../src/tournament/planning/conflicts';
import { playTournament } from '../tournament/mishaps';
import { randomTournament } from '../tournament/random-formats';
import { randomSchedule } from '../tournament/random-schedules';
import { scheduled } from './support';

const days = Number(process.env.DAYS ?? 10);
const first = Number(process.env.FIRST_DAY ?? 0);
const withScores = (divisions, scores) => divisions.map((one) => ({ ...one, scores }));

async function playoffsAfter(...actions) {
  const desk = await scheduled('charity-cup');
  const { divisions } = desk.content;
  desk.setClock('8:00');
  desk.content = { ...desk.content, divisions: withScores(divisions, false) };
  for (const action of actions) await desk.must(...action);
  desk.content = { ...desk.content, divisions };
  return desk
    .list()
    .slice(-4)
    .map((line) => line.split(': ')[0]);
}

test('hidden playoff games follow a delay, and return when it is taken back', async () => {
  const delay = (minutes) => ['delay', { fromRound: 1, minutes }];
  expect(await playoffsAfter(delay(210))).toEqual([
    '4:10 PM 25 min 2',
    '4:40 PM 25 min 2',
    '5:10 PM 40 min 1',
    '5:10 PM 25 min 2',
  ]);
  expect(await playoffsAfter(delay(210), delay(-210))).toEqual(await playoffsAfter());
});

test('hidden playoff games leave a sheet that is closed', async () => {
  const playoffs = await playoffsAfter(['close-sheet', { sheet: 2 }]);
  expect(playoffs).toEqual([
    '3:25 PM 25 min 1',
    '3:55 PM 25 min 1',
    '4:25 PM 25 min 1',
    '4:55 PM 40 min 1',
  ]);
});

test.each([
  ['an own schedule', randomSchedule],
  ['a draw', randomTournament],
])(
  'the hidden games of %s can be played if scores come on at any point of a day of mishaps',
  { timeout: 60_000 + days * 2000 },
  (_, make) => {
    for (let seed = first; seed < first + days; seed += 1) {
      const published = make(seed);
      const { divisions } = published;
      const scoreless = [...withScores(divisions.slice(0, 1), false), ...divisions.slice(1)];
      const season = { ...published.season, divisions: scoreless };
      playTournament({ ...published, season, divisions: scoreless }, seed, (situation, shown) => {
        const day = dayOf({ ...situation, divisions });
        const hidden = day.games
          .filter((game) => isPlayoff(game) && !isSettled(game) && game.start >= situation.time)
          .map(({ id }) => id)
          .filter((id) => shown.games.every((game) => game.id !== id));
        expect(conflictsIn(day, hidden, situation), `FIRST_DAY=${seed}`).toEqual([]);
      });
    }
  },
);
