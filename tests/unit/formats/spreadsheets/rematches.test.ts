import { expect, test } from 'vitest';
import { isOpen } from '../../../../src/shared/imports';
import { preliminary } from '../../main/desk/support';
import { importDesk, textsOf } from './support';

const HEADER = 'Home,Away,Home score,Away score';
const pool = [
  'Cat 1,Cat 2,1,0',
  'Cat 3,Cat 1,0,2',
  'Cat 1,Cat 4,3,0',
  'Cat 2,Cat 3,4,0',
  'Cat 4,Cat 2,0,5',
  'Cat 3,Cat 4,6,0',
];

/** Cat 1 is about to meet Cat 4 again, and Cat 2 to meet Cat 3. */
async function beforeSemifinals() {
  const desk = await importDesk(4);
  await desk.take([HEADER, ...pool]);
  return desk;
}

test('a repeated row that fits a playoff game is asked about', async () => {
  const desk = await importDesk(4);
  const file = [HEADER, ...pool, pool[2]];
  expect(await desk.refusal(file)).toContain('Which game is row 8?');
  const [{ label }] = (await desk.preview(file)).questions.find(isOpen).options;
  await desk.take(file, await desk.answering(file, label));
  expect(desk.game('tomcat-sf1').home.goals).toBe(3);
  expect(await desk.take(file)).toMatchObject({ changes: [] });

  await desk.must('undo');
  await desk.take(file, await desk.answering(file, 'Leave out this row'));
  expect((await desk.take(file)).summary).toMatch(/^0 results added.*1 change left out/);
  expect(desk.game('tomcat-sf1').entered).toBe(false);
});

test.each([
  ['alone', []],
  ['beside the other rematch', ['Cat 2,Cat 3,5,0']],
  ['beside a preliminary result', [pool[0]]],
  ['beside a tie', ['Cat 2,Cat 3,1,1', 'Cat 1,Cat 2,9,0']],
])('a new score for teams that are about to meet again waits for staff: %s', async (_, rows) => {
  const desk = await beforeSemifinals();
  expect(await desk.refusal([HEADER, 'Cat 1,Cat 4,4,0', ...rows])).toContain(
    'Which game is row 2?',
  );
  expect(desk.game('tomcat-sf1').entered).toBe(false);
});

test('staff can say that such a score is a correction', async () => {
  const desk = await beforeSemifinals();
  const file = [HEADER, 'Cat 1,Cat 4,4,0'];
  const question = (await desk.preview(file)).questions.find(isOpen);
  const { changes } = await desk.take(file, question.options[0].choices);
  expect(textsOf(changes)).toEqual([expect.stringMatching(/^Tomcat game: .*was/)]);
  expect((await desk.take(file)).changes).toEqual([]);
  expect(desk.game('tomcat-sf1').entered).toBe(false);
});

test.each([
  ['a Stage', [`${HEADER},Stage`, 'Cat 1,Cat 4,4,0,Playoffs']],
  ['a label', [`${HEADER},Game`, 'Cat 1,Cat 4,4,0,SF1']],
  ['a shootout', [`${HEADER},Shootout winner`, 'Cat 1,Cat 4,4,4,Cat 1']],
  ['the earlier score above it', [HEADER, pool[2], 'Cat 1,Cat 4,4,0']],
  ['the final below it', [HEADER, 'Cat 1,Cat 4,4,0', 'Cat 2,Cat 3,5,0', 'Cat 1,Cat 2,9,0']],
])('a rematch with %s needs no answer', async (_, file) => {
  const desk = await beforeSemifinals();
  await desk.take(file);
  expect(desk.game('tomcat-sf1').home.goals).toBe(4);
});

test('a file of playoffs that grows needs no answer for its later rematches', async () => {
  const desk = await beforeSemifinals();
  await desk.must('score', { game: 'tomcat-sf1', home: 4, away: 0 });
  await desk.take([HEADER, 'Cat 1,Cat 4,4,0', 'Cat 2,Cat 3,5,0']);
  expect(desk.game('tomcat-sf2').home.goals).toBe(5);
});

test('a rematch beside playoff games of teams that have not met needs no answer', async () => {
  const desk = await importDesk(7);
  await desk.play(preliminary);
  const { games } = desk.day();
  const pairOf = ({ home, away }) => [String(home.name), String(away.name)].sort().join();
  const due = games.filter((game) => !game.entered && game.home.team && game.away.team);
  const isRematch = (game) => games.some((one) => one.entered && pairOf(one) === pairOf(game));
  expect(new Set(due.map(isRematch)).size).toBe(2);
  await desk.take([HEADER, ...due.map((game) => `${pairOf(game)},40,0`)]);
  expect(due.filter(({ id }) => !desk.game(id).entered)).toEqual([]);
});
