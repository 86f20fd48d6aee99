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
}

const DAYS_FROM_1900_TO_1904 = 1462;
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
  14: 'm/d/yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yyyy h:mm',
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
        codes.set(attribute('numFmtId'), attribute('formatCode'));
      if (tag === 'xf' && section === 'cellXfs')
        formats.push(codes.get(attribute('numFmtId')) ?? '');
    },
  });
  return formats;
}

/** A check box is a cell that holds TRUE or FALSE. */
export function shownText({ type, style, value }: XlsxCell, tables: WorkbookTables): string {
  if (type === 's') return tables.strings[Number(value)] ?? '';
  if (type === 'b') return /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if ((type !== '' && type !== 'n') || !Number.isFinite(number)) return plainText(value);

  // Excel shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  const plain = String(Number(number.toPrecision(15)));
  const code = tables.formats[style] ?? '';
  if (/^(general|@)?$/i.test(code) || code.length > MAX_FORMAT_LENGTH) return plain;
  const shown = ignoringErrors(() => {
    const shift = tables.countsFrom1904 && isDateFormat(code) ? DAYS_FROM_1900_TO_1904 : 0;
    return tidy(format(code, number + shift));
  });
  return shown || plain;
}

function plainText(text: string): string {
  const unescaped = text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return unescapeFormula(tidy(unescaped));
}
