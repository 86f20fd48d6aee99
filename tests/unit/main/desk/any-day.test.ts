import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTime } from '../../../../src/tournament/calendar';
import { preliminary, testDesk } from './support';

// The rules under random mishaps are in tournament/any-day.test.ts. This adds the disk and the files.

const size = fc.integer({ min: 3, max: 12 });
// Few, so that ties and coin tosses are common. An import would ask about a 0–0.
const goals = fc.integer({ min: 1, max: 3 });

async function drawn(teams) {
  const desk = testDesk();
  await desk.draw(teams);
  return desk;
}

test('scores tapped in one order, or imported in another, give the same day @slow', async () => {
  const scores = fc.array(fc.tuple(goals, goals, fc.nat(), fc.nat()), {
    minLength: 24,
    maxLength: 24,
  });
  const property = fc.asyncProperty(size, scores, async (teams, all) => {
    const [desk, other] = [await drawn(teams), await drawn(teams)];
    const games = desk.day().games.filter(preliminary);
    const inOrder = (key) =>
      games.map((game, index) => [game, ...all[index]]).sort((a, b) => a[key] - b[key]);
    await desk.must('score', { game: games[0].id, home: 9, away: 0 });
    for (const [{ id }, home, away] of inOrder(3))
      await desk.must('score', { game: id, home, away });
    const rows = inOrder(4).map(([game, home, away]) => [
      // Two teams of a small division meet twice, so the start says which game is meant.
      formatTime(game.start),
      game.away.name,
      game.home.name,
      away,
      home,
    ]);
    await other.mustImport(['Start,Home,Away,Home score,Away score', ...rows].join('\n'));
    expect({ ...other.day(), enteredOrder: [] }).toEqual({ ...desk.day(), enteredOrder: [] });
  });
  await fc.assert(property, { numRuns: 15 });
});

/** Something that staff might do next. */
const moves = {
  score: (day, pick) => ({ game: pick(day.games).id, home: pick([0, 2, 4]), away: pick([1, 3]) }),
  forfeit: (day, pick) => ({ game: pick(day.games).id, by: pick(['home', 'away', 'both']) }),
  'clear-result': (day, pick) => ({ game: pick(day.games).id }),
  withdraw: (day, pick) => ({ team: pick(day.games.filter(preliminary)).home.team }),
  reinstate: (day, pick) => ({ team: pick(day.games.filter(preliminary)).home.team }),
  delay: (_day, pick) => ({ minutes: pick([-10, 5, 25]) }),
  'close-sheet': (_day, pick) => ({ sheet: pick([1, 2, 3]) }),
  'reopen-sheet': (_day, pick) => ({ sheet: pick([1, 2, 3]) }),
};

test('whatever happens, a refusal saves nothing, and undo restores each step exactly @slow', async () => {
  const step = fc.tuple(
    fc.constantFrom('score', 'score', ...Object.keys(moves)),
    fc.nat(),
    fc.nat(40),
  );
  const property = fc.asyncProperty(
    size,
    fc.array(step, { minLength: 20, maxLength: 25 }),
    async (teams, steps) => {
      const desk = await drawn(teams);
      desk.now = { date: '2027-02-13', time: 470 };
      const history = [];
      for (const [type, index, minutes] of steps) {
        desk.now.time += minutes;
        const [before, published] = [desk.snapshot(), desk.published];
        const fields = moves[type](desk.day(), (list) => list[index % list.length]);
        let outcome = await desk.send(type, fields);
        if (!outcome.ok) expect(desk.snapshot()).toEqual(before);
        if (outcome.question) {
          const answers = { [outcome.question.key]: minutes % 2 ? 'were' : 'were-not' };
          outcome = await desk.send(type, { ...fields, answers, confirmed: true });
        }
        expect(outcome.message ?? '').not.toMatch(/did not work/);
        if (desk.published > published) history.push(before);
      }
      expect((await desk.mustImport(await desk.exported('schedule.csv'))).changes).toEqual([]);
      desk.restart();
      for (const before of history.toReversed()) {
        await desk.must('undo');
        // An undo is a save too, so the time of the latest save does not go back.
        const staff = { ...before.staff, latestClock: expect.any(String) };
        expect(desk.snapshot()).toEqual({ ...before, staff });
      }
    },
  );
  await fc.assert(property, { numRuns: 15 });
});
