import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planImport } from '../../../../src/main/desk/importer';
import { blocksImport } from '../../../../src/shared/imports';
import { situationAt } from '../../../../src/tournament/actions/change';
import { decide } from '../../../../src/tournament/actions/decide';
import { firstSeason } from '../../../../src/tournament/season';
import { sampleContent, tempDir } from '../../main/desk/support';

// For a long run: FUZZ_RUNS=10000, and SEED for other cases.
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);

const field = fc.constantFrom('phone', 'note', 'paid', 'division', 'name');
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ does: fc.constant('sign up') }) },
  { weight: 4, arbitrary: fc.record({ does: fc.constant('import'), order: fc.nat(2) }) },
  {
    weight: 4,
    arbitrary: fc.record({ does: fc.constant('edit at the desk'), which: fc.nat(), field }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ does: fc.constant('edit the sheet'), which: fc.nat(), field }),
  },
  {
    weight: 1,
    arbitrary: fc.record({ does: fc.constantFrom('remove-team', 'cancel-team'), which: fc.nat() }),
  },
);

function otherValue(name, old, count) {
  if (name === 'paid') return !old;
  if (name === 'division') return old === 'tomcat' ? 'tugboat' : 'tomcat';
  return name === 'phone' ? `970-555-${1000 + count}` : `${name} ${count}`;
}

function csvOf(entries, order) {
  const lines = entries.map(({ signedUp, captain, sheet: { name, division, phone, note, paid } }) =>
    [name, signedUp, division, captain, phone, note, paid ? 'yes' : 'no'].join(),
  );
  const sorted = [lines, lines.toReversed(), lines.toSorted()][order];
  return ['Team,Timestamp,Division,Captain,Phone,Note,Paid', ...sorted].join('\n');
}

test(
  'no desk edit is lost, no team is doubled, and a repeated import changes nothing @slow',
  { timeout: numRuns * 1000 },
  () => {
    const dataDir = tempDir();
    const path = join(dataDir, 'form.csv');
    let editsChecked = 0;

    const property = fc.property(fc.array(step, { minLength: 12, maxLength: 30 }), (steps) => {
      let season = firstSeason;
      const situation = () => situationAt(Date.UTC(2026, 11), season, sampleContent);
      const act = (action) => ({ season } = decide(situation(), { ...action, confirmed: true }));
      const desk = { dataDir, situation, save: (change) => ({ season } = change) };
      // Each entry is known by its captain, which nobody edits.
      const entries = [];
      const teamOf = ({ captain }) => season.teams.find((team) => team.captain === captain);

      function importSheet(order) {
        writeFileSync(path, csvOf(entries, order));
        // A new name in the sheet waits for an answer. Staff keep a name that they gave the team.
        const renames = planImport(desk, path).report.questions.filter(blocksImport);
        const decisions = renames.map(({ id, text }) => {
          const { edits } = entries.find(({ sheet }) => text.startsWith(`${sheet.name} (`));
          return { about: id, choice: edits.name ? 'same team' : 'rename' };
        });
        planImport(desk, path, { decisions }).commit();
        const once = season;
        planImport(desk, path).commit();
        expect(season).toEqual(once);

        expect(season.teams).toHaveLength(entries.filter(({ isRemoved }) => !isRemoved).length);
        for (const entry of entries.filter(({ isRemoved }) => !isRemoved)) {
          const team = teamOf(entry);
          // An edit that brought the desk back to the last import's value no longer differs from it.
          for (const [name, value] of Object.entries(entry.edits))
            if (
              value === entry.imported[name] ||
              (value === entry.sheet[name] && !entry.isCanceled)
            )
              delete entry.edits[name];
          // A canceled team's row is not read.
          expect(team).toMatchObject(
            entry.isCanceled ? entry.edits : { ...entry.sheet, ...entry.edits },
          );
          expect(team.status === 'cancelled').toBe(entry.isCanceled === true);
          editsChecked += Object.keys(entry.edits).length;
          if (!entry.isCanceled)
            entry.imported = { ...entry.sheet, ...pick(entry.imported, entry.edits) };
        }
      }

      for (const [count, { does, which = 0, field: name, order }] of steps.entries()) {
        const entry = entries[which % entries.length];
        const team = entry && teamOf(entry);
        if (does === 'sign up' || !entry) {
          const sheet = {
            name: `Team ${count}`,
            division: 'tugboat',
            phone: '970-555-0100',
            note: 'None',
            paid: false,
          };
          entries.push({
            signedUp: `2026-11-01 9:${10 + count}`,
            captain: `Captain ${count}`,
            sheet,
            edits: {},
          });
        } else if (does === 'import') importSheet(order);
        else if (does === 'edit the sheet')
          entry.sheet[name] = otherValue(name, entry.sheet[name], count);
        else if (!team || entry.isCanceled) continue;
        else if (does === 'edit at the desk') {
          entry.edits[name] = otherValue(name, team[name], count);
          act({ type: 'edit-team', team: team.id, [name]: entry.edits[name] });
        } else {
          act({ type: does, team: team.id });
          entry[does === 'remove-team' ? 'isRemoved' : 'isCanceled'] = true;
        }
      }
      importSheet(0);
    });
    fc.assert(property, { numRuns });
    expect(editsChecked).toBeGreaterThan(numRuns);
  },
);

/** The values of those keys that `keys` has. */
const pick = (values, keys) =>
  Object.fromEntries(Object.keys(keys).map((key) => [key, values[key]]));
