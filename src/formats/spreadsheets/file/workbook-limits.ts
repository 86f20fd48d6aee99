import AdmZip from 'adm-zip';
import { Refused } from '../../../tournament/refused';
import { workbookOver } from './worksheet';

// SheetJS has no limits of its own, so a small file could make it fill the memory.

const MAX_UNPACKED_MB = 5;
// An .xls file is not packed, and holds a number in as little as six bytes.
const MAX_XLS_MB = 2;
const MEGABYTE = 1024 * 1024;
const MAX_PARTS = 2000;
export const MAX_FILLED_CELLS = 50_000;
export const tooManyCells = workbookOver(
  `${MAX_FILLED_CELLS.toLocaleString('en-US')} filled cells`,
);
const tooLarge = workbookOver(`${MAX_UNPACKED_MB} MB unpacked`);

/** The parts that cells are read from. Pictures, for one, are never unpacked. */
const NEEDED_PART = /\.(xml|rels|iwa|vml)$|^xl\/(worksheets\/)?\w+\.bin$|^mimetype$/i;

/** SheetJS makes an object for each cell that a link covers, and each column that a width does. */
const RANGE_TAG = /<(\w+:)?(hyperlink|col)\s[^<>]*>/g;
/** SheetJS ignores these parts of an .ods number format, and prints a warning for each. */
const UNKNOWN_CONDITION = /<style:map\s(?![^<>]*"value\(\)&gt;=0")[^<>]*>/g;

/** A copy of the workbook that is safe to read: unpacked already, and known to be small. */
export function withinLimits(bytes: Buffer): Buffer {
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    if (bytes.length > MAX_XLS_MB * MEGABYTE)
      throw new Refused(workbookOver(`${MAX_XLS_MB} MB for .xls`));
    return bytes;
  }
  const zip = new AdmZip(bytes, { noSort: true });
  if (zip.getEntryCount() > MAX_PARTS) throw new Refused(tooLarge);
  const parts = zip.getEntries().filter(({ entryName }) => NEEDED_PART.test(entryName));
  // adm-zip stops at the size that a part declares, so a false size cannot pass the limit.
  checkSize(
    parts.reduce((sum, { header }) => sum + Math.max(header.size, header.compressedSize), 0),
  );

  const copy = new AdmZip();
  let cells = 0;
  for (const part of parts) {
    const contents = part.getData().toString('latin1');
    cells += contents.match(/<\/(\w+:)?(v|is)><\/(\w+:)?c>/g)?.length ?? 0;
    if (/content\.xml$/i.test(part.entryName)) cells += repeatedCellsIn(contents);
    if (!(cells <= MAX_FILLED_CELLS)) throw new Refused(tooManyCells);
    const plain = contents.replace(RANGE_TAG, '').replace(UNKNOWN_CONDITION, '');
    copy.addFile(part.entryName, Buffer.from(plain, 'latin1')).header.method = 0;
  }
  return copy.toBuffer();
}

function checkSize(bytes: number): void {
  if (bytes > MAX_UNPACKED_MB * MEGABYTE) throw new Refused(tooLarge);
}

/** An .ods file can say in a few bytes that a cell, or a space, is repeated millions of times. */
function repeatedCellsIn(xml: string): number {
  let [rowRepeats, cells, spaces] = [1, 0, 0];
  for (const [tag, name] of xml.matchAll(
    /<(?:\w+:)?(table-row|(?:covered-)?table-cell|s)\b[^<>]*>/g,
  )) {
    const repeats = Number(/(?:-repeated|:c)=["']([^"']*)/.exec(tag)?.[1] ?? 1);
    if (name === 'table-row') rowRepeats = repeats;
    else if (name === 's') spaces += repeats;
    else if (name !== 'table-cell') cells += repeats;
    else if (!tag.endsWith('/>')) cells += rowRepeats * repeats;
  }
  checkSize(spaces);
  return cells;
}
