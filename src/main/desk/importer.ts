import { basename } from 'node:path';
import type { ImportChoices, ImportReport } from '../../shared/imports';
import type { Change, Situation } from '../../tournament/actions/change';
import { nameKey } from '../../tournament/names';
import type { Answers } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import { readSheetsFile } from './read-spreadsheet';
import type { Worksheet } from '../../formats/spreadsheets/file/worksheet';
import { ImportDraft } from '../../formats/spreadsheets/import-draft';
import {
  columnQuestions,
  layoutsOf,
  type SheetLayout,
} from '../../formats/spreadsheets/columns/sheet-layout';
import { RememberedChoices } from './remembered-choices';
import { ImportTable } from '../../formats/spreadsheets/import-table';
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
  const draft = new ImportDraft(before, choices.leftOut);
  draft.warnings.push(...remembered.warnings);
  const { layouts, table } = fillDraft(draft, sheets, remembered, choices);
  const report = reportOn({ before, sheets, layouts, table, draft });

  const commit: ImportPlan['commit'] = ({ fingerprint = report.fingerprint, ...answers } = {}) => {
    const [layout] = layouts;
    if (!layout || !table || report.problems.length > 0) {
      throw new Refused([report.summary, ...report.questions, ...report.problems].join('\n'));
    }
    if (fingerprint !== report.fingerprint) {
      throw new Refused(
        'The file or the season has changed since this preview. Go back, and open the file again.',
      );
    }
    desk.save({ season: draft.situation.season, what: `Import ${basename(file)}` }, answers);
    const warnings = remembered.keep({ ...layout.chosen, values: table.valuesToRemember() });
    return { ...report, warnings: [...report.warnings, ...warnings] };
  };
  return { report, commit };
}

/** There is no table while a question about the sheet or the columns is open. */
function fillDraft(
  draft: ImportDraft,
  sheets: Worksheet[],
  remembered: RememberedChoices,
  choices: ImportChoices,
): { layouts: SheetLayout[]; table?: ImportTable } {
  const { season } = draft.situation;
  const names = new Set(season.teams.map(({ name }) => nameKey(name)));
  const layouts = layoutsOf(sheets, {
    isKnownTeam: (name) => names.size > 0 && names.has(nameKey(name)),
    recall: (headers) => remembered.recall(headers),
    choices,
  });
  const [layout, rival] = layouts;
  if (!layout || rival || columnQuestions(layout).length > 0) return { layouts };

  const table = new ImportTable(layout);
  draft.warnings.push(...layout.sheet.warnings, ...table.warnings);
  if (layout.kind === 'teams') {
    if (choices.times)
      throw new Refused('That file lists teams, so it has no times to move games by.');
    importTeams(draft, table, choices);
  } else {
    if (!season.draw) throw new Refused('Publish a draw before importing results.');
    // Times come first, since a game with a result cannot move.
    if (choices.times) importTimes(draft, table);
    else reportTimes(draft, table);
    importResults(draft, table);
  }
  return { layouts, table };
}
