import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { readCsv } from '../../formats/spreadsheets/file/csv';
import { SAVE_AS, type Worksheet } from '../../formats/spreadsheets/file/worksheet';
import { readWorkbook } from '../../formats/spreadsheets/file/workbook';

const MEGABYTE = 1024 * 1024;
const MAX_TEXT_MB = 1;
// A workbook may carry a logo or photos, which are never unpacked.
const MAX_WORKBOOK_MB = 20;
/** A zip file, as .xlsx, .ods and .numbers files are, and the container of an .xls file. */
const WORKBOOK_STARTS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];

export function readSheetsFile(path: string): Worksheet[] {
  const name = basename(path);
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (stats.size > MAX_WORKBOOK_MB * MEGABYTE) {
      throw new Error(
        `it is over ${MAX_WORKBOOK_MB} MB, the limit for a workbook (${MAX_TEXT_MB} MB for CSV)`,
      );
    }
    if (!stats.isFile()) throw new Error('it is not a file');
    bytes = readFileSync(path);
  } catch (error) {
    throw new Refused(`${name} cannot be read: ${causeOf(error)}.`);
  }
  return readSheets(bytes);
}

/** Chooses the reader by the file's content, since people rename files to change their format. */
function readSheets(bytes: Buffer): Worksheet[] {
  const start = bytes.toString('latin1', 0, 200);
  if (WORKBOOK_STARTS.some((signature) => start.startsWith(signature))) return readWorkbook(bytes);
  if (/^(\xef\xbb\xbf)?\s*(%PDF|\{\\rtf|\{"|<(\?xml|!doctype|html|table))/i.test(start)) {
    throw new Refused(`That is a document or a web page, and not a sheet of cells. ${SAVE_AS}`);
  }
  if (bytes.length > MAX_TEXT_MB * MEGABYTE) {
    throw new Refused(`The file is over the limit of ${MAX_TEXT_MB} MB.`);
  }
  return [readCsv(bytes)];
}
