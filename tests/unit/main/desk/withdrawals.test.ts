import { expect, test } from 'vitest';
import { names, saturday } from './support';

const gamesOf = (desk, name) => desk.day().games.filter((game) => names(game).includes(name));
const statuses = (desk, name) => gamesOf(desk, name).map(({ status }) => status);

/** Cat 1 wins every game. It leaves just before its third. */
async function beforeThirdGame() {
  const desk = await saturday('7:00');
  const { start } = gamesOf(desk, 'Cat 1')[2];
  await desk.goTo(`0:${start - 5}`);
  return { desk, team: desk.team('Cat 1').id };
}

test('staff choose whether the games of a team that withdraws stand, and see both tables', async () => {
  const { desk, team } = await beforeThirdGame();
  const { question } = await desk.send('withdraw', { team });
  expect(question.heading).toBe('Do the results of Cat 1 so far stand?');
  expect(question.lines).toEqual([
    expect.stringMatching(/^If it forfeits them: Pool \w is 1\. Cat \d+ \(\d points\)/),
    expect.stringMatching(/^If they stand: Pool \w is 1\. /),
  ]);

  await desk.must('withdraw', { team, answers: { [question.key]: 'stand' } });
  expect(statuses(desk, 'Cat 1')).toEqual(['played', 'played', 'forfeit']);
  const { rows } = desk
    .day()
    .divisions[0].pools.find((pool) => pool.rows.some((row) => row.team === team));
  expect(rows.at(-1)).toMatchObject({ team, wins: 2, withdrawn: true, missedCut: true });

  await desk.must('undo');
  await desk.must('withdraw', { team, answers: { [question.key]: 'forfeit' } });
  expect(statuses(desk, 'Cat 1')).toEqual(['forfeit', 'forfeit', 'forfeit']);
});

test('a late score counts for a game that was played before the team left, and no other', async () => {
  const { desk, team } = await beforeThirdGame();
  const [, second, third] = gamesOf(desk, 'Cat 1');
  await desk.must('clear-result', { game: second.id });
  const { question } = await desk.send('withdraw', { team });
  await desk.must('withdraw', { team, answers: { [question.key]: 'stand' } });

  await desk.must('score', { game: second.id, home: 3, away: 2 });
  expect(desk.game(second.id)).toMatchObject({ status: 'played', home: { goals: 3 } });
  expect(await desk.send('score', { game: third.id, home: 3, away: 2 })).toMatchObject({
    message: 'Cat 1 has withdrawn, so that game is a forfeit.',
  });
});

test('with scores off, a withdrawal calls off only the games that are still to come', async () => {
  const { desk, team } = await beforeThirdGame();
  const divisions = desk.content.divisions.map((division) => ({ ...division, scores: false }));
  desk.content = { ...desk.content, divisions };
  await desk.must('withdraw', { team });
  expect(statuses(desk, 'Cat 1')).toEqual(['ready', 'ready', 'called-off']);
});
