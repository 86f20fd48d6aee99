import { expect, test } from 'vitest';
import sample from '../../../resources/tournament.yaml?raw';
import { deskPrintout } from '../../../src/documents/print/desk/printouts';
import { handouts } from '../../../src/documents/print/handouts';
import { pictureOf } from '../../../src/documents/print/picture';
import { poster } from '../../../src/documents/print/poster';
import { spreadsheetsOf } from '../../../src/formats/spreadsheets/export';
import { contactWords } from '../../../src/shared/wording/contact';
import { teamCode, tournamentCode } from '../../../src/shared/wording/qr-links';
import { leftoversIn, renamedSample, wordsIn } from '../../support/leftovers';
import { tournaments } from '../../support/tournaments';
import { playedSite } from '../main/publish/support';

const assets = { css: '', images: {} };

/** By name, all that is published, printed, exported or scanned. The lobby has an Electron test. */
async function outputsOf(yaml, now, isDrawn) {
  const { data, files, situation } = await playedSite(yaml, now, { isDrawn });
  const { content, date, day, teams, written: printedAt } = data;
  const printouts = day ? ['schedule', 'standings', ...(day.finished ? [] : ['score-cards'])] : [];
  const codes = [
    tournamentCode(data).text,
    ...contactWords(data).ways.map(({ uri }) => uri),
    ...teams.map((team) => teamCode(content, date, team, data)?.text),
  ];
  return [
    ...[...files].filter(([name]) => !name.startsWith('assets/')),
    ...printouts.map((name) => [
      name,
      deskPrintout(name, { content, date, day, printedAt, assets }),
    ]),
    ...Object.entries(spreadsheetsOf(situation)),
    ['poster', poster({ data, assets })],
    ['picture', pictureOf({ data, assets }, 'square')],
    ['handouts', day ? await handouts({ data, assets }) : ''],
    ['QR codes', codes.join('\n')],
  ];
}

const found = (outputs, find) =>
  outputs.flatMap(([name, text]) => find(`${name} ${text}`).map((words) => `${name}: ${words}`));

test.each([
  ['renamed', '2027-01-01T10:00', false],
  ['renamed', '2027-02-06T10:10', true],
  ['renamed', '2027-02-06T20:00', true],
  ['eightDivisions', '2027-01-01T10:00', false],
  ['youthBlocks', '2027-01-16T21:00', true],
  ['threeCups', '2027-01-01T10:00', false],
  ['threeCups', '2027-01-31T20:00', true],
  ['oneDivision', '2027-01-09T11:10', true],
])('%s at %s has nothing of the default tournament', async (name, now, isDrawn) => {
  const outputs = await outputsOf(tournaments[name] ?? renamedSample, now, isDrawn);
  expect(found(outputs, leftoversIn)).toEqual([]);
  if (name !== 'threeCups' && name !== 'oneDivision') return;

  // A spreadsheet keeps its columns, and a class name is not seen.
  const seen = outputs
    .filter(([file]) => !file.endsWith('.csv'))
    .map(([file, text]) => [file, text.replace(/ class="[^"]*"/g, '')]);
  expect(found(seen, (text) => wordsIn(text, ['division', 'Everyone', 'Open\\b(?!=)']))).toEqual(
    [],
  );
});

test('the same search finds them in the default tournament', async () => {
  const outputs = await outputsOf(`${sample}\ndate: 2027-02-13`, '2027-02-01T10:00', true);
  const clean = outputs.filter(([, text]) => leftoversIn(text).length === 0);
  expect(clean.map(([name]) => name)).toEqual(['latest.json']);
});
