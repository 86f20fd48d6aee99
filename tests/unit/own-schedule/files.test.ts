import { describe, expect, test } from 'vitest';
import { at } from '../main/desk/support';
import { HEADER, ROBIN } from './round-robin';
import { deskWith, entered, fixture, openDesk, openQuestions, section } from './support';

describe('a file becomes the schedule', () => {
  test('with its times, lengths, break, exhibition and crossovers, and no question', async () => {
    const desk = await entered('charity-cup');
    const report = await desk.take(desk.schedule);
    expect(report).toMatchObject({
      summary: 'The schedule has 14 games and 1 break.',
      warnings: [],
    });
    expect(openQuestions(report)).toEqual([]);
    expect(section(report, 'Games and rest')).toContain(
      'Canoes (Pool A): 3 games, shortest rest 35 minutes',
    );
    expect(section(report, 'Days and breaks')).toEqual([
      'Saturday, January 16, 2027: 14 games, 9:30 AM – 4:10 PM',
      'Lunch: 12:00 – 1:00 PM',
    ]);
    expect(desk.list().slice(-5)).toEqual([
      '1:30 PM 25 min 1: Campers vs Parents',
      '2:00 PM 25 min 1: 1st Pool A vs 2nd Pool B',
      '2:00 PM 25 min 2: 1st Pool B vs 2nd Pool A',
      '3:00 PM 25 min 2: Loser SF1 vs Loser SF2',
      '3:30 PM 40 min 1: Winner SF1 vs Winner SF2',
    ]);
    expect(desk.day().breaks).toMatchObject([{ name: 'Lunch', start: at('12:00'), minutes: 60 }]);
    expect(desk.snapshot().staff.teams).toHaveLength(6);
  });

  test('and one Undo takes it back, with the teams that it added', async () => {
    const desk = deskWith(fixture('charity-cup', 'tournament.yaml'));
    const report = await desk.take([HEADER, ...ROBIN]);
    expect(report.changes.map(({ text }) => text)).toEqual([
      'Add Ash',
      'Add Bay',
      'Add Cub',
      'Add Doe',
    ]);
    await desk.must('undo');
    expect(desk.snapshot()).toMatchObject({ draw: null, teams: [] });
  });

  test('also when it comes in after its first games were due', async () => {
    const desk = await entered('family-day');
    desk.setClock('8:10');
    const { warnings } = await desk.take(desk.schedule);
    expect(warnings).toEqual([
      expect.stringContaining('2 games are set for a time that has passed'),
    ]);
  });

  test('in a division with only playoff games', async () => {
    const desk = openDesk();
    await desk.take([HEADER, '9:00,,1,Semifinal,,Ash,Bay', '10:00,,1,Final,,Cub,Winner SF1']);
    await desk.score(desk.labeled('SF1'), 1, 2);
    await desk.score(desk.between('Cub', 'Bay'), 3, 4);
    expect(desk.day().divisions).toMatchObject([{ hasTable: false, champion: { name: 'Bay' } }]);
  });

  test('with a cup for each of several finals, and the last one first', async () => {
    const desk = openDesk();
    const finals = ['11:00,,1,Final,B Final,Seed 3,Seed 4', '12:00,,1,Final,A Final,Seed 1,Seed 2'];
    await desk.take([HEADER, ...ROBIN, ...finals]);
    expect(desk.day().divisions[0].cups).toMatchObject([
      { name: 'A', seeds: [1, 2] },
      { name: 'B', seeds: [3, 4] },
    ]);
  });
});

test('the rest is reported, and saved all the same', async () => {
  const desk = openDesk();
  await desk.must('add-team', { name: 'Idle', division: 'open' });
  const report = await desk.take([
    HEADER,
    '7:30 AM,,1,,,Ash,Bay',
    '8:00,,1,,,Ash,Cub',
    '9:00,,1,Playoff,,Bay,Cub',
  ]);
  expect(report.warnings).toEqual([
    'Idle has no game.',
    '1 game is outside Saturday’s hours in the settings, 8:00 AM to midnight: Ash vs Bay at 7:30 AM.',
    'The tournament has playoff games but no Final, so it will have no champion.',
    'Ash has 2 games in its table, and Bay has 1. The table ranks their totals as they are.',
  ]);
  expect(section(report, 'Games and rest')[0]).toBe('Ash: 2 games, two with no rest between');
  expect(desk.list()).toHaveLength(3);
});
