import { isDeepStrictEqual } from 'node:util';
import {
  blocksImport,
  isOpen,
  UNREAD,
  type ColumnReading,
  type ImportQuestion,
  type ImportReport,
} from '../../shared/imports';
import { changedMatchups, describeChangedMatchup } from '../../tournament/actions/begun-games';
import type { Situation } from '../../tournament/actions/change';
import { countOf } from '../../tournament/names';
import type { Season } from '../../tournament/season';
import { columnLetter, firstCells } from './columns/sheet-columns';
import type { SheetLayout } from './columns/sheet-layout';
import { digestOf, type ImportDraft } from './import-draft';
import type { ImportTable } from './import-table';

/** There is no table while a question about the worksheet, the header or the kind is open. */
export function reportOn(
  draft: ImportDraft,
  table: ImportTable | undefined,
  before: Situation,
  after: Season,
): ImportReport {
  const layout = table?.layout;
  const questions = questionsOf(draft);
  const badRows = (table?.rows ?? []).flatMap(({ id, number, line }) => {
    const problem = draft.problems.get(number);
    return problem
      ? { id, text: `Row ${number}: ${problem}`, consequences: [line], isLeftOut: false }
      : [];
  });
  const waiting = questions.filter(blocksImport).length;
  const obstacle =
    draft.refusal ??
    (waiting > 0
      ? `Nothing is imported until ${waiting > 1 ? `${waiting} questions are` : 'a question is'} answered.`
      : undefined) ??
    (badRows.length > 0
      ? `Nothing is imported, because of ${countOf(badRows.length, 'bad row')}.`
      : undefined);
  const changed = obstacle ? [] : changedMatchups(before, after).map(describeChangedMatchup);

  return {
    kind: layout?.kind ?? null,
    summary: obstacle ?? summaryOf(draft, layout?.kind === 'teams' ? 'team' : 'result'),
    columns: layout ? columnsIn(layout) : [],
    isRemembered: layout?.isRemembered ?? false,
    questions,
    changes: draft.changes,
    warnings: [...draft.warnings, ...changed],
    sections: draft.sections,
    unusedDecisions: [...draft.unusedDecisions],
    badRows,
    isReady: !obstacle,
    changesSeason: !isDeepStrictEqual(after, before.season),
    fingerprint: digestOf([draft.changes, questions, after]),
  };
}

/** Where several open questions are of one group, each also offers to answer them all. */
function questionsOf(draft: ImportDraft): ImportQuestion[] {
  const all = [...draft.questions.values()];
  const open = all.filter(isOpen);
  return all.map(({ group, ...question }) => {
    const alike = open.filter((one) => group && one.group === group).length;
    if (!group || alike < 3 || !isOpen(question)) return question;
    const forAll = question.options.map(({ label, choices: { decisions = [] } }) => ({
      label: `${label}, for all ${alike} like this`,
      choices: {
        decisions: open
          .filter((one) => one.group === group)
          .flatMap(({ id }) => decisions.map(({ choice }) => ({ about: id, choice }))),
      },
      isChosen: false,
    }));
    return { ...question, options: [...question.options, ...forAll] };
  });
}

function summaryOf(draft: ImportDraft, noun: string): string {
  const { outcomes, moved, changes, questions, remarks } = draft;
  const count = (wanted: string): number =>
    [...outcomes.values()].filter((outcome) => outcome === wanted).length;
  const leftOut = changes.filter(({ isLeftOut }) => isLeftOut).length;
  const unanswered = [...questions.values()].filter(isOpen).length;
  return [
    draft.summary ??
      `${countOf(count('added'), noun)} added, ${count('changed')} changed, ${count('unchanged')} unchanged.`,
    ...(moved.size > 0 ? [`${countOf(moved.size, 'game')} moved.`] : []),
    ...(leftOut > 0 ? [`${countOf(leftOut, 'change')} left out.`] : []),
    ...(unanswered > 0 ? [`${countOf(unanswered, 'question')} not answered.`] : []),
    ...remarks,
  ].join(' ');
}

function columnsIn({ columns, taken }: SheetLayout): ColumnReading[] {
  return columns.map((column) => ({
    index: column.index,
    letter: column.indexes.map(columnLetter).join('+'),
    heading: column.heading.slice(0, 200),
    cells: firstCells(column),
    meaning: taken.get(column) ?? UNREAD,
  }));
}
