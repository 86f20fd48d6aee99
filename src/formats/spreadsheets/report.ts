import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { UNREAD, type ColumnReading, type ImportReport } from '../../shared/imports';
import { changedMatchups, describeChangedMatchup } from '../../tournament/actions/begun-games';
import type { Situation } from '../../tournament/actions/change';
import { countOf, listOf } from '../../tournament/names';
import type { Season } from '../../tournament/season';
import { quoted, truncated } from '../quoting';
import { columnLetter, type Worksheet } from './file/worksheet';
import type { ImportDraft } from './import-draft';
import { columnQuestions, type SheetLayout } from './columns/sheet-layout';
import type { ImportTable } from './import-table';

interface ReportInput {
  before: Situation;
  after: Season;
  sheets: Worksheet[];
  /** Several, if staff have yet to choose a sheet. */
  layouts: SheetLayout[];
  table?: ImportTable;
  draft: ImportDraft;
}

export function reportOn({
  before,
  after,
  sheets,
  layouts,
  table,
  draft,
}: ReportInput): ImportReport {
  const layout = layouts.length === 1 ? layouts[0] : undefined;
  const kind = layout?.kind ?? 'teams';
  const whichSheet = `Which sheet is to be read: ${listOf(
    layouts.map(({ sheet }) => quoted(sheet.name)),
    'or',
  )}?`;
  const questions = layout ? columnQuestions(layout) : [whichSheet];
  const badRows = [...new Map([...draft.illegalMoves, ...draft.problems])]
    .sort(([a], [b]) => a - b)
    .map(([row, message]) => ({
      id: draft.rowLabels.get(row)?.id ?? '',
      text: `Row ${row}: ${message}`,
      consequences: [draft.rowLabels.get(row)?.cells ?? ''],
      isLeftOut: false,
    }));
  const isWaiting = draft.questions.some(({ chosen, otherwise }) => !chosen && !otherwise);
  const changed = changedMatchups(before, after).map(describeChangedMatchup);

  let summary = summaryOf(draft, kind === 'teams' ? 'team' : 'result');
  if (badRows.length > 0)
    summary = `Nothing is imported, because of ${countOf(badRows.length, 'bad row')}.`;
  if (isWaiting) summary = 'Nothing is imported until the question below is answered.';
  if (questions.length > 0) summary = 'Nothing is imported until it is clear how to read the file.';
  return {
    kind,
    summary,
    sheets: sheets.flatMap(({ name, headerCandidates, isHidden }) =>
      name && headerCandidates.length > 0 && (!isHidden || name === layout?.sheet.name) ? name : [],
    ),
    sheet: layout?.sheet.name || null,
    columns: layout ? columnsIn(layout) : [],
    isRemembered: layout?.isRemembered ?? false,
    values: table?.interpreted() ?? [],
    changes: draft.changes,
    warnings: [...draft.warnings, ...changed],
    questions,
    rowQuestions: draft.questions,
    unusedDecisions: [...draft.unusedDecisions],
    badRows,
    isReady: questions.length + badRows.length === 0 && !isWaiting,
    changesSeason: !isDeepStrictEqual(after, before.season),
    fingerprint: createHash('sha256')
      .update(JSON.stringify([draft.changes, draft.questions, after]))
      .digest('hex'),
  };
}

function summaryOf(
  { outcomes, moved, changes, questions, remarks }: ImportDraft,
  noun: string,
): string {
  const count = (wanted: string): number =>
    [...outcomes.values()].filter((outcome) => outcome === wanted).length;
  const leftOut = changes.filter(({ isLeftOut }) => isLeftOut).length;
  const unanswered = questions.filter(({ chosen }) => !chosen).length;
  return [
    `${countOf(count('added'), noun)} added, ${count('changed')} changed, ${count('unchanged')} unchanged.`,
    ...(moved.size > 0 ? [`${countOf(moved.size, 'game')} moved.`] : []),
    ...(leftOut > 0 ? [`${countOf(leftOut, 'change')} left out.`] : []),
    ...(unanswered > 0 ? [`${countOf(unanswered, 'question')} not answered.`] : []),
    ...remarks,
  ].join(' ');
}

function columnsIn({ columns, taken, doubts }: SheetLayout): ColumnReading[] {
  return columns.map((column) => ({
    letter: columnLetter(column.index),
    index: column.index,
    heading: column.heading.slice(0, 200),
    sample: truncated(column.samples[0] ?? ''),
    meaning: taken.get(column) ?? UNREAD,
    isInDoubt: doubts.some((doubt) => doubt.columns.includes(column)),
  }));
}
