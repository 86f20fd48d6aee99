import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readWorkbook } from '../../../../src/formats/spreadsheets/file/workbook';
import { formats, number, workbook, workbookParts, zipOf } from '../../../support/workbooks';
import { inFormat, saved, teams } from './sample-workbooks';
import { asked, importDesk, textsOf } from './support';

test.each(['xlsx', 'xls', 'ods', 'numbers'])('an .%s file is listed and read', async (ending) => {
  const desk = await importDesk();
  const report = await desk.must('import', desk.file(inFormat(ending), `entries.${ending}`));
  expect([asked(report), report.warnings]).toEqual([[], []]);
  expect(report.columns[0].cells).toMatch(/^(11\/5\/(20)?26 |2026-11-05T)18:00/);
  expect(desk.teams()).toMatchObject([
    { name: '1980', phone: '555-0101', paid: false },
    { name: 'Café & Crème', phone: '447700900123', paid: true },
  ]);
});

test("an .ods file's formats of several parts are read as shown, with nothing printed", () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  // Saved by LibreOffice 7.4. The formats of the last two rows hide a 1, a 250 and a 0.
  const bytes = readFileSync(join(import.meta.dirname, '../../../fixtures/imports/accounting.ods'));
  expect(readWorkbook(bytes)[0].rows.map(({ cells }) => cells.slice(2))).toEqual([
    ['Amount paid', 'Phone', 'Waitlisted'],
    ['$250.00', '(970) 555-0101', 'No'],
    ['$-', '555-0101', 'Yes'],
    ['$(250.00)', '5'],
    ['', '0'],
  ]);
  expect(printed).not.toHaveBeenCalled();
});

test('a large photo, and a link and a width that cover the whole sheet, are passed over', async () => {
  const parts = workbookParts({ Teams: teams });
  const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
  const sheet = parts['xl/sheet0.xml']
    .replace('<x:sheetData>', '<cols><col min="1" max="999999999" width="9"/></cols>$&')
    .replace('</x:sheetData>', `$&${link}`);
  const bytes = zipOf({
    ...parts,
    'xl/sheet0.xml': sheet,
    'xl/media/pond.png': ' '.repeat(2 ** 23),
  });
  expect(textsOf((await (await importDesk()).preview(bytes)).changes)).toEqual([
    'Add Loons (Tomcat)',
  ]);
});

test('where several sheets fit, staff choose one', async () => {
  const desk = await importDesk(4);
  expect((await desk.preview(saved)).questions).toMatchObject([
    {
      text: 'Which sheet of the workbook is to be read?',
      options: [{ label: 'Read me' }, { label: 'Sign-ups' }, { label: 'Scores' }],
    },
  ]);
  const choices = await desk.answering(saved, 'Scores', 'Column D: G', 'Column B: G');
  expect((await desk.take(saved, choices)).changes).toMatchObject([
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
  ).toMatchObject({ changes: [{ text: 'Add Loons (Tomcat)' }] });
});

test('cells are read as a person sees them', async () => {
  const desk = await importDesk();
  const { columns, warnings } = await desk.take(saved, {
    sheet: 'Sign-ups',
    columns: [{ column: 'F', meaning: 'Paid' }],
  });
  expect(columns.map(({ cells }) => cells.split(' · ')[0])).toEqual([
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
    { name: 'Café & Crème', paid: true },
    { name: '1980', division: 'tomcat', captain: 'Sam Reed', phone: '19705550102', paid: false },
    { name: 'Loons', division: 'tugboat', paid: false },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^Unpaid.*Loons/)]);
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
  expect(columns.map(({ cells }) => cells.split(' · ')[0])).toEqual(['Loons', '12/1/2026', '0.3']);
  expect(warnings).toContain('Hidden in the workbook, and read all the same: row 9.');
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
])('zeros that %s hides make a shutout, and a 0-0 is asked about', async (_, options) => {
  const desk = await importDesk(4);
  const rows = [
    ['Home', 'Away', 'Home score', 'Away score'],
    ['Cat 1', 'Cat 2', '<c t="inlineStr"><v>4</v><is><t>4</t></is></c>', number(0, 1)],
    ['Cat 3', 'Cat 4', number(0, 1), number(0, 1)],
  ];
  const bytes = workbook({ Scores: rows }, options);
  expect(await desk.refusal(bytes)).toContain('The score is 0–0 in row 3.');
  expect(
    textsOf((await desk.take(bytes, await desk.answering(bytes, 'Still to play'))).changes),
  ).toEqual([expect.stringMatching(/Cat 1 4–0 Cat 2|Cat 2 0–4 Cat 1/)]);
});

test("a Strict workbook's times are read as shown", async () => {
  const row = ['Loons', 'Tomcat', '<c t="d" s="1"><v>18:47:00.00000000000916800</v></c>'];
  const bytes = workbook({ Teams: [[...teams[0], 'At'], row] }, { styles: formats(18) });
  expect((await (await importDesk()).preview(bytes)).columns[2].cells).toBe('6:47 PM');
});
