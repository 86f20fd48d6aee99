import { expect, test } from 'vitest';
import { deskWith, openDesk } from './support';

const header = 'Start,Sheet,Stage,Game,Home,Away';

test('settings whose draw would run past midnight still take a schedule of their own', async () => {
  const desk = deskWith('title: Long\ndate: 2027-02-13\ndesk: on\nschedule:\n  sheets: 1\n');
  await desk.enter(12);
  expect((await desk.send('publish-draw', { shuffle: 1 })).message).toContain('past midnight');
  await desk.take([header, '9:00 AM,1,,,Cat 1,Cat 2']);
  expect(desk.list()).toEqual(['9:00 AM 30 min 1: Cat 1 vs Cat 2']);
});

test('a team that comes to fill both sides of a game gets no score against itself', async () => {
  const desk = openDesk();
  await desk.mustImport('Team\nAnts\nBears');
  await desk.take([header, '9:00 AM,1,,,Ants,Bears', '10:00 AM,1,Final,,Ants,Seed 1']);
  await desk.score(desk.between('Ants', 'Bears'), 2, 0);
  const { message } = await desk.send('score', {
    game: desk.labeled('Final').id,
    home: 3,
    away: 1,
  });
  expect(message).toBe('Ants is on both sides of Final. Change the game first.');
});

test('a team that leaves its unfinished pool is ranked last, though another pool is in its playoffs', async () => {
  const desk = openDesk();
  await desk.mustImport('Team,Pool\nAnts,A\nBears,A\nCats,B\nDogs,B\nElks,B');
  await desk.take([
    header,
    '9:00 AM,1,,,Ants,Bears',
    '9:40 AM,1,Semifinal,SF1,1st Pool A,2nd Pool A',
    '10:20 AM,1,,,Cats,Elks',
    '11:00 AM,1,,,Dogs,Elks',
    '11:40 AM,1,,,Cats,Dogs',
    '12:20 PM,1,Semifinal,SF2,1st Pool B,2nd Pool B',
  ]);
  await desk.score(desk.between('Ants', 'Bears'), 2, 0);
  await desk.score(desk.labeled('SF1'), 2, 0);
  await desk.score(desk.between('Cats', 'Elks'), 2, 0);
  desk.setClock('10:55');

  const team = desk.team('Cats').id;
  const { question } = await desk.send('withdraw', { team });
  await desk.must('withdraw', { team, answers: { [question.key]: 'stand' } });
  await desk.score(desk.between('Dogs', 'Elks'), 2, 0);
  expect(desk.labeled('SF2')).toMatchObject({ home: { name: 'Dogs' }, away: { name: 'Elks' } });
});
