import { expect, test } from 'vitest';
import { formatTime } from '../../../../src/tournament/calendar';
import { describeGame } from '../../../../src/tournament/game';
import { preliminary } from '../../main/desk/support';
import { asked, deciding, deskFor, importDesk, linesOf } from './support';

const plain = 'Home,Away,Home score,Away score';

/** The one result of a file, with Cat 1 first whichever is at home, after these answers. */
async function outcomeOf(header, row, ...answers) {
  const desk = await importDesk(4);
  const report = await desk.take([header, row], await desk.answering([header, row], ...answers));
  expect(asked(report)).toEqual([]);
  const games = desk.day().games.filter(({ entered }) => entered);
  const sides = games
    .flatMap(({ home, away }) => [home, away])
    .sort((a, b) => a.name.localeCompare(b.name));
  return sides.map(({ goals, forfeited }) => (forfeited ? 'F' : goals)).join('-');
}

test.each([
  ['Home,Score,Away,Score', 'Cat 1,4,Cat 2,1', '4-1'],
  ['Date,Visitor,Goals,Goals,Home,Att.', '2/13/2027,Cat 1,4,1,Cat 2,40', '4-1'],
  ['Home,Score,Away,Score', 'Cat 1,2,Cat 2,2', '2-2'],
  ['Team 1,Team 2,Score 1,Score 2', 'Cat 1,Cat 2,4,1', '4-1'],
  ['Team A,Team A Score,Team B,Team B Score', 'Cat 2,1,Cat 1,4', '4-1'],
  ['Away Team,Home Team,Result', 'Cat 1,Cat 2,4 – 1', '4-1'],
  ['Away,Home,Score (home-away)', 'Cat 2,Cat 1,4:1', '4-1'],
  ['Matchup,Score', 'Cat 1 vs Cat 2,4-1 OT', '4-1'],
  ['HomeTeam,AwayTeam,Home shots,Away shots,HomeGoals,AwayGoals', 'Cat 1,Cat 2,9,20,4,1', '4-1'],
  ['Home,Away,Score (home),Score (away),Winner', 'Cat 1,Cat 2,4,1,Cat 1', '4-1'],
  [plain, 'Cat 1,Cat 2,4 (OT),1', '4-1'],
  [plain, 'Cat 1,Cat 2,0,0', '0-0'],
  [`${plain},Status,Forfeit`, 'Cat 1,Cat 2,4,1,F/OT,0', '4-1'],
  [plain, 'Cat 1,Cat 2,W,F', '5-F'],
  [plain, 'Cat 1,Cat 2,F,F', 'F-F'],
  ['Home,Away,Score', 'Cat 1,Cat 2,W-F', '5-F'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,1,0,Y', '5-F'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,,,Away', '5-F'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,,,both', 'F-F'],
  [`${plain},Forfeited by`, 'Cat 1,Cat 2,0,0,cat 2', '5-F'],
])('%s: %s is read with no question', async (header, row, outcome) => {
  expect(await outcomeOf(header, row)).toBe(outcome);
});

test.each([
  [`${plain},Notes`, 'Cat 1,Cat 2,5,2,Cat 1 DQ', ['Cat 1 forfeited'], 'F-5'],
  [`${plain},Notes`, 'Cat 1,Cat 2,5,2,Under protest', ['The score stands'], '5-2'],
  [`${plain},Notes`, 'Cat 1,Cat 2,,,No-show', ['Cat 2 forfeited'], '5-F'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,5,2,yes', ['Cat 1 forfeited'], 'F-5'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,5,0,Cat 1', ['Cat 1 forfeited'], 'F-5'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,0,0,yes', ['Both forfeited'], 'F-F'],
  [`${plain},Forfeit`, 'Cat 1,Cat 2,F,W,Away', ['Cat 1 forfeited'], 'F-5'],
  [`${plain},Forfeit winner`, 'Cat 1,Cat 2,,,Cat 1', ['Cat 2 forfeited'], '5-F'],
  [`${plain},Home forfeit,Away forfeit`, 'Cat 1,Cat 2,,,FALSE,TRUE', ['Cat 2 forfeited'], '5-F'],
  [`${plain},Status`, 'Cat 1,Cat 2,3,0,Forfeit', ['Cat 2 forfeited'], '5-F'],
  [`${plain},Status`, 'Cat 1,Cat 2,,,Visitor no-show', ['Forfeit', 'Cat 2 forfeited'], '5-F'],
  [`${plain},Status`, 'Cat 1,Cat 2,4,1,F', ['Final'], '4-1'],
  [`${plain},Status`, 'Cat 1,Cat 2,4,1,Under review', ['Not final'], ''],
  [`${plain},Status,Forfeit`, 'Cat 1,Cat 2,,,Postponed,Cat 1', ['It has no result yet'], ''],
  [`${plain},Status`, 'Cat 1,Cat 2,0,0,', ['Still to play'], ''],
  [`${plain},Match state`, 'Cat 1,Cat 2,1,0,Live', ['Match state'], ''],
  [plain, 'Cat 1,Cat 2,5,0 (FF)', ['Cat 2 forfeited'], '5-F'],
  [plain, 'Cat 1,Cat 2,PPD,PPD', ['It has no result yet'], ''],
  ['Home,Away,Score', 'Cat 1,Cat 2,3-1 (DQ)', ['Cat 1 forfeited'], 'F-5'],
  ['Winner,Loser,Score', 'Cat 1,Cat 2,4-1', ['Results', 'Winner', 'Loser'], '4-1'],
  ['Home,Away,GF,GA', 'Cat 1,Cat 2,4,1', ['GF', 'GA'], '4-1'],
  [
    'Local,Visitante,Marcador',
    'Cat 1,Cat 2,4-1',
    ['Row 1', 'Results', 'Local', 'Visitante', 'Marcador: both scores'],
    '4-1',
  ],
])('%s: %s waits for staff', async (header, row, answers, outcome) => {
  expect((await (await importDesk(4)).preview([header, row])).isReady).toBe(false);
  expect(await outcomeOf(header, row, ...answers)).toBe(outcome);
});

test.each([
  ...['-1-0', '4/1', '4 1', '0--1', '"4,1"', '4-1 F', 'W 1-4', '4-1-2', 'Cat 1', '?'].map(
    (score) => ['Home,Away,Score,Status', `Cat 1,Cat 2,${score},Final`, 'Row 2: The score is "'],
  ),
  [`${plain},Winner`, 'Cat 1,Cat 2,4,1,Cat 2', 'contradicts itself'],
  [`${plain},Winner`, 'Cat 1,Cat 2,4,1,Tie', 'contradicts itself'],
  [`${plain},Winner`, 'Cat 1,Cat 2,2,2,Cat 1', 'Only a tied playoff game'],
  ['Home,Away,Score', 'Cat 1,Cat 2,1-Apr', 'turned it into a date'],
  ['Home,Away,Score', 'Cat 1,Cat 2,4:01', 'turned it into a date or a time'],
  ['Matchup,Score', 'Cat 2 @ Cat 1,4-1', 'Write them like Loons vs Owls'],
  [plain, 'Cat 1,Cat 2,W,3', 'A W is not a score'],
  [plain, 'Cat 1,Cat 2,4 or 5,1', 'whole number'],
  [plain, 'Cat 1,Cat 2,4*,1', 'whole number'],
])('%s: %s is a bad row', async (header, row, message) => {
  expect(await (await importDesk(4)).refusal([header, row])).toContain(message);
});

test('a game that is not final is named and left out', async () => {
  const desk = await importDesk(4);
  const rows = [
    'Cat 1,Cat 2,0,0,Final',
    'Cat 3,Cat 4,0,0,Postponed',
    'Cat 1,Cat 3,1,0,In Progress',
    'Cat 2,Cat 4,,,Final',
    'Cat 2,Cat 3,,,Scheduled',
  ];
  const { summary, warnings } = await desk.take([`${plain},Status`, ...rows]);
  expect(summary).toBe('1 result added, 0 changed, 0 unchanged. 1 row with no score.');
  expect(warnings).toEqual([
    'Not final ("Postponed"), and so left out: row 3.',
    'Not final ("In Progress"), and so left out: row 4.',
    '"Final", but with no score, and so left out: row 5.',
  ]);
});

test('a comment is shown beside its result, also if that is saved already', async () => {
  const desk = await importDesk(4);
  const report = await desk.preview([`${plain},Comments`, 'Cat 1,Cat 2,4,1,Cat 1 used a ringer']);
  expect(linesOf(report)[1]).toBe('Row 2 also says "Cat 1 used a ringer".');
  await desk.take([plain, 'Cat 1,Cat 2,4,1']);
  const later = await desk.take([`${plain},Comments`, 'Cat 1,Cat 2,4,1,The win goes to Cat 2']);
  expect(later.warnings).toEqual(['Row 2 also says "The win goes to Cat 2".']);
});

test('a result can be left out', async () => {
  const desk = await importDesk(4);
  const file = [plain, 'Cat 1,Cat 2,4,1', 'Cat 3,Cat 4,2,2'];
  const { changes } = await desk.preview(file);
  await desk.take(file, deciding('leave out', changes[1].id));
  expect(Object.keys(desk.snapshot().draw.results)).toHaveLength(1);
});

test('teams that meet twice find their game by Date and Start, or staff are asked', async () => {
  const desk = await deskFor(
    'title: Cup\ndate: 2027-02-13\ndivisions:\n  - { name: Open, minTeams: 3, maxTeams: 3, games: 4 }',
  );
  await desk.take(['Team', 'Ash', 'Bay', 'Cub']);
  await desk.must('publish-draw', { shuffle: 1 });
  const meetings = () =>
    desk.day().games.filter(({ home, away }) => [home.name, away.name].sort().join() === 'Ash,Bay');
  const totals = () =>
    meetings().map(({ home, away, entered }) => entered && home.goals + away.goals);
  const [first, second] = meetings().map(({ start }) => formatTime(start));

  await desk.take([`Date,Start,${plain}`, `2/13/2027,${second},Ash,Bay,4,1`]);
  expect(totals()).toEqual([false, 5]);
  await desk.must('undo');

  const file = [plain, 'Ash,Bay,4,1', 'Bay,Ash,2,0'];
  expect(await desk.refusal(file)).toContain('Which game is row 2?');
  await desk.take(file, deciding(second, 'row 2'));
  expect(totals()).toEqual([2, 5]);
  expect((await desk.take(file)).changes).toEqual([]);

  // The morning's export has the times from before a delay.
  await desk.must('undo');
  await desk.must('delay', { minutes: 15, fromRound: 1 });
  await desk.take([`Start,${plain}`, `${second},Ash,Bay,1,1`, `${first},Ash,Bay,3,0`]);
  expect(totals()).toEqual([3, 2]);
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
    [`${plain},Shootout winner`, 'Cat 4,Cat 1,4,3,Cat 4'],
    [plain, 'Cat 4,Cat 1,4 SO,3'],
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
