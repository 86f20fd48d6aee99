import { expect, test } from 'vitest';
import { format } from '../../tournament/support';
import { between, names, testDesk, win } from './support';

test('a preview saves nothing, and is what gets published', async () => {
  const desk = testDesk();
  await desk.enter(12);
  const { draw } = await desk.must('preview-draw', { shuffle: 7 });
  expect(desk.snapshot().draw).toBeNull();
  await desk.must('publish-draw', { shuffle: 7 });
  expect(desk.snapshot().draw).toEqual(draw);
});

test('a published draw ignores later edits of the schedule, and a new one asks first', async () => {
  const desk = testDesk();
  await desk.draw(12);
  await desk.play(({ round }) => round === 1);
  const before = desk.day();
  desk.content = { ...desk.content, schedule: { ...desk.content.schedule, sheets: 2, start: 0 } };
  expect(desk.day()).toEqual(before);
  expect(await desk.send('publish-draw', { shuffle: 2 })).toMatchObject({
    message: 'A new draw would clear 3 results.',
    question: { lines: { length: 4 } },
  });
});

test('a dropout is replaced, and nobody else moves', async () => {
  const desk = testDesk();
  await desk.draw(5, 5);
  const before = desk.day().games.map(names);
  const team = desk.team('Tug 2').id;
  expect((await desk.send('remove-team', { team })).message).toMatch(/Replace or withdraw/);
  await desk.must('cancel-team', { team });
  expect(between(desk, 'Tug 2').status).toBe('forfeit');

  await desk.must('replace-team', { team, replacement: desk.team('Tug 5').id });
  expect(JSON.stringify(desk.day().games.map(names))).toBe(
    JSON.stringify(before).replaceAll('Tug 2', 'Tug 5'),
  );
  expect(between(desk, 'Tug 5').status).toBe('ready');
  expect(desk.snapshot().counts).toMatchObject({
    divisions: [{}, { registered: 4 }],
    totalWaitlist: 0,
  });
});

test('with three Tugboat teams the desk asks, and draws with them or without', async () => {
  const desk = testDesk();
  await desk.enter(4, 3);
  const wishes = { shuffle: 1 };
  expect((await desk.send('publish-draw', wishes)).question.choices).toEqual({
    play: 'Draw with 3 teams',
    skip: 'Draw without Tugboat',
  });
  const { value } = await desk.answer('preview-draw', wishes, 'skip');
  expect(value.draw.pools.map(({ division }) => division)).toEqual(['tomcat']);
  await desk.answer('publish-draw', wishes, 'play');
  const tugboat = desk.day().games.filter(({ division }) => division === 'tugboat');
  expect(tugboat.map(({ label }) => label)).toEqual([...Array(5).fill('Pool A'), 'SF1', 'Final']);
  expect(tugboat.slice(5).map(names)).toEqual([
    ['Seed 2', 'Seed 3'],
    ['Seed 1', 'Winner SF1'],
  ]);
});

test('two teams swap their games in the preview, and nobody else moves', async () => {
  const desk = testDesk();
  await desk.draw(12);
  const before = desk.day().games.map(({ home, away }) => [home.team, away.team]);
  const [[a], , , [b]] = before;
  await desk.must('publish-draw', { shuffle: 1, swaps: [[a, b]] });
  const swapped = before.map((teams) => teams.map((team) => ({ [a]: b, [b]: a })[team] ?? team));
  expect(desk.day().games.map(({ home, away }) => [home.team, away.team])).toEqual(swapped);
  const swaps = [[a, desk.team('Tug 1').id]];
  expect((await desk.send('preview-draw', { shuffle: 1, swaps })).message).toMatch(/same division/);
});

test('a draw made after the first games were due can start later', async () => {
  const desk = testDesk();
  await desk.enter(4);
  desk.now = { date: '2027-02-13', time: 8 * 60 + 20 };
  await desk.answer('publish-draw', { shuffle: 1 }, 'later');
  expect(desk.day().games[0].start).toBe(8 * 60 + 30);
});

test("a new draw's warning has the scores that a withdrawal turned into forfeits", async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.must('score', win(between(desk, 'Cat 1'), 'Cat 1'));
  await desk.must('withdraw', { team: desk.team('Cat 1').id });
  expect((await desk.send('publish-draw', { shuffle: 2 })).message).toMatch(/clear 1 result/);
});

test('a draw stores the format and nothing else of the settings, and leaves them alone', async () => {
  const desk = testDesk();
  const schedule = { ...desk.content.schedule, sheetNames: ['Bakery Rink'] };
  desk.content = { ...desk.content, schedule };
  await desk.enter(4);
  desk.now = { date: '2027-02-13', time: 8 * 60 + 20 };
  await desk.answer('publish-draw', { shuffle: 1 }, 'later');
  expect(desk.snapshot().draw.format).toStrictEqual({ ...format, start: 8 * 60 + 30 });
  expect(schedule.start).toBe(8 * 60);
});
