import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { at, tempDir, testDesk } from './support';

/** What a release stored, under tests/fixtures. */
export function releaseFixture(release) {
  const path = (...steps) => join(import.meta.dirname, '../../../fixtures', release, ...steps);
  return {
    path,
    read: (...steps) => readFileSync(path(...steps), 'utf8'),
    /** A desk on a copy of its data folder, perhaps with another file as the log. */
    open: (time, log) => {
      const dataDir = tempDir();
      cpSync(path('data'), dataDir, { recursive: true });
      if (log) cpSync(path('data', log), join(dataDir, 'season.log'));
      const desk = testDesk({ dataDir });
      desk.now = { date: '2027-02-13', time: at(time) };
      return desk;
    },
  };
}

/** Every released column has the same cells. Later columns, and rows for canceled teams, may be new. */
export function expectSameTable(now, released, corrected = []) {
  const [rows, old] = [now, released].map((text) => parse(text, { bom: true, columns: true }));
  for (const row of old) for (const column of corrected) delete row[column];
  // A tiebreak that the Note named is now a mark in a column of its own.
  for (const [index, row] of old.entries()) {
    const now = rows[index] ?? {};
    if (now['Place tiebreak'] || now['Seed tiebreak']) row.Note &&= now.Note;
  }
  const hadCanceled = old.some((row) => 'Canceled' in row);
  expect(rows.filter((row) => hadCanceled || row.Canceled !== 'yes')).toMatchObject(old);
}

/** Holds for log versions 2 and 3. A game's `notBefore` has since become its `delay`. */
export function expectSameSeason(snapshot, { teams, draw }) {
  const fixtures = draw?.fixtures.map(({ notBefore, ...game }) => ({
    ...game,
    ...(notBefore > game.published.start && { delay: { until: notBefore } }),
  }));
  expect(snapshot).toMatchObject({ staff: { teams }, draw: draw && { ...draw, fixtures } });
}
