import { expect, test } from 'vitest';
import { offerIn } from '../../../../src/tournament/dropouts';
import { testDesk } from './support';

function offer(desk) {
  const { staff, draw } = desk.snapshot();
  return offerIn({ teams: staff.teams, draw }, 'tugboat', desk.content.divisions);
}

/** Tug 5 and Tug 6 are waiting. */
async function drawn() {
  const desk = testDesk();
  await desk.draw(4, 6);
  return desk;
}

test('a dropout with a result leaves a place with no games, which is not offered', async () => {
  const desk = await drawn();
  await desk.goTo('10:00');
  const team = desk.team('Tug 1').id;
  expect((await desk.answer('cancel-team', { team }, 'forfeit')).question.lines).toContain(
    'It has played, so no team on the waitlist can take over its games.',
  );
  await desk.must('cancel-team', { team });
  expect(offer(desk)).toBeUndefined();
});

test('a place with no games is given only after asking, and the receipt says so', async () => {
  const desk = await drawn();
  await desk.goTo('10:00');
  await desk.must('cancel-team', { team: desk.team('Tug 1').id });
  const team = desk.team('Tug 5').id;
  expect((await desk.send('accept-team', { team })).message).toBe('Tug 5 would have no games.');
  expect(desk.team('Tug 5').status).toBe('waitlisted');
  await desk.answer('accept-team', { team }, 'yes');
  expect(desk.snapshot().staff.undo).toBe('Give Tug 5 a place, with no games');
});

test('a place with games is still offered in the middle of play', async () => {
  const desk = await drawn();
  await desk.must('cancel-team', { team: desk.team('Tug 1').id });
  await desk.goTo('10:00');
  expect(offer(desk)).toMatchObject({ team: { name: 'Tug 5' }, needsNewDraw: false });
});

test('before any result, a place with no games is offered as needing a new draw', async () => {
  const desk = await drawn();
  const divisions = desk.content.divisions.with(1, { ...desk.content.divisions[1], maxTeams: 5 });
  desk.content = { ...desk.content, divisions };
  expect(offer(desk)).toMatchObject({ team: { name: 'Tug 5' }, needsNewDraw: true });
});
