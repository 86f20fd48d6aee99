import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { buildSchedule } from '../../../src/tournament/own-schedule/build';
import { entryOf } from '../../../src/tournament/own-schedule/entries';
import { randomTournament } from './random-formats';
import { randomSchedule } from './random-schedules';

test.each([
  ['an own schedule', randomSchedule, 300],
  ['a drawn schedule', randomTournament, 40],
])('%s is the same when it is built again from its own list', (_, make, count) => {
  for (let seed = 1; seed <= count; seed += 1) {
    const situation = make(seed);
    const { games, breaks } = dayOf(situation);
    const listed = games.map((game) => ({ ...entryOf(game, games), id: undefined }));
    const built = buildSchedule(situation, { games: listed, breaks });
    expect([...built.problems.values()], `seed ${seed}`).toEqual([]);
    expect(built.season, `seed ${seed}`).toStrictEqual(situation.season);
  }
});
