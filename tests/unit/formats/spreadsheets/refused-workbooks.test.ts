import { CFB } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { workbook, workbookParts, zipOf } from '../../../support/workbooks';
import { inFormat, saved, teams } from './sample-workbooks';
import { importDesk } from './support';

/** A workbook whose directory understates the size of every part. */
function understated(bytes) {
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    bytes.writeUInt32LE(Math.min(bytes.readUInt32LE(at + 24), 5000), at + 24);
  return bytes;
}
const huge = () => workbook({ Teams: [...teams, ' '.repeat(6 * 2 ** 20)] });

/** Excel wraps a workbook with a password in the container of its older format. */
function encrypted() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, '/EncryptedPackage', Buffer.alloc(100));
  return Buffer.from(CFB.write(container, { type: 'buffer' }));
}

/** An .ods file with this row under its header. */
const ods = (row) =>
  zipOf({
    'META-INF/manifest.xml': '<manifest:manifest/>',
    'content.xml': `<office:spreadsheet><table:table table:name="A">${row}</table:table></office:spreadsheet>`,
  });
const odsCell = (attributes, text) =>
  `<table:table-cell ${attributes} office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;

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
    () => {
      const { 'xl/sheet0.xml': _sheet, ...parts } = workbookParts({ Teams: teams });
      return zipOf(parts);
    },
    'damaged',
  ],
  ['with a password', encrypted, 'protected by a password'],
  ['of the older format, cut short', () => inFormat('xls').subarray(0, 700), 'damaged'],
  [
    'of the older format, too large',
    () => Buffer.concat([inFormat('xls'), Buffer.alloc(6 * 2 ** 20)]),
    'limit of 2 MB',
  ],
  [
    'that repeats one cell a billion times',
    () =>
      ods(
        `<table:table-row table:number-rows-repeated="1000000">${odsCell('table:number-columns-repeated="1000"', 'x')}</table:table-row>`,
      ),
    'limit of 50,000 filled cells',
  ],
  [
    'that merges as many',
    () =>
      ods(
        '<table:table-row><table:covered-table-cell table:number-columns-repeated="1000000000"/></table:table-row>',
      ),
    'limit of 50,000 filled cells',
  ],
  [
    'that repeats a space as often',
    () => ods(`<table:table-row>${odsCell('', 'x<text:s text:c="500000000"/>')}</table:table-row>`),
    'limit of 5 MB unpacked',
  ],
  [
    'with too many sheets',
    () =>
      workbook(Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`S${index}`, teams]))),
    'limit of 20 sheets',
  ],
  ['that is another zip file', () => zipOf({ 'content.xml': '<a/>' }), 'not a workbook'],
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
