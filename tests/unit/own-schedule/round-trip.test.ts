import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spreadsheetsOf } from '../../../src/formats/spreadsheets/export';
import { planImport } from '../../../src/main/desk/importer';
import { tempDir } from '../main/desk/support';
import { playTournament } from '../tournament/mishaps';
import { randomTournament } from '../tournament/random-formats';
import { randomSchedule } from '../tournament/random-schedules';

// DAYS=1000 is a long run, and FIRST_DAY=n DAYS=1 repeats one case.
const days = Number(process.env.DAYS ?? 12);
const first = Number(process.env.FIRST_DAY ?? 0);

function expectExportToChangeNothing(situation, dataDir, seed) {
  const file = join(dataDir, 'schedule.csv');
  writeFileSync(file, spreadsheetsOf(situation)['schedule.csv']);
  let saved;
  const desk = { dataDir, situation: () => situation, save: ({ season }) => (saved = season) };
  const { report, commit } = planImport(desk, file, { kind: 'schedule' });
  expect(report.badRows, `FIRST_DAY=${seed}`).toEqual([]);
  commit();
  expect(saved, `FIRST_DAY=${seed}`).toStrictEqual(situation.season);
}

function playAndExport(make, dataDir, seed) {
  const published = make(seed);
  expectExportToChangeNothing(published, dataDir, seed);
  let step = seed;
  playTournament(published, seed, (situation) => {
    if ((step += 1) % 4 === 0) expectExportToChangeNothing(situation, dataDir, seed);
  });
}

test.each([
  ['an own schedule', randomSchedule],
  ['a draw', randomTournament],
])(
  'the export of %s changes nothing when it is brought back, at any point of a day of mishaps',
  { timeout: 60_000 + days * 2000 },
  (_, make) => {
    const dataDir = tempDir();
    for (let seed = first; seed < first + days; seed += 1) playAndExport(make, dataDir, seed);
  },
);

test('an export changes nothing after a bracket was cut and restored', () => {
  playAndExport(randomSchedule, tempDir(), 6543);
});
