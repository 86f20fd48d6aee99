import { extname } from 'node:path';

const inExcel = 'In Excel, choose File, Save As, Excel Workbook (.xlsx).';
const inLibreOffice = 'In LibreOffice, choose File, Save As, Excel 2007-365 (.xlsx).';
const steps: Record<string, string> = {
  '.xls': inExcel,
  '.xlsb': inExcel,
  '.ods': inLibreOffice,
  '.fods': inLibreOffice,
  '.numbers': 'In Numbers, choose File, Export To, Excel.',
  '.gsheet': 'In Google Sheets, choose File, Download, Microsoft Excel (.xlsx).',
};

/** How to save a workbook of a format that is not read. Undefined for any other file. */
export function adviceFor(name: string): string | undefined {
  const extension = extname(name).toLowerCase();
  return steps[extension] && `The desk cannot read ${extension} files. ${steps[extension]}`;
}
