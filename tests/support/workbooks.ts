import AdmZip from 'adm-zip';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats';

const relationships = (links) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.map(([type, target], id) => `<Relationship Id="r${id}" Type="${LINKS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A text, or a cell's XML. */
const cellOf = (cell) =>
  cell.startsWith('<c') ? cell : `<x:c t="inlineStr"><x:is><x:t>${cell}</x:t></x:is></x:c>`;

/** A number in the nth of the `formats`, counted from 1. */
export const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

/** The styles for number formats, each a code or the number of a built-in one. */
export function formats(...codes) {
  const idOf = (code, index) => (typeof code === 'number' ? code : 200 + index);
  const custom = codes.map((code, index) =>
    typeof code === 'number'
      ? ''
      : `<numFmt numFmtId="${idOf(code, index)}" formatCode="${code.replaceAll('"', '&quot;')}"/>`,
  );
  const styles = [0, ...codes.map(idOf)].map(
    (id) => `<xf numFmtId="${id}" xfId="0" applyNumberFormat="1"/>`,
  );
  return `<numFmts>${custom.join('')}</numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs>`;
}

/** The parts of a workbook. A sheet is its rows of cells, or the XML of its rows. */
export function workbookParts(sheets, { styles = '', properties = '', view = '' } = {}) {
  const names = Object.keys(sheets);
  const rowOf = (row) =>
    typeof row === 'string' ? row : `<x:row>${row.map(cellOf).join('')}</x:row>`;
  return {
    '_rels/.rels': relationships([['officeDocument', '/xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><workbookPr ${properties}/><sheets>${names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...names.map((_, id) => ['worksheet', `sheet${id}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}">${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/sheet${id}.xml`,
        `<x:worksheet xmlns="${MAIN}" xmlns:x="${MAIN}"><sheetViews><sheetView workbookViewId="0" ${view}/></sheetViews><x:sheetData>${[sheets[name]].flat().map(rowOf).join('')}</x:sheetData></x:worksheet>`,
      ]),
    ),
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}-officedocument.spreadsheetml.styles+xml"/></Types>`,
  };
}

export function zipOf(parts) {
  const zip = new AdmZip();
  for (const [path, text] of Object.entries(parts)) zip.addFile(path, Buffer.from(text));
  return zip.toBuffer();
}

export const workbook = (sheets, options) => zipOf(workbookParts(sheets, options));
