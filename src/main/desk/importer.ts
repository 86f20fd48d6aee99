import { basename } from 'node:path';
import type { ImportChoices, ImportReport } from '../../shared/imports';
import type { Change, Situation } from '../../tournament/actions/change';
import { nameKey } from '../../tournament/names';
import type { Answers } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import { readSheetsFile } from './read-spreadsheet';
import type { Sheet } from '../../formats/spreadsheets/file/sheet';
import { Import } from '../../formats/spreadsheets/import';
import { questionsOn, readingsOf, type Reading } from '../../formats/spreadsheets/reading/reading';
import { RememberedChoices } from './remembered-choices';
import { Table } from '../../formats/spreadsheets/reading/table';
import { reportOn } from '../../formats/spreadsheets/report';
import { importResults } from '../../formats/spreadsheets/results/import-results';
import { importTimes, reportTimes } from '../../formats/spreadsheets/results/import-times';
import { importTeams } from '../../formats/spreadsheets/teams/import-teams';

/** What an import needs of the desk. */
export interface ImportDesk {
  dataDir: string;
  situation: () => Situation;
  save: (change: Change, answers: Answers) => void;
}

export interface ImportPlan {
  report: ImportReport;
  /** All or nothing. Call it at once, before anything else can change the season. */
  commit: (answers?: Answers & { fingerprint?: string }) => ImportReport;
}

/** Reads a file and works out what it would do, saving nothing. */
export function planImport(
  desk: ImportDesk,
  file: string,
  choices: ImportChoices = {},
): ImportPlan {
  const before = desk.situation();
  const sheets = readSheetsFile(file);
  const remembered = new RememberedChoices(desk.dataDir);
  const work = new Import(before, choices.leftOut);
  work.warnings.push(...remembered.warnings);
  const { readings, table } = workOut(work, sheets, remembered, choices);
  const report = reportOn({ before, sheets, readings, table, work });

  const commit: ImportPlan['commit'] = ({ fingerprint = report.fingerprint, ...answers } = {}) => {
    const [reading] = readings;
    if (!reading || !table || report.problems.length > 0) {
      throw new Refused([report.summary, ...report.questions, ...report.problems].join('\n'));
    }
    if (fingerprint !== report.fingerprint) {
      throw new Refused(
        'The file or the season has changed since this preview. Go back, and open the file again.',
      );
    }
    desk.save({ season: work.situation.season, what: `Import ${basename(file)}` }, answers);
    const warnings = remembered.keep({ ...reading.chosen, values: table.valuesToRemember() });
    return { ...report, warnings: [...report.warnings, ...warnings] };
  };
  return { report, commit };
}

/** There is no table while a question about the sheet or the columns is open. */
function workOut(
  work: Import,
  sheets: Sheet[],
  remembered: RememberedChoices,
  choices: ImportChoices,
): { readings: Reading[]; table?: Table } {
  const { season } = work.situation;
  const names = new Set(season.teams.map(({ name }) => nameKey(name)));
  const readings = readingsOf(sheets, {
    isKnownTeam: (name) => names.size > 0 && names.has(nameKey(name)),
    recall: (headers) => remembered.recall(headers),
    choices,
  });
  const [reading, rival] = readings;
  if (!reading || rival || questionsOn(reading).length > 0) return { readings };

  const table = new Table(reading);
  work.warnings.push(...reading.sheet.warnings, ...table.warnings);
  if (reading.kind === 'teams') {
    if (choices.times)
      throw new Refused('That file lists teams, so it has no times to move games by.');
    importTeams(work, table, choices);
  } else {
    if (!season.draw) throw new Refused('Publish a draw before importing results.');
    // Times come first, since a game with a result cannot move.
    if (choices.times) importTimes(work, table);
    else reportTimes(work, table);
    importResults(work, table);
  }
  return { readings, table };
}
