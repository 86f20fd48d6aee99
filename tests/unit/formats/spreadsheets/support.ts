import AdmZip from 'adm-zip';
import { testDesk } from '../../main/desk/support';

/** A desk with short cuts for imports. `size` Tomcat teams and four Tugboat ones are drawn. */
export async function importDesk(size = 0) {
  const desk = testDesk();
  if (size > 0) await desk.draw(size);
  const action = (contents, choices) => ({
    ...desk.file(Array.isArray(contents) ? contents.join('\n') : contents),
    choices,
  });
  return Object.assign(desk, {
    preview: (contents, choices) => desk.must('preview-import', action(contents, choices)),
    take: (contents, choices) => desk.must('import', action(contents, choices)),
    refusal: async (contents, choices) =>
      (await desk.send('import', action(contents, choices))).message,
    teams: () => desk.snapshot().staff.teams,
  });
}

/** Each change and its consequences, then the warnings. */
export const linesOf = ({ changes, warnings }) => [
  ...changes.flatMap(({ text, consequences }) => [text, ...consequences]),
  ...warnings,
];

export const meaningsOf = ({ columns }) => columns.map(({ meaning }) => meaning);

const relationships = (links) =>
  `<Relationships>${links.map(([type, target], id) => `<Relationship Id="r${id}" Type="http://x/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** The parts of a workbook. A sheet is its rows of texts, or the XML of its rows. */
export function workbookParts(sheets, { styles = '', properties = '' } = {}) {
  const names = Object.keys(sheets);
  const rowOf = (cells) =>
    `<x:row>${cells.map((text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`).join('')}</x:row>`;
  const xmlOf = (rows) =>
    typeof rows === 'string'
      ? rows
      : rows.map((row) => (typeof row === 'string' ? row : rowOf(row))).join('');
  return {
    '_rels/.rels': relationships([['officeDocument', '/xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="r${id}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...names.map((_, id) => ['worksheet', `sheet${id}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/sheet${id}.xml`,
        `<x:worksheet><x:sheetData>${xmlOf(sheets[name])}</x:sheetData></x:worksheet>`,
      ]),
    ),
  };
}

export function zipOf(parts) {
  const zip = new AdmZip();
  for (const [path, text] of Object.entries(parts)) zip.addFile(path, Buffer.from(text));
  return zip.toBuffer();
}

export const workbook = (sheets, options) => zipOf(workbookParts(sheets, options));
