import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { readCsv } from '../../formats/spreadsheets/file/csv';
import { adviceFor } from '../../formats/spreadsheets/file/other-workbooks';
import { SAVE_AS, type Worksheet } from '../../formats/spreadsheets/file/worksheet';
import { readWorkbook } from '../../formats/spreadsheets/file/xlsx';

const MEGABYTE = 1024 * 1024;
const MAX_TEXT_MB = 1;
// A workbook may carry a logo or photos, which are never unpacked.
const MAX_WORKBOOK_MB = 20;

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
    throw new Refused(adviceFor(name) ?? `${name} cannot be read: ${causeOf(error)}.`);
  }
  try {
    return readSheets(bytes);
  } catch (error) {
    const advice = error instanceof Refused && adviceFor(name);
    throw advice ? new Refused(advice) : error;
  }
}

/** Chooses the reader by the file's content, since people rename files to change their format. */
function readSheets(bytes: Buffer): Worksheet[] {
  const start = bytes.toString('latin1', 0, 200);
  if (start.startsWith('PK\x03\x04')) return readWorkbook(bytes);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    // Excel wraps a workbook with a password in the container of its older format.
    throw new Refused(
      bytes.includes('EncryptedPackage', 0, 'utf16le')
        ? 'That workbook is protected by a password. Save a copy without one, and import that.'
        : `That is an older Excel workbook. ${SAVE_AS}`,
    );
  }
  if (/^(\xef\xbb\xbf)?\s*(%PDF|\{\\rtf|\{"|<(\?xml|!doctype|html|table))/i.test(start)) {
    throw new Refused(`That is a document or a web page, and not a sheet of cells. ${SAVE_AS}`);
  }
  if (bytes.length > MAX_TEXT_MB * MEGABYTE) {
    throw new Refused(`The file is over the limit of ${MAX_TEXT_MB} MB.`);
  }
  return [readCsv(bytes)];
}
