import { format, isDateFormat } from 'numfmt';
import { tidy } from '../../../tournament/names';
import { ignoringErrors } from '../../../shared/outcome';
import { unescapeFormula } from './formula-escape';
import { walkXml } from './xml';

/** What a workbook keeps once for all its sheets. */
export interface WorkbookTables {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  countsFrom1904: boolean;
  /** Counts up over all the sheets. */
  filledCells: number;
}

export interface XlsxCell {
  type: string;
  style: number;
  value: string;
  /** The text of a cell of type `inlineStr`. Some programs write `value` as well. */
  inlineText: string;
}

const DAYS_FROM_1900_TO_1904 = 1462;
const DAY_ZERO = '1899-12-30';
// As in [$€-407]. It names the currency's country, and does not change the decimal point.
const CURRENCY_LOCALE = /(\[\$[^\]-]{1,9})-[^\]]{1,20}\]/g;
const MAX_FORMAT_LENGTH = 255;
// Far more than any field takes. One long text can be shared by every cell of a sheet.
const MAX_TEXT_LENGTH = 1000;

// A workbook names these by number alone. They are as Excel shows them in the US.
const builtInFormats: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0',
  6: '$#,##0',
  7: '$#,##0.00',
  8: '$#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  14: 'm/d/yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yyyy h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let whole = '';
  let isPronunciation = false;
  walkXml(xml, {
    open(tag) {
      if (tag === 'si') whole = '';
      if (tag === 'rPh') isPronunciation = true;
    },
    close(tag, text) {
      if (tag === 't' && !isPronunciation) whole += text;
      if (tag === 'rPh') isPronunciation = false;
      if (tag === 'si') strings.push(plainText(whole));
    },
  });
  return strings;
}

export function numberFormats(xml: string): string[] {
  const codes = new Map(Object.entries(builtInFormats));
  const formats: string[] = [];
  let section = '';
  walkXml(xml, {
    open(tag, attribute) {
      if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(tag)) section = tag;
      if (tag === 'numFmt' && section === 'numFmts')
        codes.set(attribute('numFmtId'), attribute('formatCode').replace(CURRENCY_LOCALE, '$1]'));
      if (tag === 'xf' && section === 'cellXfs')
        formats.push(codes.get(attribute('numFmtId')) ?? '');
    },
  });
  return formats;
}

/** The cell as a spreadsheet program shows it. A check box is a cell that holds TRUE or FALSE. */
export function shownText(cell: XlsxCell, tables: WorkbookTables): string {
  const { type, value } = cell;
  const code = tables.formats[cell.style] ?? '';
  if (type === 'inlineStr' || cell.inlineText) return plainText(cell.inlineText || value);
  if (value === '') return '';
  if (type === 's') return tables.strings[Number(value)] ?? '';
  if (type === 'b') return /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE';
  const number = type === 'd' ? dayNumberOf(value) : Number(value);
  if (!['', 'n', 'd'].includes(type) || !Number.isFinite(number)) return plainText(value);

  // Excel shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  const plain = type === 'd' ? value : String(Number(number.toPrecision(15)));
  if (/^(general|@)?$/i.test(code) || code.length > MAX_FORMAT_LENGTH) return plain;
  const shown = ignoringErrors(() => {
    const isFrom1904 = tables.countsFrom1904 && type !== 'd' && isDateFormat(code);
    return tidy(format(code, number + (isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0)));
  });
  return shown ?? plain;
}

/** Strict Open XML writes a date, a time or both as ISO text, where others count days. */
function dayNumberOf(iso: string): number {
  const [, date = DAY_ZERO, time] = /^(\d{4}-\d\d-\d\d)?T?(.*?)Z?$/.exec(iso.slice(0, 60)) ?? [];
  const milliseconds = Date.parse(`${date}T${time || '00:00'}Z`) - Date.parse(DAY_ZERO);
  return Math.round(milliseconds / 1000) / 86_400;
}

function plainText(text: string): string {
  const unescaped = text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return unescapeFormula(tidy(unescaped));
}
