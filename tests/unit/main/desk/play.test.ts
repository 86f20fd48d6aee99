import { expect, test } from 'vitest';
import { describeGame } from '../../../../src/tournament/game';
import { latestResults } from '../../../../src/tournament/game-day';
import { teamDay } from '../../../../src/tournament/game-state';
import { between, names, preliminary, testDesk, win } from './support';

const table = (desk) => desk.day().divisions[0].pools[0].rows;

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'a field of %i plays to two champions',
  async (size) => {
    const desk = testDesk();
    await desk.draw(size);
    await desk.play();
    const day = desk.day();
    expect(day.divisions.map(({ champion }) => champion.name)).toEqual(['Cat 1', 'Tug 1']);
    expect(day.finished).toBe(true);
    expect(latestResults(day)[0].stage).toBe('final');
    expect(teamDay(day, desk.team('Tug 1').id, 0)).toMatchObject({
      games: { length: 5 },
      next: null,
    });
  },
);

test('a level playoff score needs a shootout winner, and no other score takes one', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const level = { game: 'tomcat-sf1', home: 2, away: 2 };
  expect((await desk.send('score', level)).message).toMatch(/not known yet/);
  expect((await desk.send('score', { ...level, game: 'game-1', shootoutWinner: 'home' })).ok).toBe(
    false,
  );
  await desk.play(preliminary);
  expect((await desk.send('score', level)).message).toMatch(/Who won the shootout/);
  await desk.must('score', { ...level, shootoutWinner: 'away' });
  expect(names(desk.game('tomcat-final'))).toEqual(['Cat 4', 'Winner SF2']);
});

test('a correction that changes a played playoff game asks first, and can be undone', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play();
  const before = desk.snapshot().draw;
  const correction = win(between(desk, 'Cat 3', 'Cat 4'), 'Cat 4');

  expect((await desk.send('score', correction)).question.lines).toEqual([
    'Tomcat SF1: Cat 1 19–16 Cat 4 becomes Cat 1 vs Cat 3, and that result is erased.',
    'Tomcat SF2: Cat 2 18–17 Cat 3 becomes Cat 2 vs Cat 4, and that result is erased.',
    'Tomcat Final: Cat 1 19–18 Cat 2 becomes Winner SF1 vs Winner SF2, and that result is erased.',
    'If they change, tell Cat 1, Cat 3, Cat 4, Cat 2.',
  ]);
  expect(desk.snapshot().draw).toEqual(before);
  await desk.must('score', { ...correction, confirmed: true });
  expect(desk.day().divisions.map(({ champion }) => champion?.name)).toEqual([undefined, 'Tug 1']);
  await desk.must('undo');
  expect(desk.snapshot().draw).toEqual(before);
});

test('a correction that only swaps the sides of a playoff game keeps its result', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play(({ stage }) => stage !== 'final');
  await desk.must('score', win(between(desk, 'Cat 2', 'Cat 3'), 'Cat 3'));
  expect(desk.game('tomcat-sf2')).toMatchObject({
    home: { name: 'Cat 3', goals: 17 },
    away: { name: 'Cat 2', goals: 18, won: true },
  });
});

test('clearing a result asks if a later game rests on it', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play();
  expect((await desk.send('clear-result', { game: 'tomcat-sf1' })).question.lines[0]).toMatch(
    /^Tomcat Final: /,
  );
  await desk.must('clear-result', { game: 'tomcat-final' });
  await desk.must('clear-result', { game: 'tomcat-sf1' });
  expect(desk.game('tomcat-sf1').status).toBe('ready');
});

test('a withdrawal before the playoffs forfeits played games too, and keeps their scores', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play(preliminary);
  const before = desk.day();
  const team = desk.team('Cat 1').id;
  await desk.must('withdraw', { team });
  expect(table(desk).at(-1)).toMatchObject({ team, losses: 3, goalsAgainst: 15, seed: null });
  expect(desk.game('tomcat-sf1')).toMatchObject({ status: 'bye', away: { name: 'Bye' } });
  await desk.must('reinstate', { team });
  expect(desk.day()).toEqual(before);
});

test('a withdrawal during the playoffs forfeits only what is left', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play(({ stage }) => stage !== 'final');
  await desk.must('withdraw', { team: desk.team('Cat 1').id });
  expect(table(desk)[0]).toMatchObject({ name: 'Cat 1', wins: 3 });
  expect(desk.game('tomcat-final').status).toBe('forfeit');
  expect(desk.day().divisions[0].champion.name).toBe('Cat 2');
});

test('when both teams of a playoff game forfeit, the next opponent has a bye', async () => {
  const desk = testDesk();
  await desk.draw(8);
  await desk.play(preliminary);
  await desk.must('forfeit', { game: 'tomcat-qf1', by: 'both' });
  await desk.must('forfeit', { game: 'tomcat-qf2', by: 'home' });
  expect(desk.game('tomcat-qf2')).toMatchObject({ home: { goals: 0 }, away: { goals: 5 } });
  expect(desk.game('tomcat-sf1').status).toBe('bye');
  expect(desk.game('tomcat-final').home.name).toBe(desk.game('tomcat-qf2').away.name);
});

test('seeds wait for a coin toss, which can be corrected', async () => {
  const desk = testDesk();
  await desk.draw(4, 0);
  for (const { id } of desk.day().games.filter(preliminary)) {
    await desk.must('score', { game: id, home: 1, away: 1 });
  }
  const order = ['Cat 3', 'Cat 1', 'Cat 4', 'Cat 2'].map((name) => desk.team(name).id);
  expect(names(desk.game('tomcat-sf1'))).toEqual(['Seed 1', 'Seed 4']);
  expect((await desk.send('coin-toss', { order: order.slice(1) })).ok).toBe(false);
  await desk.must('coin-toss', { order });
  expect(names(desk.game('tomcat-sf1'))).toEqual(['Cat 3', 'Cat 2']);
  await desk.must('coin-toss', { order: order.toReversed() });
  expect(table(desk)[0]).toMatchObject({ name: 'Cat 2', tieBreak: 'coin-toss' });
});

test('an edit of the rules changes the seeds, once they are made, only if staff ask for it', async () => {
  const desk = testDesk();
  await desk.draw(4, 0);
  // Cat 1 has two wins. Cat 2 beat it and has two ties, so the points for a win decide.
  const rows = [
    '1,Cat 2,0,1',
    '1,Cat 3,1,0',
    '1,Cat 4,2,0',
    '2,Cat 3,1,1',
    '2,Cat 4,1,1',
    '3,Cat 4,1,0',
  ];
  await desk.mustImport(['Home,Away,Home score,Away score', ...rows].join('\nCat '));
  const before = desk.day();
  expect(names(desk.game('tomcat-sf1'))).toEqual(['Cat 2', 'Cat 4']);

  desk.content = { ...desk.content, rules: { ...desk.content.rules, win: 3 } };
  await desk.must('announce', { text: 'Cocoa!' });
  desk.restart();
  expect(desk.day()).toEqual(before);
  await desk.must('apply-rules');
  expect(names(desk.game('tomcat-sf1'))).toEqual(['Cat 1', 'Cat 4']);
});

test('a digit tapped twice is asked about, and a double forfeit has no score', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const score = (home, away) => desk.send('score', { game: 'game-1', home, away });
  expect((await score(33, 2)).message).toBe('Is 33–2 right?');
  expect((await score(0, 11)).message).toBe('Is 0–11 right?');
  expect((await score(12, 9)).ok).toBe(true);
  await desk.must('forfeit', { game: 'game-1', by: 'both' });
  expect(describeGame(desk.game('game-1'))).toMatch(/ vs .* \(both forfeit\)$/);
});

test('the latest result is the one entered last', async () => {
  const desk = testDesk();
  await desk.draw(12);
  for (const game of ['game-9', 'game-1', 'game-5', 'game-1']) {
    await desk.must('score', { game, home: desk.published % 9, away: 0 });
  }
  desk.restart();
  expect(latestResults(desk.day()).map(({ id }) => id)).toEqual(['game-1', 'game-5', 'game-9']);
});
