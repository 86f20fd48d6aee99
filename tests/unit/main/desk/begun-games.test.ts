import { expect, test } from 'vitest';
import { outlookOf } from '../../../../src/tournament/outlook';
import { at, preliminary, saturday } from './support';

const playoffs = (desk) =>
  desk
    .day()
    .games.filter((game) => !preliminary(game))
    .map(({ home, away }) => `${home.name} v ${away.name}`);

/** At 2:05 QF1 has its score and two more are on the ice. The correction swaps two seeds. */
async function correctionMidQuarterfinals() {
  const desk = await saturday('13:35');
  desk.now.time = at('14:05');
  await desk.play(({ id }) => id === 'tomcat-qf1');
  const { home } = desk.game('tomcat-qf2');
  const game = desk
    .day()
    .games.find(
      (one) =>
        preliminary(one) && [one.home, one.away].some(({ team, won }) => team === home.team && won),
    );
  const correction = { game: game.id, home: game.home.won ? 0 : 9, away: game.home.won ? 9 : 0 };
  return { desk, correction };
}

test('a correction asks before it changes a game on the ice, and the bracket can be kept', async () => {
  const { desk, correction } = await correctionMidQuarterfinals();
  const before = playoffs(desk);
  const { question } = await desk.send('score', correction);
  expect(question.lines).toContainEqual(expect.stringMatching(/^Tomcat QF2: /));

  await desk.answer('score', correction, 'keep');
  expect(desk.game(correction.game).home.goals).toBe(correction.home);
  expect(playoffs(desk)).toEqual(before);
  expect(
    desk
      .day()
      .divisions[0].pools.flatMap(({ rows }) => rows)
      .some(({ isSeedKept }) => isSeedKept),
  ).toBe(true);
  await desk.play();
  expect(desk.day().finished).toBe(true);
});

test.each(['keep', 'change'])(
  'the receipt says whether the bracket is kept: %s',
  async (choice) => {
    const { desk, correction } = await correctionMidQuarterfinals();
    await desk.answer('score', correction, choice);
    const { undo } = desk.snapshot().staff;
    expect(undo).toMatch(/^Correct to /);
    expect(undo.endsWith('. The bracket is kept.')).toBe(choice === 'keep');
  },
);

test('or the new teams get a time of their own, with notice', async () => {
  const { desk, correction } = await correctionMidQuarterfinals();
  const { home } = desk.game('tomcat-qf2');
  await desk.answer('score', correction, 'replay', 'yes');
  expect(desk.game('tomcat-qf2').home.team).not.toBe(home.team);
  expect(desk.game('tomcat-qf2').start).toBeGreaterThanOrEqual(at('14:35'));
});

test('a semifinal on the ice can keep its teams when a quarterfinal is corrected', async () => {
  const desk = await saturday('15:10');
  const before = playoffs(desk);
  await desk.answer('score', { game: 'tomcat-qf1', home: 0, away: 1 }, 'keep');
  expect(playoffs(desk)).toEqual(before);
});

test('once the quarterfinals are on the ice, a withdrawal leaves the bracket standing', async () => {
  const desk = await saturday('14:00');
  const before = playoffs(desk).slice(0, 4);
  const out = desk.day().divisions[0].pools[0].rows.at(-1);
  expect(outlookOf(desk.day(), out.team, at('14:00')).kind).toBe('missed-cut');
  await desk.must('withdraw', { team: out.team });
  await desk.must('withdraw', { team: desk.game('tomcat-qf1').home.team });
  expect(playoffs(desk).slice(0, 4)).toEqual(before);
  expect(desk.game('tomcat-qf1')).toMatchObject({ status: 'forfeit', away: { won: true } });
});
