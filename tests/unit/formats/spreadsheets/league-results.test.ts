import { expect, test } from 'vitest';
import { describeGame } from '../../../../src/tournament/game';
import { preliminary } from '../../main/desk/support';
import { deciding, importDesk, linesOf } from './support';

const plain = 'Home,Away,Home score,Away score';

/** The one result of a file, with Cat 1 first whichever is at home. */
async function outcomeOf(header, row) {
  const desk = await importDesk(4);
  await desk.take([header, row]);
  const games = desk.day().games.filter(({ entered }) => entered);
  const sides = games
    .flatMap(({ home, away }) => [home, away])
    .sort((a, b) => a.name.localeCompare(b.name));
  return sides.map(({ goals, forfeited }) => (forfeited ? 'F' : goals)).join('-');
}

test.each([
  ['Home,Score,Away,Score', 'Cat 1,4,Cat 2,1'],
  ['Date,Visitor,G,Home,G,Att.', '2/13/2027,Cat 1,4,Cat 2,1,40'],
  ['Visitor,G,Home,G.1', 'Cat 1,4,Cat 2,1'],
  ['Home,Goals,Goals,Away', 'Cat 1,4,1,Cat 2'],
  ['Team 1,Team 2,Score 1,Score 2', 'Cat 1,Cat 2,4,1'],
  ['Team A,Team A Score,Team B,Team B Score', 'Cat 2,1,Cat 1,4'],
  ['Team,Score,Team,Score', 'Cat 1,4,Cat 2,1'],
  ['Division,Team,GF,GA,Opponent,Result', 'Tomcat,Cat 1,4,1,Cat 2,W'],
  ['Winner,Loser,Score', 'Cat 1,Cat 2,4-1'],
  ['Away Team,Home Team,Result', 'Cat 1,Cat 2,4 – 1'],
  ['Away,Home,Score (home-away)', 'Cat 2,Cat 1,4:1'],
  ['Home,Away,Final', 'Cat 1,Cat 2,"4-1 (2-0, 2-1)"'],
  ['Team,Opponent,Result', 'Cat 2,Cat 1,L 1-4'],
  ['Game,Score', 'Cat 1 vs Cat 2,4-1 OT'],
  ['Matchup,Home score,Away score', 'Cat 2 @ Cat 1,4,1'],
  ['Home,,Away,', 'Cat 1,4,Cat 2,1'],
  ['Local,Visitante,Marcador', 'Cat 1,Cat 2,4-1'],
  ['HomeTeam,AwayTeam,Home shots,Away shots,HomeGoals,AwayGoals', 'Cat 1,Cat 2,9,20,4,1'],
  ['Home,Away,Score (home),Score (away),Winner', 'Cat 1,Cat 2,4,1,Cat 1'],
  [plain, 'Cat 1,Cat 2,4 (OT),1'],
  [plain, 'Cat 1,Cat 2,W 4,L 1'],
  [`${plain},Status,Forfeit`, 'Cat 1,Cat 2,4,1,F/OT,0'],
])('4-1 is read from %s: %s', async (header, row) => {
  expect(await outcomeOf(header, row)).toBe('4-1');
});

test.each([
  [plain, 'Cat 1,Cat 2,W,F'],
  [plain, 'Cat 1,Cat 2,,Forfeit'],
  [plain, 'Cat 1,Cat 2,5,0 (FF)'],
  [plain, 'Cat 1,Cat 2,Win by forfeit,'],
  ['Home,Away,Score', 'Cat 1,Cat 2,1-0 (forfeit)'],
  ['Home,Away,Score', 'Cat 1,Cat 2,W-F'],
  ['Home,Away,Result', 'Cat 1,Cat 2,Cat 2 forfeit'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,5,0,Y'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,,,Away'],
  [`${plain},Forfeited by`, 'Cat 1,Cat 2,0,0,cat 2'],
  [`${plain},Forfeit winner`, 'Cat 1,Cat 2,,,Cat 1'],
  [`${plain},Home forfeit,Away forfeit`, 'Cat 1,Cat 2,,,FALSE,TRUE'],
  [`${plain},Status`, 'Cat 1,Cat 2,3,0,Forfeit'],
  [`${plain},Status`, 'Cat 1,Cat 2,,,Cat 1 wins by default'],
  [`${plain},Status`, 'Cat 1,Cat 2,,,Visitor no-show'],
  [`${plain},Notes`, 'Cat 1,Cat 2,5,0,Forfeit'],
])('a forfeit by Cat 2 is read from %s: %s', async (header, row) => {
  expect(await outcomeOf(header, row)).toBe('5-F');
});

test.each([
  [plain, 'Cat 1,Cat 2,F,F'],
  [`${plain},Status`, 'Cat 1,Cat 2,0,0,Double forfeit'],
])('a double forfeit is read from %s: %s', async (header, row) => {
  expect(await outcomeOf(header, row)).toBe('F-F');
});

test.each([
  [
    `${plain},Forfeit`,
    'Cat 1,Cat 2,5,0,Cat 1',
    'Cat 1 won, but the row also says that it forfeited',
  ],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,0,0,yes', 'It is a forfeit, but not whose'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,F,,Away', 'disagree on who forfeited'],
  [`${plain},Winner`, 'Cat 1,Cat 2,4,1,Cat 2', 'contradicts itself'],
  [`${plain},Winner`, 'Cat 1,Cat 2,4,1,Tie', 'contradicts itself'],
  [`${plain},Winner`, 'Cat 1,Cat 2,2,2,Cat 1', 'Only a tied playoff game'],
  [`${plain},Status,Forfeit`, 'Cat 1,Cat 2,,,Postponed,Cat 1', 'contradicts itself'],
  ['Team,Opponent,Result', 'Cat 1,Cat 2,W 1-4', 'contradicts itself'],
  ['Team,Opponent,GF,GA,Result', 'Cat 1,Cat 2,1,4,W', 'contradicts itself'],
  [`${plain},Status`, 'Cat 1,Cat 2,4,1,F', 'Status is "F"'],
  [`${plain},Status`, 'Cat 1,Cat 2,4,1,Under protest', 'Status is "Under protest"'],
  ['Home,Away,Score', 'Cat 1,Cat 2,4-1 F', 'final or forfeit'],
  ['Home,Away,Score', 'Cat 1,Cat 2,1-Apr', 'turned it into a date'],
  ['Home,Away,Score', 'Cat 1,Cat 2,4:01', 'turned it into a date or a time'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,5,0,F', 'Forfeit is "F"'],
  [plain, 'Cat 1,Cat 2,W,L', '"W" is not a score'],
  [plain, 'Cat 1,Cat 2,4 or 5,1', 'whole number'],
])('refused: %s: %s', async (header, row, message) => {
  expect(await (await importDesk(4)).refusal([header, row])).toContain(message);
});

test('a game that is not final is named and left out', async () => {
  const desk = await importDesk(4);
  const rows = [
    'Cat 1,Cat 2,0,0,Final',
    'Cat 3,Cat 4,0,0,Postponed',
    'Cat 1,Cat 3,1,0,In Progress',
    'Cat 2,Cat 4,PPD,PPD,',
    'Cat 1,Cat 4,0,0,',
    'Cat 2,Cat 3,,,Scheduled',
  ];
  const { summary, warnings } = await desk.take([`${plain},Status`, ...rows]);
  expect(summary).toBe('1 result added, 0 changed, 0 unchanged. 1 row with no score.');
  expect(warnings.map((line) => line.replace('Not final, and so left out: ', ''))).toEqual([
    'row 3 ("Postponed").',
    'row 4 ("In Progress").',
    'row 5 ("PPD").',
    'row 6 (0-0 with no status).',
  ]);
});

test("a table of each team's games counts each game once, and a result can be left out", async () => {
  const desk = await importDesk(4);
  const file = [
    'Team,Opponent,For,Against',
    'Cat 1,Cat 2,4,1',
    'Cat 2,Cat 1,1,4',
    'Cat 3,Cat 4,2,2',
  ];
  const { changes } = await desk.preview(file);
  expect(changes).toHaveLength(2);
  await desk.take(file, deciding('leave out', changes[1].id));
  expect(Object.keys(desk.snapshot().draw.results)).toHaveLength(1);
});

test('a playoff is told by any column of stages, and its shootout goal is not counted', async () => {
  const desk = await importDesk(4);
  await desk.play(preliminary);
  const effectOf = async (...file) => linesOf(await desk.preview(file));
  expect(await effectOf(`Round,${plain}`, 'Pool,Cat 1,Cat 4,4,2')).toEqual([
    expect.stringMatching(/Tomcat game.*was/),
  ]);
  expect(await effectOf(`Type,${plain}`, 'Playoffs,Cat 1,Cat 4,19,16')).toEqual([
    'Tomcat SF1: Cat 1 19–16 Cat 4',
  ]);
  for (const file of [
    ['Home,Away,Score', 'Cat 4,Cat 1,4-3 (SO)'],
    [`${plain},OT/SO`, 'Cat 4,Cat 1,4,3,SO'],
    [`${plain},Shootout?`, 'Cat 4,Cat 1,4,3,yes'],
    [`${plain},Shootout winner`, 'Cat 4,Cat 1,4,3,Cat 4'],
    [plain, 'Cat 4,Cat 1,3 (SOW),3'],
    [`${plain},Winner`, 'Cat 4,Cat 1,3,3,Home'],
  ]) {
    await desk.take(file);
    expect(describeGame(desk.game('tomcat-sf1')), file[1]).toBe(
      'Cat 1 3–3 Cat 4 (Cat 4 in a shootout)',
    );
    expect((await desk.preview(file)).changes).toEqual([]);
    await desk.must('undo');
  }
  expect(await desk.refusal(['Home,Away,Score', 'Cat 4,Cat 1,5-3 SO'])).toContain(
    'enter the tied score',
  );
});
