import { basename, dirname } from 'node:path';
import { vocabulariesOf } from '../../formats/spreadsheets/cells/cell-values';
import type { Content } from '../../shared/content';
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
  situation: () => Situation<Content>;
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
  const draft = new ImportDraft(before, choices.decisions);
  draft.warnings.push(...remembered.warnings);
  const { layouts, table } = fillDraft(draft, {
    file,
    sheets,
    remembered,
    choices,
    fee: before.content.payment.fee,
  });
  // The desk's own export, imported back as it was, is nothing to save or to undo.
  const isEcho = table?.isOwnExport && draft.changes.length + draft.questions.length === 0;
  const after = isEcho ? before.season : draft.season;
  const report = reportOn({ before, after, sheets, layouts, table, draft });

  const commit: ImportPlan['commit'] = ({ fingerprint = report.fingerprint, ...answers } = {}) => {
    const [layout] = layouts;
    if (!layout || !table || !report.isReady) throw new Refused(obstaclesIn(report).join('\n'));
    if (fingerprint !== report.fingerprint) {
      throw new Refused(
        'The file or the season has changed since this preview. Go back, and open the file again.',
      );
    }
    desk.save({ season: after, what: `Import ${basename(file)}` }, answers);
    const warnings = remembered.keep({ ...layout.chosen, values: table.valuesToRemember() });
    return { ...report, warnings: [...report.warnings, ...warnings] };
  };
  return { report, commit };
}

/** Why nothing can be imported yet, line by line. */
export function obstaclesIn({ summary, questions, rowQuestions, badRows }: ImportReport): string[] {
  const open = rowQuestions.filter(({ chosen, otherwise }) => !chosen && !otherwise);
  return [summary, ...questions, ...[...open, ...badRows].map(({ text }) => text)];
}

interface ImportInput {
  file: string;
  sheets: Worksheet[];
  remembered: RememberedChoices;
  choices: ImportChoices;
  /** As the settings word it. */
  fee?: string;
}

/** There is no table while a question about the sheet or the columns is open. */
function fillDraft(
  draft: ImportDraft,
  { file, sheets, remembered, choices, fee }: ImportInput,
): { layouts: SheetLayout[]; table?: ImportTable } {
  const { season, divisions } = draft.situation;
  const names = new Set(season.teams.map(({ name }) => nameKey(name)));
  const layouts = layoutsOf(sheets, {
    known: { isTeam: (name) => names.size > 0 && names.has(nameKey(name)), divisions },
    recall: (headers) => remembered.recall(headers),
    choices,
  });
  const [layout, rival] = layouts;
  if (!layout || rival || columnQuestions(layout).length > 0) return { layouts };

  const table = new ImportTable(layout, vocabulariesOf(divisions, fee));
  const rows = draft.withoutLeftOut(table.rows);
  draft.warnings.push(...layout.sheet.warnings, ...table.warnings);
  if (layout.kind === 'teams') {
    if (choices.times)
      throw new Refused('That file lists teams, so it has no times to move games by.');
    // A past season is kept in, and exported to, a folder such as season-3.
    importTeams(draft, table, rows, /^season-\d/.test(basename(dirname(file))));
  } else {
    if (!season.draw) throw new Refused('Publish a draw before importing results.');
    // Times come first, since a game with a result cannot move.
    if (choices.times) importTimes(draft, table, rows);
    else reportTimes(draft, table, rows);
    importResults(draft, table, rows);
  }
  return { layouts, table };
}
