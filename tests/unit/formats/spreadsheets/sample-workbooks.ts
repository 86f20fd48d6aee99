import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import numbersTemplate from '@e965/xlsx/dist/xlsx.zahl.mjs';

// Saved by LibreOffice 7.4: a cover sheet, sign-ups, scores, and a hidden sheet of older teams.
export const saved = readFileSync(
  join(import.meta.dirname, '../../../fixtures/imports/libreoffice.xlsx'),
);
export const teams = [
  ['Team', 'Division'],
  ['Loons', 'Tomcat'],
];

const stamp = (hour) => ({ t: 'd', v: new Date(Date.UTC(2026, 10, 5, hour)), z: 'm/d/yy h:mm' });
const signUps = [
  ['Timestamp', 'Team', 'Division', 'Phone', 'Paid'],
  [stamp(18), 'Café & Crème', 'Tomcat', 447700900123, true],
  [stamp(6), 1980, 'Tomcat', '555-0101', false],
];
export const inFormat = (bookType) =>
  Buffer.from(
    write(utils.book_new(utils.aoa_to_sheet(signUps), 'Entries'), {
      type: 'buffer',
      bookType,
      numbers: numbersTemplate,
    }),
  );
