import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { ensureSystemPackages, spreadsheetProgram } from '../../scripts/system-packages.mjs';
import { readWorkbook } from '../../src/formats/spreadsheets/file/workbook';
import { formats, number, workbook } from '../support/workbooks';
import { expect, test } from './support/kiosk';

const numberFormats = [
  1,
  2,
  3,
  4,
  9,
  10,
  11,
  37,
  39,
  '0;-0;;@',
  '"$"#,##0.00',
  '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
  '#,##0.00\\ [$€-407]',
  '00000',
  '"Sheet "0',
  '"Yes";"Yes";"No"',
  '[&lt;=9999999]###\\-####;\\(###\\)\\ ###\\-####',
];
const dateFormats = [18, 'm/d/yyyy', 'm/d/yyyy h:mm:ss', 'yyyy-mm-dd', 'ddd, mmm d', 'hh:mm'];

/** A row for each format, with each value in it. */
const inEachFormat = (codes, values, cellOf, options = {}) =>
  workbook(
    {
      Cells: codes.map((_, index) => [
        `Format ${index + 1}`,
        ...values.map((value) => cellOf(value, index + 1)),
      ]),
    },
    { styles: formats(...codes), ...options },
  );
const isoCell = (iso, style) => `<c t="d" s="${style}"><v>${iso}</v></c>`;
const days = [46431, 46431.782638888886, 46000.375];

const workbooks = {
  numbers: inEachFormat(numberFormats, [0, 4, 150, 1234.25, 9705550101], number),
  dates: inEachFormat(dateFormats, days, number),
  'dates-1904': inEachFormat(dateFormats, days, number, { properties: 'date1904="1"' }),
  'iso-dates': inEachFormat(dateFormats, ['2027-02-13', '2027-02-13T18:47:00'], isoCell),
  texts: workbook({
    Cells: [
      ['Café &amp; Crème', '氷', '007', ' two  spaces '],
      ['<c t="b"><v>0</v></c>', '<c t="b"><v>1</v></c>'],
      ['<c t="inlineStr"><is><r><t>Ice </t></r><r><t>Hogs</t></r></is></c>', '<c/>', 'last'],
      ['<c t="inlineStr"><is><t>氷</t><rPh sb="0" eb="1"><t>こおり</t></rPh></is></c>'],
      ['<c t="str"><f>A1</f><v>Café &amp; Crème</v></c>', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'],
      [number(0.30000000000000004), number(19705550102), number(-3)],
    ],
  }),
};

/** Comma, quotation mark, UTF-8, US English, cells as shown, and every sheet to its own file. */
const AS_SHOWN = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true,false,false,-1';

test('each cell is read as LibreOffice exports it to CSV @slow', ({ tempDir }) => {
  test.skip(process.platform !== 'linux', 'LibreOffice is installed only on Linux.');
  test.setTimeout(600_000);
  ensureSystemPackages(spreadsheetProgram);
  const folder = tempDir();
  const convert = (filter, names, outDir) =>
    execFileSync(
      'localc',
      [
        `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`,
        '--headless',
        '--convert-to',
        filter,
        '--outdir',
        outDir,
        ...names,
      ],
      { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8' }, stdio: 'ignore' },
    );
  const inFolder = () => readdirSync(folder).filter((name) => /\.(xlsx?|ods)$/.test(name));
  for (const [name, bytes] of Object.entries(workbooks))
    writeFileSync(join(folder, `${name}.xlsx`), bytes);
  // The same workbooks as LibreOffice writes them in each format, with its own styles.
  const originals = inFolder();
  for (const ending of ['xlsx', 'xls', 'ods']) convert(ending, originals, 'saved');
  for (const name of readdirSync(join(folder, 'saved')))
    copyFileSync(join(folder, 'saved', name), join(folder, `${extname(name).slice(1)}-${name}`));
  convert(AS_SHOWN, inFolder(), 'csv');

  // LibreOffice shows an unformatted check box as FALSE or as 0, depending on the kind of file.
  const lineOf = (cells) =>
    cells
      .map((cell) => cell.replace(/\s+/g, ' ').trim())
      .join('|')
      .replace(/\|+$/, '')
      .replace(/^0\|1$/, 'FALSE|TRUE');
  expect(inFolder()).toHaveLength(20);
  for (const name of inFolder()) {
    const [{ rows }] = readWorkbook(readFileSync(join(folder, name)));
    const exported = parse(readFileSync(join(folder, 'csv', name.replace(/\.\w+$/, '-Cells.csv'))));
    // A difference on purpose: a zero that its format hides is read, since it may be a score.
    if (name.includes('numbers')) for (const cells of exported) cells[1] ||= '0';
    expect
      .soft(
        rows.map(({ cells }) => lineOf(cells)),
        name,
      )
      .toEqual(exported.map(lineOf));
  }
});
