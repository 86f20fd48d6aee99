import { expect, test } from 'vitest';
import { gamesThatAre, nowAndNext } from '../../../../src/tournament/game-state';
import { finishPlans } from '../../../../src/tournament/planning/finish-plans';
import { destinationsOf } from '../../../../src/tournament/planning/moves';
import { at, saturday } from './support';

const DATE = '2027-02-13';
const places = (desk) => desk.day().games.map(({ id, start, sheet }) => ({ id, start, sheet }));
const plansFor = (desk, by) =>
  finishPlans({ ...desk.snapshot(), day: desk.day(), time: desk.now.time }, at(by));

test('a stopped game is played next, the others keep their order, and reopening gives notice', async () => {
  const desk = await saturday('7:50');
  await desk.must('delay', { minutes: 25 });
  await desk.goTo('9:20');
  const { now: stopped } = nowAndNext(desk.day(), at('9:20'))[0];
  const order = gamesThatAre('to-come', desk.day(), at('9:20')).filter(
    ({ stage }) => stage === 'preliminary',
  );
  await desk.interrupt('close-sheet', { sheet: 1 });
  expect(desk.game(stopped.id).start).toBe(at('9:45'));
  const after = order.map(({ id }) => desk.game(id).start);
  expect(after).toEqual(after.toSorted((a, b) => a - b));

  await desk.goTo('10:22');
  const closed = desk.day();
  await desk.must('reopen-sheet', { sheet: 1 });
  const earlier = closed.games.filter(({ id, start }) => desk.game(id).start < start);
  expect(earlier.length).toBeGreaterThan(10);
  for (const { id } of earlier) expect(desk.game(id).start).toBeGreaterThanOrEqual(at('10:52'));
  expect(desk.day().end).toBeLessThan(closed.end);
});

test('closing and reopening a sheet before the day brings the published schedule back', async () => {
  const desk = await saturday('6:00');
  const before = desk.day();
  await desk.must('close-sheet', { sheet: 2 });
  await desk.must('reopen-sheet', { sheet: 2 });
  expect(desk.day()).toEqual(before);
});

test('a sheet lost at 8:25 shows the new end first, and there are plans to finish by 5:30 @slow', async () => {
  const desk = await saturday('8:25');
  const { question } = await desk.answer('close-sheet', { sheet: 3 }, 'were-not');
  expect(question.comparison.ends[0].to).toBe('7:50 PM');
  expect(question.comparison.tell).toHaveLength(16);
  await desk.interrupt('close-sheet', { sheet: 3 });

  const plans = plansFor(desk, '17:30');
  expect(plans.map(({ changes }) => changes)).toEqual([
    ['25-minute games', '5-minute breaks', 'No resurfacing until the finals'],
    ['5-minute breaks', 'No resurfacing until the finals', '4 teams in the Tomcat playoffs'],
  ]);
  for (const { plan, end } of plans) {
    await desk.must('finish-by', { plan });
    expect(desk.day().end).toBe(end);
    await desk.goTo('17:30');
    expect(desk.day().divisions.map(({ champion }) => champion.name)).toEqual(['Cat 1', 'Tug 1']);
    while (!desk.snapshot().staff.undo.startsWith('Close')) await desk.must('undo');
    desk.now.time = at('8:25');
  }
  expect(plansFor(desk, '9:00')).toEqual([]);
});

test.each(['8:25', '8:35'])(
  'at %s a finished game on a closing sheet only awaits its score',
  async (time) => {
    const desk = await saturday('7:00');
    desk.now.time = at(time);
    const { question } = await desk.send('close-sheet', { sheet: 1 });
    expect(question.heading).toMatch(/^Was Cat \d+ vs Cat \d+ finished\?$/);
    await desk.answer('close-sheet', { sheet: 1 }, 'were', 'yes');
    expect(gamesThatAre('awaiting-score', desk.day(), at(time))[0]).toMatchObject({
      id: 'game-1',
      start: at('8:00'),
    });
  },
);

test('a semifinal that was not finished by 3:44 gets a time to come, and its final waits', async () => {
  const desk = await saturday('14:55');
  desk.now.time = at('15:44');
  await desk.interrupt('close-sheet', { sheet: desk.game('tomcat-sf1').sheet });
  expect(desk.game('tomcat-sf1').start).toBe(at('15:50'));
  expect(desk.game('tomcat-final').start).toBeGreaterThanOrEqual(at('16:20'));
});

test('one sheet must stay open', async () => {
  const desk = await saturday('10:00');
  await desk.interrupt('close-sheet', { sheet: 1 });
  await desk.interrupt('close-sheet', { sheet: 2 });
  expect((await desk.send('close-sheet', { sheet: 3 })).message).toMatch(/last open sheet/);
  expect((await desk.send('close-sheet', { sheet: 4 })).message).toBe(
    'Sheet 4 is not in the draw.',
  );
});

test('forfeits take no ice, whether the teams leave before or after a sheet closes', async () => {
  const endAfter = async (...steps) => {
    const desk = await saturday('10:40');
    for (const step of steps) {
      if (step === 'close') await desk.must('close-sheet', { sheet: 3 });
      else await desk.must('withdraw', { team: desk.team(step).id });
    }
    return desk.day().end;
  };
  const full = await endAfter('close');
  expect(await endAfter('Cat 1', 'Tug 1', 'close')).toBeLessThanOrEqual(full - 80);
  // Less is gained this way round, since the next round is too near to be changed again.
  expect(await endAfter('close', 'Cat 1', 'Tug 1')).toBeLessThanOrEqual(full - 40);
});

test('a withdrawal on a day that runs to time moves nobody', async () => {
  const desk = await saturday('10:40');
  const before = places(desk);
  await desk.must('withdraw', { team: desk.team('Cat 1').id });
  expect(places(desk)).toEqual(before);
});

test('a reinstated team is offered a new time for the game that it missed', async () => {
  const desk = await saturday('10:40');
  const missed = desk.day().games.find(({ start }) => start === at('11:30'));
  await desk.must('withdraw', { team: missed.home.team });
  await desk.goTo('12:20');
  const { question } = await desk.send('reinstate', { team: missed.home.team });
  expect(question.comparison.moves[0]).toMatchObject({
    from: 'no ice',
    to: expect.stringMatching(/PM/),
  });
  await desk.must('reinstate', { team: missed.home.team });
  expect(desk.game(missed.id).start).toBeGreaterThanOrEqual(at('12:50'));
  expect(desk.game('tomcat-qf1').start).toBeGreaterThanOrEqual(desk.game(missed.id).end);
});

test('two games swap by hand, and an illegal move says why', async () => {
  const desk = await saturday('8:10');
  const game = desk.game('game-4');
  const destinations = destinationsOf(game, desk.day(), {
    content: desk.content,
    tournament: DATE,
    time: at('8:10'),
  });
  expect(Math.min(...destinations.map(({ start }) => start))).toBe(at('8:40'));
  const { moves, swapWith } = destinations.find(({ start }) => start > game.start);
  await desk.must('move-games', { moves });
  expect(desk.game(game.id)).toMatchObject({
    start: swapWith.start,
    round: swapWith.round,
    isMoved: true,
  });
  expect(desk.game(swapWith.id)).toMatchObject({ start: game.start, sheet: game.sheet });

  const refusal = async (id, time, sheet) =>
    (await desk.send('move-games', { moves: [{ game: id, start: at(time), sheet }] })).message;
  expect(await refusal('game-5', '8:05', 1)).toMatch(/8:05 AM, which has passed/);
  expect(await refusal('game-5', '10:50', 1)).toMatch(/would share/);
  expect(await refusal('game-5', '15:00', 3)).toMatch(/must end before Tomcat QF1 starts/);
  expect(await refusal('tomcat-final', '15:00', 3)).toMatch(/cannot start before Tomcat SF1 ends/);
  expect(await refusal('game-5', '10:50', 7)).toBe('Sheet 7 is not in the draw.');
});

test('questions and refusals call a sheet what the screens call it', async () => {
  const desk = await saturday('8:35');
  const sheetNames = ['Bakery Rink', '', 'Cove', 'Annex'];
  desk.content = { ...desk.content, schedule: { ...desk.content.schedule, sheetNames } };
  const refusal = async (type, fields) => (await desk.send(type, fields)).message;
  const moveTo = (sheet) =>
    refusal('move-games', { moves: [{ game: 'game-5', start: at('10:50'), sheet }] });

  expect(await moveTo(1)).toContain('would share Bakery Rink with');
  expect(await moveTo(4)).toBe('Annex is not in the draw.');
  expect(await refusal('close-sheet', { sheet: 4 })).toBe('Annex is not in the draw.');
  expect(await refusal('reopen-sheet', { sheet: 3 })).toBe('Cove is already open.');
  expect((await desk.send('close-sheet', { sheet: 2 })).question.heading).toBe('Close Sheet 2?');
  await desk.must('close-sheet', { sheet: 3 });
  expect(await refusal('close-sheet', { sheet: 3 })).toBe('Cove is already closed.');
  expect(await moveTo(3)).toContain('cannot be on Cove, which is closed');
});

test('an answer to a preview that has gone stale is not taken for the new one', async () => {
  const desk = await saturday('8:35');
  const { question } = await desk.send('delay', { minutes: 10 });
  await desk.goTo('9:15');
  const again = await desk.send('delay', { minutes: 10, answers: { [question.key]: 'yes' } });
  expect(again.question.heading).toMatch(/from round 3/);
});

test('when the ice is gone the standings crown the best seeds left, until play goes on', async () => {
  const desk = await saturday('13:35');
  const champions = () => desk.day().divisions.map(({ champion }) => champion?.name);
  const { home, away } = desk.game('tomcat-qf1');
  desk.now.time = at('14:15');
  await desk.must('score', { game: 'tomcat-qf1', home: 0, away: 1 });
  await desk.answer('end-day', {}, 'were', 'yes');
  // Staff said that the other quarterfinals were finished, so their scores are awaited.
  expect(champions()).toEqual([undefined, 'Tug 1']);
  await desk.play();
  const [, second] = desk.day().divisions[0].seeds;
  expect([home.team, away.team]).not.toContain(second);
  expect(desk.day().divisions[0].champion).toMatchObject({ team: second, onStandings: true });
  expect(desk.day().finished).toBe(true);

  desk.now.time = at('14:40');
  await desk.must('resume-day');
  expect(champions()).toEqual([undefined, undefined]);
  expect(desk.game('tomcat-qf4').start).toBeGreaterThanOrEqual(at('15:10'));
});

test('undo shows what would move back, and restores it exactly', async () => {
  const desk = await saturday('8:25');
  const before = desk.snapshot().draw;
  await desk.interrupt('close-sheet', { sheet: 3 });
  expect((await desk.send('undo')).question.comparison.ends[0].to).toBe('4:20 PM');
  await desk.must('undo');
  expect(desk.snapshot().draw).toEqual(before);
});

test('when play goes on after an hour, games keep their order and all get notice', async () => {
  const desk = await saturday('11:00');
  const order = desk.day().games.filter(({ end }) => end > at('11:00'));
  await desk.interrupt('end-day');
  desk.now.time = at('12:07');
  await desk.must('resume-day');
  const after = order.map(({ id }) => desk.game(id).start);
  expect(after[0]).toBe(at('12:40'));
  expect(after).toEqual(after.toSorted((a, b) => a - b));
});

test('a stopped semifinal is played before the resurfacing for the finals', async () => {
  const desk = await saturday('15:05');
  await desk.interrupt('close-sheet', { sheet: desk.game('tomcat-sf1').sheet });
  expect(desk.day().slots.slice(-4)).toMatchObject([
    { kind: 'break' },
    { kind: 'round', start: at('15:40') },
    { kind: 'resurfacing' },
    { kind: 'round', start: at('16:30') },
  ]);
});

test('playoff games that staff keep stay on the ice when a team comes back', async () => {
  const desk = await saturday('10:40');
  const team = desk.team('Cat 1').id;
  await desk.must('withdraw', { team });
  await desk.goTo('14:00');
  const playing = gamesThatAre('on-ice', desk.day(), at('14:00'));
  expect((await desk.answer('reinstate', { team }, 'keep', 'yes')).ok).toBe(true);
  expect(gamesThatAre('on-ice', desk.day(), at('14:00'))).toEqual(playing);
});

test('a team that leaves after playing has staff asked about its scores, and leaves once', async () => {
  const desk = await saturday('10:40');
  const team = desk.team('Cat 1').id;
  const { question } = await desk.send('cancel-team', { team });
  expect(question.heading).toMatch(/so far stand\?$/);
  await desk.must('withdraw', { team });
  expect((await desk.send('withdraw', { team })).message).toBe('Cat 1 has already withdrawn.');
});

test('the receipt for a correction names the games to come that get other teams', async () => {
  const desk = await saturday('14:15');
  expect((await desk.send('score', { game: 'tomcat-qf1', home: 0, away: 1 })).ok).toBe(true);
  expect(desk.snapshot().staff.undo).toMatch(
    /\. Tomcat SF1: Cat 1 vs .* becomes Cat \d+ vs .*\. Tell .*Cat 1/,
  );
});
