import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runDeskFlags } from '../../../../src/main/cli/desk-tasks';
import { NO_LOGIN_STORED } from '../../../../src/shared/login';
import { tournaments } from '../../../support/tournaments';
import { at, preliminary, tempDir, testDesk } from '../desk/support';

const fixtures = join(import.meta.dirname, '../../../fixtures');

/** Runs the flags on a data folder. `sheet` is the lines of a file to import. */
function commandLine(dataDir = tempDir(), yaml = 'title: Cup\ndate: 2027-02-13\ndesk: on\n') {
  if (!existsSync(join(dataDir, 'tournament.yaml')))
    writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
  return async ({ sheet, ...flags }) => {
    const file = join(dataDir, 'sheet.csv');
    if (sheet) writeFileSync(file, sheet.join('\n'));
    const now = { date: '2027-01-10', time: 600 };
    const outcome = await runDeskFlags({ dataDir, now, import: sheet && file, ...flags });
    return outcome.ok ? outcome.value : `Refused\n${outcome.message}`;
  };
}

test('what cannot be done gets a message, and nothing is saved', async () => {
  const dataDir = tempDir();
  const run = commandLine(dataDir);
  for (const [flags, message] of [
    [{ sheet: ['Team,Division', 'USA,Peewee'] }, /Row 2: USA.*"Peewee=Tomcat".*"Peewee=Tugboat"/s],
    [{ sheet: ['Team,Division', ',Tomcat'] }, /needs a name.*"Row 2=leave out"/s],
    [{ sheet: ['Team,Division', 'USA,Tomcat'], kind: 'players' }, /takes teams or results/],
    [{ sheet: ['Team,Division', 'USA,Tomcat'], 'header-rows': 'top' }, /one or two row numbers/],
    [{ sheet: ['Team,Division', 'USA,Tomcat'], 'header-rows': '9' }, /Row 9 is empty/],
    [{ sheet: ['Start,Sheet,Home,Away', '8:00,1,A,B'] }, /--schedule.*Publish a draw/s],
    [{ import: join(dataDir, 'lost.csv') }, /lost.csv cannot be read/],
    [{ draw: true }, /Too few teams/],
    [{ export: join(dataDir, 'sheet.csv') }, /teams.csv could not be written/],
  ]) {
    expect(await run(flags)).toMatch(new RegExp(`^Refused.*${message.source}`, 's'));
  }
  expect(existsSync(join(dataDir, 'season.log'))).toBe(false);
});

test("staff's value is kept and an unclear payment left unpaid, until --value says otherwise", async () => {
  const desk = testDesk();
  await desk.must('add-team', { name: 'Loons', division: 'tomcat', paid: true });
  const run = commandLine(desk.dataDir);
  const sheet = ['Team,Division,Paid', 'Loons,Tomcat,No', 'Owls,Tomcat,Venmo', ',Tomcat,'];
  expect(await run({ sheet, value: ['Row 4=leave out'] })).toMatch(
    /Left out: Row 4.*Unpaid, since Paid is "Venmo": Owls.*Loons. Paid: the desk has yes.*desk’s is kept.*"Loons=file".*"Venmo=yes" or --value "Venmo=no"/s,
  );
  expect(await run({ sheet, value: ['Loons=file', 'Venmo=yes', 'Lions=desk'] })).toMatch(
    /Loons. Paid: yes to no.*Owls. Paid: no to yes.*"Lions=desk" answers nothing/s,
  );
  expect(await run({ sheet: sheet.with(2, 'Owls,Tomcat,Bounced') })).toContain(
    'Unpaid, since Paid is "Bounced": Owls.',
  );
});

test('where an answer would change a place, nothing is saved until the printed flag gives it', async () => {
  const dataDir = tempDir();
  const run = commandLine(dataDir);
  const sheet = ['Team,Division,Order Status', 'Ash,Tomcat,Completed', 'Bay,Tomcat,Cancelled'];
  expect(await run({ sheet })).toMatch(
    /^Refused.*--column "Entry status=Order Status" +Completed · Cancelled/s,
  );
  const column = ['Entry status=Order Status'];
  expect(await run({ sheet, column })).toMatch(/^Refused.*--value "Completed=registered"/s);
  expect(existsSync(join(dataDir, 'season.log'))).toBe(false);
  expect(await run({ sheet, column, value: ['Completed=registered'] })).toContain(
    'Add Bay (Tomcat, canceled)',
  );
  expect(await run({ sheet: [...sheet, 'Cub,Tomcat,Completed'] })).toMatch(
    /\n1 team added, 0 changed, 2 unchanged.$/,
  );
});

test('a score that could be a rematch or a correction is saved only with the printed flag', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play(preliminary);
  const run = commandLine(desk.dataDir);
  const sheet = ['Home,Away,Score', 'Cat 1,Cat 4,40-0'];
  const log = readFileSync(desk.logPath);
  const printed = await run({ sheet });
  expect(printed).toMatch(/^Refused.*Which game is row 2\?/s);
  expect(readFileSync(desk.logPath)).toEqual(log);
  const [, answer] = /--value "(.*)" +Tomcat SF1/.exec(printed);
  expect(await run({ sheet, value: [answer] })).toContain('Tomcat SF1: Cat 1 40–0 Cat 4');
});

test('a printed flag is quoted so that a shell leaves it as it is', async () => {
  const printed = await commandLine()({ sheet: ['Team,Division', "Ash,$200 'A' flight"] });
  expect(printed).toContain(`--value '$200 '\\''A'\\'' flight=Tomcat'`);
});

test('--import says when nobody could open the desk', async () => {
  expect(await commandLine()({ sheet: ['Team,Division', 'Ash,Tomcat'] })).toContain(
    NO_LOGIN_STORED,
  );
});

test('a late team imported with --draw does not replace the published draw', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const { draw } = desk.snapshot();
  expect(
    await commandLine(desk.dataDir)({ sheet: ['Team,Division', 'Late,Tomcat'], draw: true }),
  ).toMatch(/^Refused.*1 team added.*published draw stays.*at the desk/s);
  desk.restart();
  expect([desk.snapshot().draw, desk.team('Late').status]).toEqual([draw, 'registered']);
});

test.each([
  ['nothing', /Published the draw/, () => {}],
  [
    'a break',
    /^Refused.*its own games.*at the desk/s,
    (desk) => desk.must('add-break', { name: 'Lunch', start: at('20:00'), minutes: 30 }),
  ],
  [
    'an own schedule',
    /^Refused.*its own games.*at the desk/s,
    (desk) =>
      desk.must('import', {
        ...desk.file('Start,Sheet,Home,Away\n9:10,1,Cat 1,Cat 2\n9:10,2,Tug 1,Cat 3'),
        choices: { kind: 'schedule' },
      }),
  ],
  ['play that has begun', /^Refused.*play has begun.*at the desk/s, () => {}, '2027-02-13'],
  ['last season', /^Refused.*New season/s, () => {}, '2027-10-01'],
])('--draw for a late team, with %s to lose', async (_, printed, prepare, date = '2027-01-10') => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.must('add-team', { name: 'Late', division: 'tomcat' });
  await prepare(desk);
  const log = readFileSync(desk.logPath);
  const text = await commandLine(desk.dataDir)({ draw: true, now: { date, time: 600 } });
  expect(text).toMatch(printed);
  expect(readFileSync(desk.logPath).equals(log)).toBe(text.startsWith('Refused'));
});

test('only --schedule makes a file the schedule', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const run = commandLine(desk.dataDir);
  const sheet = ['Start,Sheet,Home,Away', '9:10 AM,1,Cat 1,Cat 2'];
  const log = readFileSync(desk.logPath);
  expect(await run({ sheet })).toMatch(/^Refused.*give it with --schedule/s);
  expect(readFileSync(desk.logPath)).toEqual(log);
  expect(await run({ schedule: join(desk.dataDir, 'sheet.csv') })).toContain(
    'The schedule has 1 game',
  );
});

test('a score that frees a held-up game is sent to the desk', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const late = desk.day().games.findLast((game) => preliminary(game) && game.division === 'tomcat');
  await desk.play((game) => preliminary(game) && game.id !== late.id);
  const semifinal = desk
    .day()
    .games.find((game) => !preliminary(game) && game.division === 'tomcat');
  const run = commandLine(desk.dataDir);
  const sheet = ['Home,Away,Score,Sheet', `${late.home.name},${late.away.name},9-2,${late.sheet}`];
  const log = readFileSync(desk.logPath);

  for (const times of [false, true]) {
    const now = { date: '2027-02-13', time: semifinal.start + at('0:35') };
    expect(await run({ sheet, now, times })).toMatch(
      /^Refused.*played\?.*import the file at the desk/s,
    );
  }
  expect(readFileSync(desk.logPath)).toEqual(log);
  const inTime = { date: '2027-02-13', time: semifinal.start - 5 };
  expect(await run({ sheet, now: inTime })).toContain('1 result added');
});

test('a draw is made again once its format has changed', async () => {
  const dataDir = tempDir();
  const run = commandLine(dataDir, tournaments.threeCups);
  await run({ sheet: ['Team', ...'ABCDEFGH'.split('').map((letter) => `${letter}s`)], draw: true });
  expect(await run({ draw: true })).toContain('already published');
  writeFileSync(
    join(dataDir, 'tournament.yaml'),
    tournaments.threeCups.replace('games: 4', 'games: 3'),
  );
  expect(await run({ draw: true })).toContain('Published the draw');
});

test('a draw of one division over several days names the days, and no division', async () => {
  const run = commandLine(tempDir(), tournaments.threeCups);
  const sheet = ['Team', ...Array.from({ length: 10 }, (_, index) => `Team ${index}`)];
  expect(await run({ sheet, draw: true })).toMatch(
    /\nAdd Team 0\n.*\nPool A: .*Friday .* to Sunday /s,
  );
});

test.each(['release-1', 'release-2', 'release-3'])(
  'the exports of %s still import',
  async (release) => {
    const dataDir = tempDir();
    cpSync(join(fixtures, release, 'data'), dataDir, { recursive: true });
    const run = commandLine(dataDir);
    const log = readFileSync(join(dataDir, 'season.log'));
    for (const [name, times] of [
      ['teams.csv', false],
      ['standings.csv', false],
      ['schedule.csv', false],
      ['schedule.csv', true],
    ]) {
      const printed = await run({ import: join(fixtures, release, 'exports', name), times });
      expect(printed).toMatch(/\n0 \w+ added, 0 changed, [1-9]/);
      expect(printed).not.toContain('To answer');
    }
    expect(readFileSync(join(dataDir, 'season.log'))).toEqual(log);
    expect(await run({ import: join(dataDir, 'seasons/season-1/teams.csv') })).toMatch(
      /^Refused.*a past season/s,
    );
  },
);

test("the third release's sheet imports again with its choices, and undoes nothing", async () => {
  const dataDir = tempDir();
  cpSync(join(fixtures, 'release-3/data'), dataDir, { recursive: true });
  const printed = await commandLine(dataDir)({ import: join(fixtures, 'release-3/sign-ups.csv') });
  expect(printed).toMatch(/remembered choices.*Boss +Captain.*\n0 teams added, 0 changed/s);
});

test('the choices that the second release remembered still apply', async () => {
  const dataDir = tempDir();
  const name = 'import-choices.json';
  cpSync(join(fixtures, 'release-2/data', name), join(dataDir, name));
  expect(await commandLine(dataDir)({ import: join(fixtures, 'release-2/sign-ups.csv') })).toMatch(
    /remembered choices.*Add Cat 2 \(Tomcat\).*Add Tug 1 \(Tugboat\)/s,
  );
});
