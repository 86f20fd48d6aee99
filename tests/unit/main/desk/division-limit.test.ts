import { expect, test } from 'vitest';
import { registration } from '../../../../src/tournament/registration';
import { testDesk } from './support';

function tugboat(desk) {
  const { teams } = desk.snapshot().staff;
  const { registered, waitlist } = registration(teams, 'tugboat', desk.content.divisions);
  return { count: registered.length, waiting: waitlist.map(({ name }) => name) };
}

function limitTomcat(desk, maxTeams) {
  const divisions = desk.content.divisions.with(0, { ...desk.content.divisions[0], maxTeams });
  desk.content = { ...desk.content, divisions };
}

test('a team that comes back to its games takes its place back from one with none', async () => {
  const desk = testDesk();
  await desk.draw(4, 6);
  await desk.goTo('10:00');
  const team = desk.team('Tug 1').id;
  await desk.must('cancel-team', { team });
  await desk.must('accept-team', { team: desk.team('Tug 5').id });
  expect((await desk.send('reinstate', { team })).question.lines).toContain(
    'Tugboat is full, so Tug 5, which has no games, goes to the waitlist.',
  );
  await desk.must('reinstate', { team });
  expect(tugboat(desk)).toEqual({ count: 4, waiting: ['Tug 5', 'Tug 6'] });
});

test('so does a replacement, when a newcomer has had the dropout’s place', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const team = desk.team('Tug 1').id;
  await desk.must('cancel-team', { team });
  await desk.must('add-team', { name: 'Early', division: 'tugboat' });
  const { team: replacement } = await desk.must('add-team', { name: 'Late', division: 'tugboat' });
  expect((await desk.send('replace-team', { team, replacement })).question.lines).toContain(
    'Tugboat is full, so Early, which has no games, goes to the waitlist.',
  );
  await desk.must('replace-team', { team, replacement });
  expect(tugboat(desk)).toEqual({ count: 4, waiting: ['Early'] });
});

test('under a lowered limit, a drawn team comes back with a warning', async () => {
  const desk = testDesk();
  await desk.draw(5);
  const team = desk.team('Cat 1').id;
  await desk.must('cancel-team', { team });
  limitTomcat(desk, 4);
  expect((await desk.send('reinstate', { team })).question.lines).toContain(
    'Tomcat has 5 teams, over its limit of 4.',
  );
});

test('a team that only withdrew never gave up its place, so nobody gives way to it', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.must('add-team', { name: 'Late', division: 'tomcat' });
  limitTomcat(desk, 4);
  const team = desk.team('Cat 1').id;
  await desk.must('withdraw', { team });
  await desk.must('reinstate', { team });
  expect(desk.team('Late').status).toBe('registered');
});

test('a draw says that a division is over a lowered limit', async () => {
  const desk = testDesk();
  await desk.enter(8);
  limitTomcat(desk, 6);
  expect((await desk.must('preview-draw', { shuffle: 1 })).notes).toEqual([
    'Tomcat has 8 teams, over its limit of 6. All of them are drawn.',
  ]);
});
