import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, sampleLogin, staffAt, test } from './support/staff';

const yaml = { desk: 'on' };
const teams = ['Team;Division', 'FIN;Tomcat', 'ITA;Tomcat', 'SVK;Tomcat', 'SWE;Tomcat'];
const results = [
  'Home,Away,Home score,Away score',
  'SVK,FIN,4,1',
  'SWE,ITA,5,2',
  'FIN,SWE,4,1',
  'SVK,ITA,3,2',
  'SWE,SVK,5,3',
  'FIN,ITA,11,0',
];

function sheet(folder: string, rows: string[]) {
  writeFileSync(join(folder, 'sheet.csv'), rows.join('\r\n'));
  return join(folder, 'sheet.csv');
}

test('teams, a draw, results and an export need no display', async ({ runFlags, tempDir }) => {
  const first = await runFlags(['--import', sheet(tempDir(), teams), '--draw'], { yaml });
  expect(first.code).toBe(0);
  expect(first.stdout).toMatch(/4 teams added.*Published the draw: 9 games/s);

  const { dataDir } = first;
  const out = join(tempDir(), 'new folder');
  const flags = ['--import', sheet(tempDir(), results), '--export', out];
  expect((await runFlags(flags, { dataDir })).stdout).toContain('6 results added');
  const standings = parse(readFileSync(join(out, 'standings.csv')), { bom: true, columns: true });
  expect(standings.map(({ Seed, Team }) => Seed + Team).join()).toBe('1SVK,2FIN,3SWE,4ITA');

  const log = readFileSync(join(dataDir, 'season.log'));
  for (const name of ['teams.csv', 'schedule.csv']) {
    const again = await runFlags(['--import', join(out, name), '--draw'], { dataDir });
    expect(again.stdout).toMatch(/added, 0 changed.*already published/s);
  }
  expect(readFileSync(join(dataDir, 'season.log'))).toEqual(log);
});

test('the flags are refused while a kiosk holds the folder @slow', async ({
  launch,
  runFlags,
  tempDir,
}) => {
  const kiosk = await launch({ yaml });
  const { dataDir } = kiosk;
  const importing = ['--import', sheet(tempDir(), teams)];
  for (const flags of [importing, ['--draw'], ['--export', tempDir()]]) {
    const { code, stderr } = await runFlags(flags, { dataDir });
    expect([code, stderr]).toEqual([1, expect.stringContaining('A running kiosk holds')]);
  }
  await kiosk.close();
  expect((await runFlags(importing, { dataDir })).stdout).toContain('4 teams added');
});

test('with the desk off, main refuses its flags and its commands @slow', async ({
  launch,
  runFlags,
}) => {
  const { code, stderr, dataDir } = await runFlags(['--draw']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/The desk is off.*Setup.*\.yaml/)]);

  const { send, snapshot } = await staffAt(await launch({ dataDir, args: ['--route', '/admin'] }));
  const action = { type: 'add-team', name: 'Ice Hogs', division: 'tomcat' };
  expect((await send({ type: 'desk', action })).message).toBe('Log in first.');
  expect((await send({ type: 'log-in', ...sampleLogin })).ok).toBe(true);
  expect((await send({ type: 'desk', action })).message).toContain('The desk is off');
  expect((await snapshot()).desk).toBeNull();
  expect(existsSync(join(dataDir, 'season.log'))).toBe(false);
});
