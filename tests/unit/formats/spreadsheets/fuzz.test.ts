import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planImport } from '../../../../src/main/desk/importer';
import { isOpen } from '../../../../src/shared/imports';
import { situationAt } from '../../../../src/tournament/actions/change';
import { Refused } from '../../../../src/tournament/refused';
import { sampleContent } from '../../main/desk/support';
import { workbook, workbookParts, zipOf } from '../../../support/workbooks';
import { importDesk } from './support';

// For a long run: FUZZ_RUNS=100000, and SEED for other cases.
const numRuns = Number(process.env.FUZZ_RUNS ?? 300);

const oneOf = (list) => fc.constantFrom(...list.split('|'));
const name = oneOf('Cat 1|Cat 2|Cat 3|Cat 4|Tug 1|Tug 2|Loons|Loosn|constructor|__proto__');
const goals = oneOf('0|1|4|3 SO|4 (OT)|W|F|PPD|-|100');
const cellsUnder = {
  Team: name,
  'What is your team called?': name,
  Home: name,
  Away: name,
  Opponent: name,
  Winner: name,
  Forfeit: fc.oneof(name, oneOf('Y|both|Away|')),
  Division: oneOf('Tomcat|Rec|A|Peewee'),
  Score: fc.oneof(goals, oneOf('4-1|2-2 SO|1-Apr')),
  'Home score': goals,
  'Away score': goals,
  Status: oneOf('Final|Postponed|Forfeit|SO|Cancelled|Waitlist'),
  Stage: oneOf('Pool|SF1|Playoffs'),
  Start: oneOf('8:00 AM|7:00|25:00|11:59 PM'),
  Date: oneOf('2027-02-13|Sun|13-Feb|1/1/1'),
  Sheet: oneOf('0|1|3|99'),
  Paid: oneOf('yes|no|Venmo|$0'),
  Waitlisted: oneOf('yes|no'),
  Contact: oneOf('a@b.org|555-0101|Sam'),
  Timestamp: oneOf('1/4/2027|13/1/2027 9:00|2027-01-09|yesterday'),
  Payment: oneOf('Refunded|Check 1|Check 2|DQ'),
};
const junk = fc.oneof(
  oneOf('|"|""|,|;|\t|\n|\0|\uffff|=1|#REF!|Total|FALSE|<|&'),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const table = fc
  .tuple(
    oneOf('Team,Division|Home,Away,Home score,Away score|Home,Away,Score|Team'),
    fc.array(fc.constantFrom(...Object.keys(cellsUnder)), { maxLength: 4 }),
  )
  .map(([core, more]) => [...core.split(','), ...more])
  .chain((header) => {
    const row = fc.tuple(
      ...header.map((heading) =>
        fc.oneof({ arbitrary: cellsUnder[heading], weight: 15 }, { arbitrary: junk, weight: 1 }),
      ),
    );
    return fc.array(row, { minLength: 1, maxLength: 3 }).map((rows) => [header, ...rows]);
  });

const damages = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
function damaged(contents, edits) {
  const bytes = Buffer.from(contents);
  for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
  return bytes;
}
const text = fc
  .tuple(table, fc.constantFrom(',', ';', '\t'))
  .map(([rows, by]) => rows.map((row) => row.join(by)).join('\n'));
const file = fc.oneof(
  { arbitrary: text, weight: 5 },
  { arbitrary: fc.uint8Array(), weight: 1 },
  { arbitrary: fc.tuple(text, damages).map((both) => damaged(...both)), weight: 1 },
  { arbitrary: table.map((rows) => workbook({ Sheet1: rows })), weight: 1 },
  {
    arbitrary: fc
      .tuple(table, damages)
      .map(([rows, edits]) => damaged(workbook({ Sheet1: rows }), edits)),
    weight: 1,
  },
  {
    arbitrary: fc.tuple(table, damages, fc.nat(4)).map(([rows, edits, which]) => {
      const parts = Object.entries(workbookParts({ Sheet1: rows }));
      return zipOf(
        Object.fromEntries(
          parts.map(([path, xml], index) => [path, index === which ? damaged(xml, edits) : xml]),
        ),
      );
    }),
    weight: 1,
  },
);

/** Gives some answer to each open question, as at the desk. An answer has to settle its question. */
function answered(planWith, times, luck) {
  let choices = { columns: [], decisions: [], ...(times && { times }) };
  for (let taps = 0; taps < 40; taps++) {
    const plan = planWith(choices);
    const question = plan.report.questions.find(isOpen);
    if (!question) return plan;
    const {
      columns = [],
      decisions = [],
      ...rest
    } = question.options[(luck >> taps) % question.options.length].choices;
    choices = {
      ...choices,
      ...rest,
      columns: [...choices.columns, ...columns],
      decisions: [...choices.decisions, ...decisions],
    };
  }
  throw new Error(`The questions never end: ${JSON.stringify(choices)}`);
}

test(
  'any file is imported whole, or refused with a sentence and no change',
  { timeout: numRuns * 200 },
  async () => {
    const desk = await importDesk(4);
    const { staff, draw } = desk.snapshot();
    const season = {
      number: 1,
      divisions: [],
      teams: staff.teams,
      teamsEntered: 8,
      bans: [],
      draw,
      announcement: null,
    };
    const untouched = JSON.stringify(season);
    const path = join(desk.dataDir, 'fuzz.csv');
    const counts = { imported: 0, refused: 0 };

    const property = fc.property(file, fc.nat(4), fc.nat(), (contents, times, luck) => {
      writeFileSync(path, contents);
      rmSync(join(desk.dataDir, 'import-choices.json'), { force: true });
      const saves = [];
      const target = {
        dataDir: desk.dataDir,
        situation: () => situationAt(Date.UTC(2026, 10), season, sampleContent),
        save: (change) => saves.push(change),
      };
      try {
        answered((choices) => planImport(target, path, choices), times === 0, luck).commit();
        expect(saves).toHaveLength(1);
        expect(saves[0].season.teams.map(({ id }) => id)).toEqual(
          expect.arrayContaining(season.teams.map(({ id }) => id)),
        );
        counts.imported += 1;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        expect([error.message, saves]).toEqual([expect.stringMatching(/\p{L}.*[.?]$/su), []]);
        counts.refused += 1;
      }
      expect(JSON.stringify(season)).toBe(untouched);
    });
    fc.assert(property, { numRuns });
    expect(Math.min(counts.imported, counts.refused)).toBeGreaterThan(numRuns / 20);
  },
);
