import { describe, expect, test } from 'vitest';
import { at } from '../main/desk/support';
import { deskWith, entered, fixture, openDesk, openQuestions, scheduled, section } from './support';

const HEADER = 'Start,End,Sheet,Stage,Game,Home,Away';
const ROBIN = [
  '9:00,,1,,,Ash,Bay',
  '9:00,,2,,,Cub,Doe',
  '10:00,,1,,,Ash,Cub',
  '10:00,,2,,,Bay,Doe',
];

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

describe('as people type it', () => {
  test.each([
    ['9am,9:25,Rink 2', '9:00 AM 25 min 2'],
    ['1:05,1:30,Sheet 1', '1:05 PM 25 min 1'],
    ['13:05,13:30,1', '1:05 PM 25 min 1'],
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

describe('what cannot be played is refused by row, and nothing is saved', () => {
  test.each([
    ['9:20,,1,,,Elk,Fox', /Elk vs Fox would share Sheet 1 with Ash vs Bay at 9:00 AM/],
    ['9:35,10:05,1,,,Elk,Doe', /would share Sheet 1/],
    ['8:45,9:00,1,,,Ash,Ash', /Ash cannot play itself/],
    ['9:30,9:55,1,Final,,Seed 1,Seed 2', /Final cannot start before Ash vs Cub ends/],
    ['11:00,,1,Final,,Winner SF1,Seed 1', /"Winner SF1" names no other playoff game/],
    ['11:00,,1,Final,,Winner Final,Seed 1', /"Winner Final" names no other playoff game/],
    ['11:00,,1,Final,,Seed 5,Seed 1', /"Seed 5" names no team, since the division has 4 teams/],
    ['11:00,,1,Final,,1st Pool B,Seed 1', /"1st Pool B" names no pool/],
    ['11:00,,1,Final,,Sead 2,Seed 1', /no team called "Sead 2"/],
    ['11:00,,1,,,Seed 1,Seed 2', /can only be in a playoff game/],
    ['11:00,,1,,,Ash,TBD', /no team called "TBD"/],
    ['11:00,,1,,,Lunch,', /For a break, write Break under Stage/],
    ['11:00,,,Break,Lunch,,', /A break needs an End/],
    ['noonish,,1,,,Ash,Doe', /Start is "noonish"/],
    ['11:00 AM,10:30 AM,1,,,Ash,Doe', /End is "10:30 AM", which is not after 11:00 AM/],
    ['11:00,,3,,,Ash,Doe', /the settings have 2 sheets/],
    ['Fri 11:00,,1,,,Ash,Doe', /"Fri" is no day of the tournament/],
  ])('%s', async (row, error) => {
    const desk = openDesk();
    const file = [HEADER, ...ROBIN, row];
    expect((await desk.errors(file)).find((text) => text.startsWith('Row 6: '))).toMatch(error);
    expect((await desk.attempt(file)).ok).toBe(false);
    expect(desk.snapshot()).toMatchObject({ draw: null, teams: [] });
  });

  test.each([
    ['a team on two sheets', ['11:00,,1,,,Ash,Doe', '11:10,,2,,,Bay,Ash']],
    [
      'a seed on two sheets',
      ['11:00,,1,Playoff,,Seed 1,Seed 2', '11:10,,2,Playoff,,Seed 1,Seed 3'],
    ],
    [
      'games that feed each other',
      ['11:00,,1,Playoff,X,Ash,Winner Y', '12:00,,1,Playoff,Y,Bay,Winner X'],
    ],
    ['two plain finals', ['11:00,,1,Final,,Ash,Bay', '12:00,,1,Final,,Cub,Doe']],
    ['two breaks at once', ['11:00,12:00,,Break,Lunch,,', '11:30,11:45,1,Break,Flood,,']],
  ])('%s', async (_, rows) => {
    const errors = await openDesk().errors([HEADER, ...ROBIN, ...rows]);
    expect(errors.map((text) => text.slice(0, 5))).toEqual(['Row 6', 'Row 7']);
  });

  test('a game during a break, unless the break holds another sheet', async () => {
    const file = (sheet) => [HEADER, '9:00,,1,,,Ash,Bay', `9:15,9:45,${sheet},Break,Flood,,`];
    expect(await openDesk().errors(file(''))).toEqual([
      expect.stringMatching(/^Row 2: .* during Flood/),
    ]);
    expect(await openDesk().errors(file(2))).toEqual([]);
  });

  test('playoffs where no scores are kept', async () => {
    const desk = await entered('family-day');
    expect(await desk.errors([HEADER, '9:00,,1,Final,,Kits,Acorns'])).toEqual([
      'Row 2: Under 10 keeps no scores, so it has no playoff games.',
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
