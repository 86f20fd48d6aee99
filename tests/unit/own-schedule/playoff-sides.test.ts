import { expect, test } from 'vitest';
import { entered, openDesk } from './support';

const ROBIN = ['Start,Sheet,Stage,Game,Home,Away', '9:00,1,,,Ants,Bears', '9:00,2,,,Cats,Dogs'];
const cups = (desk) => desk.day().divisions[0].cups.map(({ name }) => name);

test.each([
  [
    ['Gold', 'Consolation'],
    ['11:00,1,Final,Gold Final,Seed 1,Seed 2', '12:00,1,Final,Consolation Final,Seed 3,Seed 4'],
  ],
  [
    ['A', 'B'],
    ['11:00,2,Final,A Final,Seed 1,Seed 2', '11:00,1,Final,B Final,Seed 3,Seed 4'],
  ],
  [
    ['A', 'B'],
    ['11:00,2,Final,A Final,Ants,Bears', '11:00,1,Final,B Final,Cats,Dogs'],
  ],
  [
    ['Gold', 'Consolation'],
    [
      '10:00,1,Semifinal,,Ants,Cats',
      '10:00,2,Semifinal,,Bears,Dogs',
      '11:00,1,Final,Gold Final,Winner SF1,Winner SF2',
      '12:00,1,Final,Consolation Final,Loser SF1,Loser SF2',
    ],
  ],
])('the cup of the best teams is first: %j', async (names, playoffs) => {
  const desk = openDesk();
  await desk.take([...ROBIN, ...playoffs]);
  expect(cups(desk)).toEqual(names);
});

test('cups change their order when a revised file gives them other seeds', async () => {
  const desk = openDesk();
  const file = (top, other) => [
    ...ROBIN,
    `11:00,1,Final,${top} Final,Seed 1,Seed 2`,
    `11:00,2,Final,${other} Final,Seed 3,Seed 4`,
  ];
  await desk.take(file('Red', 'Blue'));
  await desk.take(file('Blue', 'Red'));
  expect(cups(desk)).toEqual(['Blue', 'Red']);
});

test.each(['1st place,2nd place', 'First place,Second place', '1st,2nd'])(
  '%s are seeds, and never new teams',
  async (sides) => {
    const desk = openDesk();
    expect(
      await desk.errors(['Start,Sheet,Home,Away', '9:00,1,Ants,Bears', `11:00,1,${sides}`]),
    ).toEqual([expect.stringContaining('Give this game a Stage')]);
    await desk.take([...ROBIN, `11:00,1,Final,,${sides}`]);
    expect(desk.labeled('Final')).toMatchObject({
      home: { entrant: { seed: 1 } },
      away: { entrant: { seed: 2 } },
    });
  },
);

test.each([
  [
    '1st Pool B,2nd Pool A',
    'Seed 2,2nd Pool A',
    /1st Pool A in SF1 and Seed 2 in SF2 may be the same team/,
  ],
  ['1st Pool B,2nd Pool A', 'Alumni,2nd Pool A', /2nd Pool B in SF1 and Alumni in SF2/],
  [
    '1st Pool A,2nd Pool B',
    'Canoes,Seed 1',
    /Canoes and Seed 1 may be the same team, on both sides of SF1/,
  ],
  ['Winner SF1,Winner SF2', 'Winner SF1,Seed 1', /on both sides of Final/],
  ['1st Pool A,2nd Pool B', '1st Pool A,Seed 5', /^$/],
])(
  'the report says whether one team may fill two sides: %s becomes %s',
  async (old, sides, remark) => {
    const desk = await entered('charity-cup');
    const { warnings } = await desk.preview(desk.schedule.replace(old, sides));
    expect(warnings.filter((text) => text.includes('same team')).join(' ')).toMatch(remark);
  },
);
