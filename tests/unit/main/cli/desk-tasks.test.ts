import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runDeskFlags } from '../../../../src/main/cli/desk-tasks';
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
    [
      { sheet: ['Team,Division', 'USA,Peewee'] },
      /"Peewee=Tomcat" or "Peewee=Tugboat".*"Row 2=leave out"/s,
    ],
    [{ sheet: ['Team,Division', 'USA,Tomcat'], value: ['Gold=Tomcat'] }, /fits nothing/],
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
    /Left out: Row 4.*Left unpaid, since Paid is "Venmo": Owls.*Loons. Paid: the desk has yes.*desk’s is kept.*"Loons=file".*"Venmo=yes" or "Venmo=no"/s,
  );
  expect(await run({ sheet, value: ['Loons=file', 'Venmo=yes', 'Lions=desk'] })).toMatch(
    /Loons. Paid: yes to no.*Owls. Paid: no to yes.*"Lions=desk" answers nothing/s,
  );
  expect(await run({ sheet: sheet.with(2, 'Owls,Tomcat,Refunded') })).toContain(
    'Left paid, though Paid is "Refunded": Owls.',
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

test.each(['release-1', 'release-2'])('the exports of %s still import', async (release) => {
  const dataDir = tempDir();
  cpSync(join(fixtures, release, 'data'), dataDir, { recursive: true });
  const run = commandLine(dataDir);
  const log = readFileSync(join(dataDir, 'season.log'));
  for (const [name, times] of [
    ['teams.csv', false],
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
});

test('the choices that the second release remembered still apply', async () => {
  const dataDir = tempDir();
  const name = 'import-choices.json';
  cpSync(join(fixtures, 'release-2/data', name), join(dataDir, name));
  expect(await commandLine(dataDir)({ import: join(fixtures, 'release-2/sign-ups.csv') })).toMatch(
    /remembered choices.*Add Cat 2 \(Tomcat\).*Add Tug 1 \(Tugboat\)/s,
  );
});
