import { expect, test } from 'vitest';
import { at, names, testDesk } from './support';

/** Cat 1 has forfeited its first game, and Cat 13 is on the waitlist. */
async function afterForfeit() {
  const desk = testDesk();
  await desk.draw(13);
  const game = desk.day().games.find((one) => names(one).includes('Cat 1'));
  desk.now = { date: '2027-02-13', time: game.start + 15 };
  await desk.must('forfeit', { game: game.id, by: game.home.name === 'Cat 1' ? 'home' : 'away' });
  const replace = { team: desk.team('Cat 1').id, replacement: desk.team('Cat 13').id };
  return { desk, replace, game: () => desk.game(game.id) };
}

test('a no-show that forfeited is replaced, and its opponent keeps the win', async () => {
  const { desk, replace, game } = await afterForfeit();
  expect((await desk.send('replace-team', replace)).message).toBe('Does Cat 13 play this game?');
  expect((await desk.answer('replace-team', replace, 'stand', 'yes')).ok).toBe(true);
  expect([game().home, game().away].find(({ forfeited }) => forfeited).name).toBe('Cat 13');
  expect(desk.day().games.flatMap(names)).not.toContain('Cat 1');
  expect(desk.team('Cat 1')).toMatchObject({ status: 'cancelled', canceledOn: '2027-02-13' });
});

test('the replacement can play the forfeited game instead, at a time still to come', async () => {
  const { desk, replace, game } = await afterForfeit();
  const { question } = await desk.send('replace-team', replace);
  await desk.must('replace-team', { ...replace, answers: { [question.key]: 'play' } });
  expect(names(game())).toContain('Cat 13');
  expect(game()).toMatchObject({ status: 'ready', takesIce: true });
  expect(game().start).toBeGreaterThan(desk.now.time);
});

test('a team that has played cannot be replaced', async () => {
  const { desk, replace, game } = await afterForfeit();
  desk.now.time = at('12:00');
  await desk.must('score', { game: game().id, home: 1, away: 0 });
  expect((await desk.send('replace-team', replace)).message).toMatch(/^Cat 1 has played/);
});
