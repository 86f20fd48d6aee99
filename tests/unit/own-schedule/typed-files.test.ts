import { describe, expect, test } from 'vitest';
import { at } from '../main/desk/support';
import { HEADER, ROBIN } from './round-robin';
import { entered, openDesk, openQuestions, scheduled } from './support';

describe('as people type it', () => {
  test.each([
    ['9am,9:25,Rink 2', '9:00 AM 25 min 2'],
    ['1:05,1:30,Sheet 1', '1:05 PM 25 min 1'],
    ['13:05,13:30,1', '1:05 PM 25 min 1'],
    ['9:00,9:25,2.00E+00', '9:00 AM 25 min 2'],
    ['9:00,9:25,２', '9:00 AM 25 min 2'],
    ['7:00,7:25 PM,1', '7:00 PM 25 min 1'],
    ['11:50 PM,12:15 AM,1', '11:50 PM 25 min 1'],
    ['9:00-9:25,,1', '9:00 AM 25 min 1'],
    ['11:45 – 12:10 PM,,1', '11:45 AM 25 min 1'],
    ['11,noon,1', '11:00 AM 60 min 1'],
    ['14h,14h30,1', '2:00 PM 30 min 1'],
    ['Sat 9:00 a.m.,,1', '9:00 AM 30 min 1'],
  ])('the time and sheet %s', async (cells, read) => {
    const desk = openDesk();
    await desk.take([HEADER, `${cells},,,Ash,Bay`]);
    expect(desk.list()).toEqual([`${read}: Ash vs Bay`]);
  });

  test.each([
    ['seed #1', { seed: 1 }],
    ['2nd seed', { seed: 2 }],
    ['3rd place in pool a', { pool: 'A', place: 3 }],
    ['Winner of Pool A', { pool: 'A', place: 1 }],
    ['Winner of semi-final 1', { winnerOf: 'game-5' }],
    ['SF 1 loser', { loserOf: 'game-5' }],
  ])('the side %s', async (side, entrant) => {
    const desk = openDesk();
    await desk.take([
      HEADER,
      ...ROBIN,
      '11:00,,1,Semis,,Ash,Bay',
      `12:00,,1,Final,,${side},Seed 4`,
    ]);
    expect(desk.labeled('Final').home.entrant).toEqual(entrant);
  });

  test('days as headings or dates, also one that the settings lack', async () => {
    const desk = openDesk();
    const { warnings } = await desk.take([
      'Date,Start,Sheet,Home,Away',
      '2/13/2027,9:00,1,Ash,Bay',
      'Sunday,,,,',
      ',9:00,1,Bay,Ash',
      'Bring a shovel,,,,',
    ]);
    expect(desk.day().games.map(({ start }) => start)).toEqual([at('9:00'), at('33:00')]);
    expect(desk.day().ice).toHaveLength(2);
    expect(warnings).toEqual([
      'Left out, with no game: row 5.',
      'With no Date, taken for the same day as the row above: row 4.',
      expect.stringContaining('Sunday has 1 game, but is not among the days in the settings'),
    ]);
  });

  test('24-hour times, with a stray afternoon and a game after midnight', async () => {
    const desk = openDesk();
    const starts = ['5:30', '13:00', '2:30', '23:30', '00:15'];
    await desk.take([HEADER, ...starts.map((start) => `${start},,1,,,Ash,Bay`)]);
    expect(desk.day().games.map(({ start }) => start)).toEqual(
      ['5:30', '13:00', '14:30', '23:30', '24:15'].map(at),
    );
  });

  test('a time that may be morning or evening is asked about', async () => {
    const desk = openDesk();
    const file = [HEADER, '5:30,,1,,,Ash,Bay', '6:30,,1,,,Ash,Cub', '7:30,,1,,,Bay,Cub'];
    expect(openQuestions(await desk.preview(file))).toEqual([
      'Is "6:30" in row 3 in the morning or the evening?',
    ]);
    await desk.take(file, { times: 'evening' });
    expect(desk.day().games.map(({ start }) => start)).toEqual(['17:30', '18:30', '19:30'].map(at));
  });

  test('a time written once a round, an unused slot and a line for lunch', async () => {
    const desk = openDesk();
    const file = [
      'Time,Rink,Home,Away',
      '9:30,1,Ash,Bay',
      ',2,Cub,Doe',
      '10:30,1,,',
      'Noon-1:00,LUNCH,,',
      '1:00,1,Ash,Cub',
    ];
    expect(openQuestions(await desk.preview(file))).toEqual([
      'Row 3 has no Start. Does such a game start with the one above it?',
      'Is "LUNCH" in row 5 a break?',
    ]);
    const { warnings } = await desk.take(file, { 'empty starts': 'yes', LUNCH: 'break' });
    expect(warnings[0]).toBe('Left out, with no game: row 4.');
    expect(desk.list()[1]).toBe('9:30 AM 30 min 2: Cub vs Doe');
    expect(desk.day().breaks).toEqual([{ id: 'break-1', name: 'LUNCH', start: 720, minutes: 60 }]);
  });

  test('stages and lengths under other headers are not passed over in silence', async () => {
    const file = [
      'Time,Length,Rink,Phase,Home,Away',
      '9:30,20,1,Pool,Ash,Bay',
      '10:30,40,1,Final,Ash,Bay',
    ];
    const report = await openDesk().preview(file);
    expect(openQuestions(report)).toEqual(['Which column says whether a game is a playoff game?']);
    expect(report.warnings).toEqual([expect.stringContaining('"Length" is not read')]);
  });

  test('unknown sheets and stages are asked about', async () => {
    const desk = openDesk();
    const file = [HEADER, '9:00,,North 1,,,Ash,Bay', '9:00,,South 1,Friendly,,Cub,Doe'];
    expect((await desk.preview(file)).isReady).toBe(false);
    await desk.take(file, { 'North 1': 'Sheet 1', 'South 1': 'Sheet 2', Friendly: 'Exhibition' });
    expect(desk.day().games).toMatchObject([{ sheet: 1 }, { sheet: 2, stage: 'exhibition' }]);
  });

  test('a misspelled team is asked about once', async () => {
    const desk = await entered('family-day');
    const file = desk.schedule.replace('Sprouts,Chickadees', 'Sprouts,Chikadees');
    expect(openQuestions(await desk.preview(file))).toEqual([
      'Is "Chikadees" the team Chickadees?',
    ]);
    await desk.take(file, { Chikadees: 'same team' });
    expect(desk.between('Sprouts', 'Chickadees')).toBeDefined();
    expect(await desk.preview(file)).toMatchObject({ isReady: true, changesSeason: false });
  });

  test.each(['A1', '2B', '#3'])('the side %s becomes a team only if staff say so', async (side) => {
    const desk = openDesk();
    const file = [HEADER, ...ROBIN, `11:00,,1,,,${side},B1`];
    expect(openQuestions(await desk.preview(file))).toEqual([
      `Are sides such as "${side}" in row 6 the names of new teams?`,
    ]);
    expect((await desk.attempt(file)).ok).toBe(false);
    expect((await desk.attempt(file, { 'short names': 'places' })).message).toContain('1st Pool A');
    await desk.take(file, { 'short names': 'teams' });
    expect(desk.between(side, 'B1')).toBeDefined();
  });

  test('a new team may have a name in any script', async () => {
    const desk = openDesk();
    await desk.take([HEADER, '9:00,,1,,,Волки,氷']);
    expect(desk.between('Волки', '氷')).toBeDefined();
  });

  test('a playoff side is no new team, whichever rows name the division', async () => {
    const file = [`${HEADER},Division`, ...ROBIN, '11:00,,1,Final,,Top A,Top B,Open'];
    expect(await openDesk().errors(file)).toEqual([
      expect.stringContaining('no team called "Top A"'),
    ]);
  });

  test('a new team’s division is asked for, and it gets a place in a full one', async () => {
    const desk = await scheduled('family-day');
    const file = `${desk.schedule}12:00 PM,Pad 1,Kits,Wrens`;
    expect(openQuestions(await desk.preview(file))).toEqual([
      'Wrens in row 19 is a new team. Which division is it in?',
    ]);
    const { warnings } = await desk.take(file, { Wrens: 'Under 10' });
    expect(warnings).toEqual(['Under 10 has 4 teams, over its limit of 3.']);
    expect(desk.team('Wrens').status).toBe('registered');
  });
});
