import { basename } from 'node:path';
import { layoutOf } from '../../formats/spreadsheets/columns/sheet-layout';
import { fillDraft } from '../../formats/spreadsheets/fill-draft';
import { ImportDraft } from '../../formats/spreadsheets/import-draft';
import { ImportTable } from '../../formats/spreadsheets/import-table';
import { reportOn } from '../../formats/spreadsheets/report';
import type { Content } from '../../shared/content';
import { blocksImport, type ImportChoices, type ImportReport } from '../../shared/imports';
import type { Change, Situation } from '../../tournament/actions/change';
import type { Answers } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import { readSheetsFile } from './read-spreadsheet';
import { RememberedChoices } from './remembered-choices';

/** What an import needs of the desk. */
export interface ImportDesk {
  dataDir: string;
  situation: () => Situation<Content>;
  save: (change: Change, answers: Answers) => void;
}

export interface ImportPlan {
  report: ImportReport;
  /** Saves the whole import or none of it. Call it before anything else can change the season. */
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
  const draft = new ImportDraft(before, choices);
  draft.warnings.push(...remembered.warnings);
  const layout = layoutOf(draft, sheets, (headers) =>
    choices.isFresh ? undefined : remembered.recall(headers),
  );
  const table = layout && new ImportTable(draft, layout);
  if (table) fillDraft(draft, table);

  // The desk's own export, imported back as it was, is nothing to save or to undo.
  const isEcho =
    (table?.isOwnExport || table?.isStandings) &&
    layout?.kind !== 'schedule' &&
    draft.changes.length === 0 &&
    (choices.decisions ?? []).length === 0;
  const after = isEcho ? before.season : draft.season;
  const report = reportOn(draft, table, before, after);

  const commit: ImportPlan['commit'] = ({ fingerprint = report.fingerprint, ...answers } = {}) => {
    if (!layout || !report.isReady) {
      const obstacles = [...report.questions.filter(blocksImport), ...report.badRows];
      throw new Refused([report.summary, ...obstacles.map(({ text }) => text)].join('\n'));
    }
    if (fingerprint !== report.fingerprint) {
      throw new Refused(
        'The file or the season has changed since this preview. Go back, and open the file again.',
      );
    }
    const what = `Import ${basename(file)}`;
    desk.save({ season: after, what, isStated: draft.isStated }, answers);
    return { ...report, warnings: [...report.warnings, ...remembered.keep(layout.chosen)] };
  };
  return { report, commit };
}
