import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { removableMounts } from '../../../../src/main/os/drives';
import { tempDir, testDesk } from '../../main/desk/support';
import { textsOf } from './support';

const clean =
  'Team,Division,Captain,Paid\nCafé Crème,Tomcat,"Vale, Robin",yes\nLoons,Tugboat,,no\n';
const delimited = (by) => clean.replace(/,(?! )/g, by);

test.each(
  Object.entries({
    clean,
    semicolons: `sep=;\r\n${delimited(';').replaceAll('\n', '\r\n')}`,
    'UTF-16 with tabs': Buffer.from(`\ufeff${delimited('\t')}`, 'utf16le'),
    'Windows-1252': Buffer.from(clean, 'latin1'),
    'a byte-order mark': `\ufeff${clean}`,
    'decomposed accents': clean.normalize('NFD'),
    'a title and empty rows': `Our 2027 teams; all\n,,,\n\n${clean.replaceAll('\n', '\n,,,\n')}`,
    'stray spaces': delimited(' , ').replace('Loons', '\u00a0Loons\u200b'),
    'full-width letters': clean.replace('Tomcat', 'Ｔｏｍｃａｔ').replace('Team', 'Ｔｅａｍ'),
    'a ruled line and totals': `${clean.replace('\n', '\n---,---\n')}Total,,,1\n\`\`\``,
    'a repeated header and row': clean + clean,
    'a form': [
      'Timestamp,"PAID?\n(Y/N)",Captain’s name,division,Team name',
      '1/2/2027,TRUE,"Vale, Robin",Tomcat (competitive),Café Crème',
      '1/3/2027,FALSE,,tugboat division,Loons',
    ].join('\n'),
  }),
)('teams are read from a file with %s', async (_, contents) => {
  const desk = testDesk();
  await desk.mustImport(contents);
  expect(desk.snapshot().staff.teams).toMatchObject([
    { name: 'Café Crème', division: 'tomcat', captain: 'Vale, Robin', paid: true },
    { name: 'Loons', division: 'tugboat', captain: '', paid: false },
  ]);
});

test.each([
  ['', 'The file is empty.'],
  ['Team,Division\n', 'no rows under it'],
  ['Title\nTeam,Captain\nLoons,Sam', 'Which division is meant where the file gives none?'],
  ['Loons,Tomcat', 'Which rows hold the names of the columns?'],
  ['Team,Division,team\nA,Tomcat,B', 'Which column holds the teams’ names?'],
  ['Team,Division\nA,Tomcat\n"B,Tomcat\nC,Tomcat', 'Row 3: A quotation mark is opened'],
  ['Team,Division\n"B,Tomcat\n"C",Tomcat', 'Row 2: A quotation mark is opened'],
  ['Team,Division,Note\nA,Tomcat,"late\nB,Tomcat,"x"', 'Row 2: A quotation mark is opened'],
  ['PK\x03\x04', 'Save the sheet as CSV'],
  [`Team,Division\n${'A,Tomcat\n'.repeat(501)}`, 'limit of 500 rows'],
  [' '.repeat(2 ** 20 + 1), 'limit of 1 MB'],
  ['Home,Away,Home score,Away score\nA,B,1,2', 'Publish a draw'],
])('a file that cannot be used gets a message (%#)', async (contents, message) => {
  expect((await testDesk().import(contents)).message).toContain(message);
});

test('an import names every bad row and changes nothing', async () => {
  const desk = testDesk();
  const rows = [
    'A,Tomcat,',
    '',
    'B,Tomcat,',
    ',Tomcat,',
    `${'C'.repeat(41)},Tomcat,`,
    'a,Tugboat,',
    'D,Tomcat,no,x',
  ];
  const file = desk.file(['Title', 'Team,Division,Paid', ...rows].join('\n'));
  const problems = textsOf((await desk.must('preview-import', file)).badRows);
  expect(problems).toEqual([
    'Row 6: A team needs a name.',
    'Row 7: A team name can have at most 40 characters.',
    'Row 9: It has more cells than the header. Put text with a comma in quotation marks.',
  ]);
  expect((await desk.send('import', file)).message).toContain(problems.join('\n'));
  expect(desk.snapshot().teams).toEqual([]);
});

test('a preview saves nothing, a repeat changes nothing, and an empty cell erases nothing', async () => {
  const desk = testDesk();
  expect((await desk.must('preview-import', desk.file(clean))).changes).toMatchObject([
    { text: 'Add Café Crème (Tomcat, paid)' },
    { text: 'Add Loons (Tugboat)' },
  ]);
  expect(desk.snapshot().teams).toEqual([]);
  await desk.mustImport(clean);
  await desk.must('edit-team', { team: desk.team('Loons').id, captain: 'Sam' });
  const log = readFileSync(desk.logPath);
  expect((await desk.mustImport(clean)).summary).toBe('0 teams added, 0 changed, 2 unchanged.');
  expect(readFileSync(desk.logPath)).toEqual(log);
  expect((await desk.mustImport(clean.replace(',no', ',yes'))).changes).toMatchObject([
    { text: 'Change Loons. Paid: no to yes' },
  ]);
});

test('no exported text is a formula, and any team imports back unchanged', async () => {
  const sign = fc.constantFrom(...'=+-@\'";,\t a1é＝'.split(''), '🏒');
  const text = fc.string({ unit: sign, minLength: 1, maxLength: 8 }).filter((one) => one.trim());
  const property = fc.asyncProperty(
    text,
    text,
    text,
    text,
    fc.boolean(),
    async (name, email, phone, note, paid) => {
      const [desk, other] = [testDesk(), testDesk()];
      await desk.must('add-team', { name, division: 'tomcat', email, phone, note, paid });
      const csv = await desk.exported('teams.csv');
      for (const cell of parse(csv, { bom: true }).flat()) expect(cell).not.toMatch(/^[=+\-@＝\t]/);
      await other.mustImport(csv);
      expect(other.snapshot().staff.teams).toEqual(desk.snapshot().staff.teams);
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test('an export keeps the pools and the waitlist', async () => {
  const [desk, other] = [testDesk(), testDesk()];
  await desk.enter(8, 5);
  await desk.must('remove-team', { team: desk.team('Tug 1').id });
  await other.mustImport(await desk.exported('teams.csv'));
  expect(other.team('Tug 5').status).toBe('waitlisted');

  await desk.must('accept-team', { team: desk.team('Tug 5').id });
  await desk.must('publish-draw', { shuffle: 1 });
  const csv = await desk.exported('teams.csv');
  expect((await desk.mustImport(csv)).changes).toEqual([]);
  const third = testDesk();
  await third.mustImport(csv);
  await third.must('publish-draw', { shuffle: 2 });
  expect(await third.exported('teams.csv')).toBe(csv);
});

test('the page can use only the files and places that were listed', async () => {
  const [stick, elsewhere] = [tempDir(), tempDir()];
  mkdirSync(join(stick, 'Hockey'));
  for (const name of ['Hockey/Teams.CSV', '._Teams.csv', 'photo.jpg'])
    writeFileSync(join(stick, name), clean);
  writeFileSync(join(elsewhere, 'teams.csv'), clean);
  const drives = [stick];
  const desk = testDesk({ drives });

  const [drive, dataFolder] = await desk.must('list-files');
  expect(drive.files.map(({ name }) => name)).toEqual([join('Hockey', 'Teams.CSV')]);
  expect(dataFolder).toEqual({ path: desk.dataDir, name: 'Data folder', files: [] });
  await desk.must('import', { file: drive.files[0].path });
  const { folder } = await desk.must('export', { location: stick });
  expect(readFileSync(join(folder, 'teams.csv'), 'utf8')).toContain('Loons');

  expect((await desk.send('import', { file: join(elsewhere, 'teams.csv') })).ok).toBe(false);
  expect((await desk.send('export', { location: elsewhere })).ok).toBe(false);
  drives.pop();
  expect((await desk.send('export', { location: stick })).message).toMatch(/plugged in/);
});

test("Linux's removable drives are the devices under /media, /run/media and /mnt", () => {
  const table = [
    '/dev/sda2 / ext4 rw 0 0',
    '/dev/sdb1 /media/rink/NO\\040NAME vfat rw 0 0',
    '/dev/sdc1 /run/media/rink/CARD exfat rw 0 0',
    'server:/share /mnt/share nfs rw 0 0',
  ];
  expect(removableMounts(table.join('\n'))).toEqual([
    '/media/rink/NO NAME',
    '/run/media/rink/CARD',
  ]);
});

test("a form's own question for the contact wins over the address that it collects", async () => {
  const desk = testDesk();
  await desk.mustImport(
    'Email Address,Team,Division,Captain’s Email\nme@a.org,Loons,Tomcat,c@a.org',
  );
  expect(desk.team('Loons').email).toBe('c@a.org');
});
