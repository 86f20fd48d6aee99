import { createHash } from 'node:crypto';
import { UNREAD, type ColumnReading, type ImportReport } from '../../shared/imports';
import { changedMatchups, describeChangedMatchup } from '../../tournament/actions/begun-games';
import type { Situation } from '../../tournament/actions/change';
import { countOf } from '../../tournament/names';
import { columnLetter, type Sheet } from './file/sheet';
import type { Import } from './import';
import { questionsOn, type Reading } from './reading/reading';
import type { Table } from './reading/table';
import { listOf, quoted, shortened } from './reading/words';

interface Findings {
  before: Situation;
  sheets: Sheet[];
  /** Several, if staff have yet to choose a sheet. */
  readings: Reading[];
  table?: Table;
  work: Import;
}

export function reportOn({ before, sheets, readings, table, work }: Findings): ImportReport {
  const reading = readings.length === 1 ? readings[0] : undefined;
  const kind = reading?.kind ?? 'teams';
  const whichSheet = `Which sheet is to be read: ${listOf(
    readings.map(({ sheet }) => quoted(sheet.name)),
    'or',
  )}?`;
  const questions = reading ? questionsOn(reading) : [whichSheet];
  const problems = [...new Map([...work.illegalMoves, ...work.problems])]
    .sort(([a], [b]) => a - b)
    .map(([row, message]) => `Row ${row}: ${message}`);
  const changed = changedMatchups(before, work.situation.season).map(describeChangedMatchup);

  let summary = summaryOf(work, kind === 'teams' ? 'team' : 'result');
  if (problems.length > 0)
    summary = `Nothing is imported, because of ${countOf(problems.length, 'bad row')}.`;
  if (questions.length > 0) summary = 'Nothing is imported until it is clear how to read the file.';
  return {
    kind,
    summary,
    sheets: sheets.flatMap(({ name, tops, isHidden }) =>
      name && tops.length > 0 && (!isHidden || name === reading?.sheet.name) ? name : [],
    ),
    sheet: reading?.sheet.name || null,
    columns: reading ? columnsIn(reading) : [],
    isRemembered: reading?.isRemembered ?? false,
    values: table?.interpreted() ?? [],
    changes: work.changes,
    warnings: [...work.warnings, ...changed],
    questions,
    problems,
    fingerprint: createHash('sha256')
      .update(JSON.stringify([work.changes, work.situation.season]))
      .digest('hex'),
  };
}

function summaryOf({ outcomes, moved, changes, remarks }: Import, noun: string): string {
  const count = (wanted: string): number =>
    [...outcomes.values()].filter((outcome) => outcome === wanted).length;
  const leftOut = changes.filter(({ isLeftOut }) => isLeftOut).length;
  return [
    `${countOf(count('added'), noun)} added, ${count('changed')} changed, ${count('unchanged')} unchanged.`,
    ...(moved.size > 0 ? [`${countOf(moved.size, 'game')} moved.`] : []),
    ...(leftOut > 0 ? [`${countOf(leftOut, 'change')} left out.`] : []),
    ...remarks,
  ].join(' ');
}

function columnsIn({ columns, taken, doubts }: Reading): ColumnReading[] {
  return columns.map((column) => ({
    letter: columnLetter(column.index),
    index: column.index,
    heading: column.heading.slice(0, 200),
    sample: shortened(column.samples[0] ?? ''),
    meaning: taken.get(column) ?? UNREAD,
    isInDoubt: doubts.some((doubt) => doubt.columns.includes(column)),
  }));
}
