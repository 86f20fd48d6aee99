import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formats, number, workbook, workbookParts, zipOf } from '../../../support/workbooks';
import { importDesk, textsOf } from './support';

// Saved by LibreOffice 7.4: a cover sheet, sign-ups, scores, and a hidden sheet of older teams.
const saved = readFileSync(join(import.meta.dirname, '../../../fixtures/imports/libreoffice.xlsx'));
const teams = [
  ['Team', 'Division'],
  ['Loons', 'Tomcat'],
];

test('where several sheets fit, staff choose one', async () => {
  const desk = await importDesk(4);
  expect(await desk.preview(saved)).toMatchObject({
    sheets: ['Read me', 'Sign-ups', 'Scores'],
    questions: ['Which sheet is to be read: "Sign-ups" or "Scores"?'],
  });
  expect((await desk.take(saved, { sheet: 'scores' })).changes).toMatchObject([
    { text: expect.stringMatching(/Cat 1 4–1 Cat 2|Cat 2 1–4 Cat 1/) },
  ]);
  expect(await desk.refusal(saved, { sheet: 'Teams' })).toContain('There is no sheet "Teams"');
  expect(
    await desk.take(
      workbook({
        Cover: [['Hello']],
        Budget: [
          ['Item', 'Cost'],
          ['Ice', '5'],
        ],
        Entries: teams,
      }),
    ),
  ).toMatchObject({ sheet: 'Entries' });
});

test('cells are read as a person sees them', async () => {
  const desk = await importDesk();
  const { columns, warnings } = await desk.take(saved, { sheet: 'Sign-ups' });
  expect(columns.map(({ sample }) => sample)).toEqual([
    '10/4/2026 9:12',
    'Café & Crème',
    'Competitive',
    'Robin Vale',
    '(970) 555-0101',
    '$250.00',
    'TRUE',
    'Red',
  ]);
  expect(desk.teams()).toMatchObject([
    { name: 'Café & Crème', paid: true, note: 'Waiver signed: TRUE' },
    { name: '1980', division: 'tomcat', captain: 'Sam Reed', phone: '19705550102', paid: false },
    { name: 'Loons', division: 'tugboat', paid: false },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^Left unpaid.*Loons/)]);
});

test("built-in formats, an older Mac's dates, hidden rows and a sheet named for its division", async () => {
  const desk = await importDesk();
  const row =
    '<row r="9" hidden="1"><c r="A9" t="str"><f>X1</f><v>Loons_x000D_</v></c><c r="C9" s="1"><v>44895</v></c><c r="D9"><v>0.30000000000000004</v></c></row>';
  const options = {
    styles: '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>',
    properties: 'date1904="1"',
  };
  const { columns, warnings } = await desk.take(
    workbook({ 'Tugboat teams': [['Team', '', 'Signed up', 'Sum'], row] }, options),
  );
  expect(columns.map(({ sample }) => sample)).toEqual(['Loons', '12/1/2026', '0.3']);
  expect(warnings).toEqual(['Hidden in the workbook, and read all the same: row 9.']);
  expect(desk.teams()).toMatchObject([{ name: 'Loons', division: 'tugboat' }]);
});

test('parts are found whatever the case and the slashes of their names', async () => {
  const desk = await importDesk();
  const parts = Object.entries(workbookParts({ Teams: teams }));
  const upperCase = zipOf(
    Object.fromEntries(parts.map(([path, xml]) => [path.toUpperCase(), xml])),
  );
  // The library mends names as it writes them, so the backslashes are put in afterward.
  const backslashes = workbook({ Teams: teams }).toString('latin1').replaceAll('xl/', 'xl\\');
  for (const bytes of [upperCase, Buffer.from(backslashes, 'latin1')])
    expect(textsOf((await desk.preview(bytes)).changes)).toEqual(['Add Loons (Tomcat)']);
});

test('zeros from an accounting format or from links to empty cells add and pay nothing', async () => {
  const desk = await importDesk();
  const styles = formats('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)');
  const zero = number(0);
  const rows = [
    ['Your team', 'Division', 'Captain', 'Paid'],
    ['Loons', 'Tomcat', zero, number(0, 1)],
    ['Owls', 'Tomcat', 'Sam', number(150, 1)],
    ...Array.from({ length: 9 }, () => [zero, zero, zero, number(0, 1)]),
  ];
  expect((await desk.take(workbook({ Teams: rows }, { styles }))).warnings).toEqual([]);
  expect(desk.teams()).toMatchObject([
    { name: 'Loons', captain: '', paid: false },
    { name: 'Owls', paid: true },
  ]);
});

test.each([
  ['a format', { styles: formats('0;-0;;@') }],
  ['the sheet', { view: 'showZeros="0"' }],
])('zeros that %s hides are no 0-0 tie, but still make a shutout', async (_, options) => {
  const desk = await importDesk(4);
  const rows = [
    ['Home', 'Away', 'Home score', 'Away score'],
    ['Cat 1', 'Cat 2', '<c t="inlineStr"><v>4</v><is><t>4</t></is></c>', number(0, 1)],
    ['Cat 3', 'Cat 4', number(0, 1), number(0, 1)],
  ];
  expect(textsOf((await desk.take(workbook({ Scores: rows }, options))).changes)).toEqual([
    expect.stringMatching(/Cat 1 4–0 Cat 2|Cat 2 0–4 Cat 1/),
  ]);
});

test("a Strict workbook's times are read as shown", async () => {
  const row = ['Loons', 'Tomcat', '<c t="d" s="1"><v>18:47:00.00000000000916800</v></c>'];
  const bytes = workbook({ Teams: [[...teams[0], 'At'], row] }, { styles: formats(18) });
  expect((await (await importDesk()).preview(bytes)).columns[2].sample).toBe('6:47 PM');
});

/** A workbook whose directory understates the size of every part. */
function understated(bytes) {
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    bytes.writeUInt32LE(Math.min(bytes.readUInt32LE(at + 24), 5000), at + 24);
  return bytes;
}
const huge = () => workbook({ Teams: [...teams, ' '.repeat(6 * 2 ** 20)] });
const container = Buffer.from('d0cf11e0a1b11ae1', 'hex');

test.each([
  ['too large unpacked', huge, 'limit of 5 MB unpacked'],
  ['lying about its size', () => understated(huge()), 'damaged'],
  [
    'with too many cells',
    () =>
      workbook({ Teams: teams, Data: `<row>${'<c><v>1</v></c>'.repeat(100)}</row>`.repeat(501) }),
    'limit of 50,000 filled cells',
  ],
  ['cut short', () => saved.subarray(0, 3000), 'damaged'],
  [
    'missing a sheet',
    () => zipOf({ ...workbookParts({ Teams: teams }), 'xl/sheet0.xml': '' }),
    'damaged',
  ],
  [
    'with a password',
    () => Buffer.concat([container, Buffer.from('EncryptedPackage', 'utf16le')]),
    'protected by a password',
  ],
  ['of the older format', () => container, 'older Excel workbook'],
  ['another zip file', () => zipOf({ 'content.xml': '<a/>' }), 'of another kind'],
  ['a web page', () => '<!DOCTYPE html><title>Sign in</title>', 'web page'],
  [
    'with a cell far to the right',
    () => workbook({ Teams: [...teams, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'] }),
    'limit of 200 columns',
  ],
  [
    'with a broken formula',
    () => workbook({ Teams: [teams[0], ['#REF!', 'Tomcat']] }),
    "Row 2: Team shows the spreadsheet's error #REF!",
  ],
])('a workbook %s gets a sentence', async (_, bytes, message) => {
  expect(await (await importDesk()).refusal(bytes())).toContain(message);
});

test("workbooks are listed, other formats with advice, and the desk's own standings are not", async () => {
  const desk = await importDesk(4);
  await desk.must('export');
  for (const name of ['a.XLSX', '~$a.xlsx', 'b.ods', 'standings.csv'])
    writeFileSync(join(desk.dataDir, name), zipOf({ mimetype: 'x' }));
  mkdirSync(join(desk.dataDir, 'c.numbers'));
  const [{ files }] = await desk.must('list-files');
  expect(Object.fromEntries(files.map(({ name, advice }) => [name, advice]))).toStrictEqual({
    'a.XLSX': undefined,
    'b.ods': expect.stringContaining('In LibreOffice, choose'),
    'c.numbers': expect.stringContaining('In Numbers, choose'),
    'sheet.csv': undefined,
    'standings.csv': undefined,
    [join('exports', 'teams.csv')]: undefined,
    [join('exports', 'schedule.csv')]: undefined,
  });
  expect((await desk.send('import', { file: join(desk.dataDir, 'b.ods') })).message).toContain(
    'cannot read .ods',
  );
});
