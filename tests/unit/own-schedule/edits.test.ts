import { expect, test } from 'vitest';
import { at } from '../main/desk/support';
import { entered, openDesk, scheduled } from './support';

const game = (fields) => ({
  stage: 'preliminary',
  division: '',
  label: '',
  minutes: 25,
  sheet: 1,
  ...fields,
});

test('a longer game pushes back only the games in its way, after showing them', async () => {
  const desk = await scheduled('charity-cup');
  const before = desk.list();
  const longer = desk.edit(desk.between('Counselors', 'Wagons'), { minutes: 35 });
  const { question } = await desk.send('save-game', longer);
  expect(question.comparison.moves.map((move) => move.game)).toContain('Campers vs Parents');
  expect(desk.list()).toEqual(before);
  await desk.must('save-game', longer);
  expect(desk.list().filter((line) => !before.includes(line))).toEqual([
    '1:00 PM 35 min 1: Counselors vs Wagons',
    '1:40 PM 25 min 1: Campers vs Parents',
    '2:10 PM 25 min 1: 1st Pool A vs 2nd Pool B',
  ]);
});

test('a break pushes later games back in their order, and removing it moves none', async () => {
  const desk = await scheduled('family-day');
  const order = () =>
    [1, 2].map((sheet) => desk.day().games.flatMap((one) => (one.sheet === sheet ? one.id : [])));
  const [before, early] = [order(), desk.list().slice(0, 7)];
  await desk.must('add-break', { name: 'Cocoa', start: at('9:25'), minutes: 30 });
  expect(order()).toEqual(before);
  expect(desk.list().slice(0, 7)).toEqual(early);
  expect(desk.day().games[7].start).toBeGreaterThanOrEqual(at('9:55'));
  const pushed = desk.list();
  await desk.must('remove-break', { start: at('9:25') });
  expect([desk.list(), desk.day().breaks]).toEqual([pushed, []]);
});

test('a break cannot take the ice from a game that is being played', async () => {
  const desk = await scheduled('charity-cup');
  desk.setClock('9:40');
  const { message } = await desk.send('add-break', {
    name: 'Flood',
    start: at('9:45'),
    minutes: 10,
    confirmed: true,
  });
  expect(message).toMatch(/Canoes vs Counselors cannot be played during Flood/);
});

test.each([
  ['remove-game', (_, played) => ({ game: played.id })],
  ['save-game', (desk, played) => desk.edit(played, { away: 'Wagons' })],
])('%s asks before a score goes', async (type, fieldsFor) => {
  const desk = await scheduled('charity-cup');
  await desk.score(desk.between('Canoes', 'Counselors'), 3, 1);
  const fields = fieldsFor(desk, desk.between('Canoes', 'Counselors'));
  expect((await desk.send(type, fields)).question).toMatchObject({
    lines: ['The score Canoes 3–1 Counselors is erased.'],
    isGrave: true,
  });
  await desk.must(type, fields);
  expect(desk.snapshot().draw.results).toEqual({});
});

test('two teams that play at the same time can trade places, and no game moves', async () => {
  const desk = await scheduled('charity-cup');
  const rest = desk.list().slice(2);
  const fields = desk.edit(desk.between('Canoes', 'Counselors'), { away: 'Cooks' });
  expect((await desk.answer('save-game', fields, 'swap')).ok).toBe(true);
  expect(desk.list()).toEqual([
    '9:30 AM 25 min 1: Canoes vs Cooks',
    '9:30 AM 25 min 2: Alumni vs Counselors',
    ...rest,
  ]);
});

test('removing the game that held up the playoffs asks whether they were played', async () => {
  const desk = await scheduled('charity-cup');
  const [unplayed, ...rest] = desk.day().games.filter(({ stage }) => stage === 'preliminary');
  for (const [index, one] of rest.entries()) await desk.score(one, index + 1, 0);
  desk.setClock('14:30');
  const { question } = await desk.send('remove-game', { game: unplayed.id });
  expect(question.choices).toHaveProperty('were-not');
});

test('a game that feeds another cannot go, and renaming it keeps what it feeds', async () => {
  const desk = await scheduled('charity-cup');
  const { id } = desk.labeled('SF1');
  expect((await desk.send('remove-game', { game: id })).message).toMatch(/gets a team from SF1/);
  await desk.must('save-game', desk.edit(desk.labeled('SF1'), { label: 'Semi A' }));
  expect(desk.labeled('Final').home).toMatchObject({
    name: 'Winner Semi A',
    entrant: { winnerOf: id },
  });
});

test('a game cannot be put before one that feeds it, or on a sheet that is not there', async () => {
  const desk = await scheduled('charity-cup');
  const refusal = async (changes) =>
    (
      await desk.send('save-game', {
        ...desk.edit(desk.labeled('Final'), changes),
        confirmed: true,
      })
    ).message;
  expect(await refusal({ start: at('8:00') })).toMatch(/Final cannot start before/);
  expect(await refusal({ sheet: 3 })).toBe('Sheet 3 is not in the settings.');
});

test('the first game needs no draw, and the last cannot be removed', async () => {
  const desk = openDesk();
  await desk.must(
    'save-game',
    game({ stage: 'exhibition', home: 'Campers', away: 'Parents', start: 600 }),
  );
  expect(desk.list()).toEqual(['10:00 AM 25 min 1: Campers vs Parents']);
  expect((await desk.send('remove-game', { game: desk.day().games[0].id })).message).toMatch(
    /needs a game/,
  );
});

test.each(['family-day', 'charity-cup'])(
  '%s can be made from a draw, game by game',
  async (event) => {
    const [goal, desk] = [await scheduled(event), await entered(event)];
    await desk.must('publish-draw', { shuffle: 1 });
    const done = new Set();
    for (const wanted of goal.day().games) {
      const { game: _id, ...fields } = goal.edit(wanted, {});
      const spare = desk
        .day()
        .games.find(({ id, stage }) => stage === wanted.stage && !done.has(id));
      await desk.must('save-game', { ...fields, game: spare?.id });
      done.add(
        desk.day().games.find((one) => one.start === wanted.start && one.sheet === wanted.sheet).id,
      );
    }
    for (const { id } of desk.day().games.toReversed())
      if (!done.has(id)) await desk.must('remove-game', { game: id });
    for (const { name, start, minutes } of goal.day().breaks)
      await desk.must('add-break', { name, start, minutes });
    expect(await desk.exported('schedule.csv')).toBe(await goal.exported('schedule.csv'));
  },
);
