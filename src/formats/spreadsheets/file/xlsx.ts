import { posix } from 'node:path';
import AdmZip from 'adm-zip';
import { Refused } from '../../../tournament/refused';
import { decodeText } from '../../decode-text';
import { numberFormats, sharedStrings, type WorkbookTables } from './xlsx-cells';
import { SAVE_AS, workbookOver, type Worksheet } from './worksheet';
import { readWorksheet } from './xlsx-rows';
import { elementsOf } from './xml';

const MAX_UNPACKED_MB = 5;
const MAX_PARTS = 2000;

/**
 * The sheets of an .xlsx file, with each cell as a person sees it. Synchronous, because the command
 * line must finish before Electron looks for a display.
 */
export function readWorkbook(bytes: Buffer): Worksheet[] {
  try {
    return sheetsIn(unpacker(bytes));
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(`That workbook is damaged, or was not copied whole. ${SAVE_AS}`);
  }
}

/** Returns a part's text by its path, or '' if there is no such part. */
type Unpack = (path?: string) => string;

function unpacker(bytes: Buffer): Unpack {
  const zip = new AdmZip(bytes, { noSort: true });
  const tooLarge = workbookOver(`${MAX_UNPACKED_MB} MB unpacked`);
  if (zip.getEntryCount() > MAX_PARTS) throw new Refused(tooLarge);
  // Part names ignore case, and some Windows programs write them with backslashes.
  const keyOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();
  const entries = new Map(zip.getEntries().map((entry) => [keyOf(entry.entryName), entry]));
  let unpacked = 0;
  return (path) => {
    const entry = path && entries.get(keyOf(path));
    if (!entry) return '';
    // The library stops at the size that an entry declares, so a false size cannot pass the limit.
    unpacked += Math.max(entry.header.size, entry.header.compressedSize);
    if (unpacked > MAX_UNPACKED_MB * 1024 * 1024) throw new Refused(tooLarge);
    return decodeText(entry.getData());
  };
}

function sheetsIn(unpack: Unpack): Worksheet[] {
  const main = partsLinkedTo('', unpack).find(({ type }) => type === 'officeDocument')?.path;
  if (!main || !/workbook\d*\.xml$/i.test(main)) {
    throw new Refused(`That is a zip file, or a workbook of another kind. ${SAVE_AS}`);
  }
  const workbook = unpack(main);
  const parts = partsLinkedTo(main, unpack);
  const unpackPart = (wanted: string): string =>
    unpack(parts.find(({ type }) => type === wanted)?.path);
  const worksheets = new Map(
    parts.flatMap(({ id, type, path }) => (type === 'worksheet' ? [[id, path]] : [])),
  );
  const listed = elementsOf(workbook, 'sheet', (attribute) => ({
    name: attribute('name'),
    isHidden: /hidden/i.test(attribute('state')),
    path: worksheets.get(attribute('id')),
  }));
  // All is unpacked before any is parsed, so that a workbook that is too large is refused at once.
  const sheets = listed.flatMap(({ path, ...sheet }) =>
    path ? { ...sheet, xml: unpack(path) } : [],
  );
  if (sheets.length === 0 || sheets.some(({ xml }) => !xml)) throw new Error('A sheet is missing.');
  const [strings, styles] = [unpackPart('sharedStrings'), unpackPart('styles')];

  const [date1904 = ''] = elementsOf(workbook, 'workbookPr', (attribute) => attribute('date1904'));
  const tables: WorkbookTables = {
    strings: sharedStrings(strings),
    formats: numberFormats(styles),
    countsFrom1904: /^(1|true)$/.test(date1904),
    filledCells: 0,
  };
  return sheets.map(({ xml, ...sheet }) => ({
    ...sheet,
    headerCandidates: readWorksheet(xml, tables),
    warnings: [],
  }));
}

function partsLinkedTo(path: string, unpack: Unpack): Record<'id' | 'type' | 'path', string>[] {
  const folder = posix.dirname(path);
  const links = unpack(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
  return elementsOf(links, 'Relationship', (attribute) => ({
    id: attribute('Id'),
    type: posix.basename(attribute('Type')),
    path: posix.resolve('/', folder, attribute('Target').replaceAll('\\', '/')).slice(1),
  }));
}
