import { expect, test } from 'vitest';
import { registration } from '../../../../src/tournament/registration';
import { preliminary, sampleContent, testDesk } from './support';

const [tomcat, tugboat] = sampleContent.divisions;
const elk = { ...tomcat, id: 'elk', name: 'Elk' };
const list = (desk, ...divisions) => (desk.content = { ...sampleContent, divisions });
const namesIn = (desk, division) => {
  const { staff, divisions } = desk.snapshot();
  const { registered, waitlist } = registration(staff.teams, division, divisions);
  return [registered, waitlist].map((teams) => teams.map(({ name }) => name).join());
};

test('a division renamed by hand in mid-play plays on, and takes its games to the new name', async () => {
  const desk = testDesk();
  await desk.draw(6);
  await desk.play(({ stage }) => stage !== 'final');
  // An entrant holds a game's id, which follows its division's.
  const shown = (side) => ({ ...side, entrant: undefined });
  const games = () =>
    desk
      .day()
      .games.map(({ start, sheet, status, home, away }) => [
        start,
        sheet,
        status,
        shown(home),
        shown(away),
      ]);
  const before = games();
  list(desk, elk, tugboat);
  expect(desk.snapshot().divisions.at(-1)).toMatchObject({ name: 'Tomcat', isUnlisted: true });
  expect(games()).toEqual(before);

  await desk.must('move-division', { from: 'tomcat', to: 'elk' });
  expect(games()).toEqual(before);
  expect(JSON.stringify(desk.snapshot(false))).not.toMatch(/tomcat/i);
  await desk.play();
  expect(desk.day().divisions[0]).toMatchObject({ name: 'Elk', champion: { name: 'Cat 1' } });
});

test('teams with no games take the free places, and staff see who must wait', async () => {
  const desk = testDesk();
  await desk.enter(2, 5);
  list(desk, { ...tomcat, maxTeams: 5 });
  const move = { from: 'tugboat', to: 'tomcat' };
  expect((await desk.send('move-division', move)).question.lines).toEqual([
    'Tomcat then has 5 of 5 teams, and 2 waiting.',
    'To the waitlist, for lack of room: Tug 4.',
  ]);
  expect(desk.team('Tug 1').division).toBe('tugboat');
  await desk.must('move-division', move);
  expect(namesIn(desk, 'tomcat')).toEqual(['Cat 1,Cat 2,Tug 1,Tug 2,Tug 3', 'Tug 4,Tug 5']);
  await desk.must('undo');
  expect(namesIn(desk, 'tugboat')).toEqual(['Tug 1,Tug 2,Tug 3,Tug 4', 'Tug 5']);
});

test('teams with games keep their places, even over the limit', async () => {
  const desk = testDesk();
  await desk.draw(5);
  list(desk, { ...elk, maxTeams: 4 }, tugboat);
  await desk.must('add-team', { name: 'New', division: 'elk' });
  const move = { from: 'tomcat', to: 'elk' };
  expect((await desk.send('move-division', move)).question.lines[1]).toMatch(/over its limit of 4/);
  await desk.must('move-division', move);
  expect(namesIn(desk, 'elk')).toEqual(['Cat 1,Cat 2,Cat 3,Cat 4,Cat 5', 'New']);
});

test('two drawn divisions are joined only before any score, and then need a new draw', async () => {
  const desk = testDesk();
  await desk.draw(4);
  list(desk, tomcat);
  const move = { from: 'tugboat', to: 'tomcat', confirmed: true };
  await desk.must('move-division', move);
  expect(desk.snapshot()).toMatchObject({ draw: null, teams: { length: 8 } });
  await desk.must('undo');
  await desk.play(preliminary);
  expect((await desk.send('move-division', move)).message).toMatch(/cannot be joined.*play on/s);
});

test('a division that is listed again, or a target that is not, is refused', async () => {
  const desk = testDesk();
  await desk.enter(1, 1);
  const refusal = async (to) => (await desk.send('move-division', { from: 'tomcat', to })).message;
  expect(await refusal('tugboat')).toBe('Tomcat is in the settings again.');
  list(desk, elk);
  expect(await refusal('tugboat')).toBe('Tugboat is no longer in the settings.');
});

test('a removed division is told apart from another that takes its name', async () => {
  const desk = testDesk();
  await desk.enter(1, 1);
  list(desk, { ...tugboat, name: 'Tomcat' });
  expect(await desk.exported('teams.csv')).toMatch(/Cat 1,Tomcat \(old\),.*Tug 1,Tomcat,/s);
  const { question } = await desk.send('move-division', { from: 'tomcat', to: 'tugboat' });
  expect(question.heading).toBe('Move 1 team from Tomcat (old) to Tomcat?');
});
