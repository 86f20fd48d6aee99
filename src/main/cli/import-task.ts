import { resolve } from 'node:path';
import { truncated } from '../../formats/quoting';
import {
  blocksImport,
  isOpen,
  type ImportChoices,
  type ImportDecision,
  type ImportQuestion,
  type ImportReport,
} from '../../shared/imports';
import { comparisonSummary } from '../../tournament/comparison';
import { listOf } from '../../tournament/names';
import { Unanswered } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import type { Desk } from '../desk/desk';
import { planImport, type ImportPlan } from '../desk/importer';
import type { CliOptions } from './options';

/** Runs --import, then --schedule. It adds to `lines` as it goes, so that a refusal shows the reading too. */
export function importFiles(desk: Desk, options: CliOptions, lines: string[]): void {
  const choices = choicesIn(options);
  const plan = (file: string, more: ImportChoices): ImportPlan =>
    planImport(desk.forImport(), resolve(file), more);
  const unused: ImportDecision[][] = [];
  if (options.import) {
    const suggested = plan(options.import, choices);
    // Only --schedule may replace the schedule.
    const isSchedule = suggested.report.kind === 'schedule';
    if (isSchedule) lines.push('To make this file the schedule, give it with --schedule.');
    const chosen = isSchedule ? plan(options.import, { ...choices, kind: 'results' }) : suggested;
    unused.push(run(chosen, options.times === true, lines).unusedDecisions);
  }
  if (options.schedule) {
    // With two files, the flags about the columns and the worksheet are for the first.
    const own = options.import ? { decisions: choices.decisions } : choices;
    unused.push(
      run(plan(options.schedule, { ...own, kind: 'schedule' }), true, lines).unusedDecisions,
    );
  }
  const warnings = (unused[0] ?? [])
    .filter((decision) => unused.every((others) => others.includes(decision)))
    .map(
      ({ about, choice }) => `Warning: --value "${about}=${choice}" answers nothing in this file.`,
    );
  // The summary stays the last line.
  lines.splice(-1, 0, ...warnings);
}

function run(plan: ImportPlan, mayMoveGames: boolean, lines: string[]): ImportReport {
  const { summary, questions, badRows, isReady } = plan.report;
  const open = questions.filter(isOpen);
  lines.push(...readingLines(plan.report));
  if (!isReady) {
    const row = /^Row \d+/.exec(badRows[0]?.text ?? '')?.[0];
    const obstacles = [
      summary,
      ...open.filter(blocksImport).flatMap(questionLines),
      ...badRows.map(({ text }) => text),
      ...(row ? [`To import the rest without a row, add --value "${row}=leave out".`] : []),
      ...open.filter((question) => !blocksImport(question)).flatMap(questionLines),
    ];
    throw new Refused(obstacles.join('\n'));
  }

  const report = commit(plan, mayMoveGames);
  for (const { text, consequences, isLeftOut } of report.changes) {
    if (isLeftOut) lines.push(`Left out: ${text}`);
    else lines.push(text, ...consequences.map((line) => `Warning: ${line}`));
  }
  lines.push(
    ...report.sections.flatMap(({ heading, lines: own }) => [
      `${heading}:`,
      ...own.map((line) => `  ${line}`),
    ]),
    ...report.warnings.map((warning) => `Warning: ${warning}`),
    ...open.flatMap(questionLines),
    ...(report.dayEnd ? [report.dayEnd] : []),
    report.summary,
  );
  return report;
}

/** --times and --schedule confirm that games move. Any other question needs the desk. */
function commit(plan: ImportPlan, mayMoveGames: boolean): ImportReport & { dayEnd?: string } {
  try {
    return plan.commit();
  } catch (error) {
    if (!mayMoveGames || !(error instanceof Unanswered)) throw error;
    const { key, comparison, choices, isGrave } = error.question;
    if (isGrave || !choices.yes) throw error;
    return {
      ...plan.commit({ answers: { [key]: 'yes' } }),
      dayEnd: comparison && comparisonSummary(comparison),
    };
  }
}

function choicesIn(options: CliOptions): ImportChoices {
  const { column = [], value = [], sheet, times, kind, 'header-rows': header } = options;
  if (kind !== undefined && kind !== 'teams' && kind !== 'results')
    throw new Refused('--kind takes teams or results. Give a schedule with --schedule FILE.');
  if (header !== undefined && !/^(none|\d+([,-] ?\d+)?)$/.test(header))
    throw new Refused('--header-rows takes one or two row numbers, such as 3 or 1,2, or none.');
  return {
    sheet,
    times,
    kind,
    headerRows: header === undefined ? undefined : (header.match(/\d+/g) ?? []).map(Number),
    columns: column.map((given) => {
      const [meaning, name] = halves(given, given.indexOf('='), '--column "Team=Our name"');
      return { meaning, column: /^none$/i.test(name) ? null : name };
    }),
    decisions: value.map((given) => {
      const [about, choice] = halves(given, given.lastIndexOf('='), '--value "Venmo=yes"');
      return { about, choice };
    }),
  };
}

function halves(given: string, at: number, example: string): [string, string] {
  if (at < 0) throw new Refused(`"${given}" has no = sign. Write it like ${example}.`);
  return [given.slice(0, at).trim(), given.slice(at + 1).trim()];
}

function readingLines({ kind, columns, questions, isRemembered }: ImportReport): string[] {
  if (!kind) return [];
  const rows = columns.map(({ letter, heading, meaning, cells }) => [
    `${letter.padEnd(3)} ${truncated(heading)}`,
    meaning,
    cells,
  ]);
  // The table of columns already shows the answers about them and the header.
  const answers = questions.flatMap(({ id, text, options }) => {
    const chosen = options.find(({ isChosen }) => isChosen);
    return chosen && !/^(column|header)/.test(id) ? `${text} ${chosen.label}.` : [];
  });
  return [
    ...answers,
    `Columns, what they are taken for${isRemembered ? ' (with remembered choices)' : ''}, and their first cells:`,
    ...aligned(rows),
  ];
}

/** Names the flag for every option, since any one alone could be the wrong one. */
function questionLines({ text, rows = [], options, otherwise }: ImportQuestion): string[] {
  // The desk has None first, under the finger. In print it reads better last.
  const flags = options
    .toSorted((a, b) => Number(a.label === 'None') - Number(b.label === 'None'))
    .flatMap(({ flag, label, cells }) => (flag ? [[flag, cells ?? label]] : []));
  if (!otherwise)
    return [
      text,
      ...rows.map((row) => `  ${row}`),
      'To answer, add one of these:',
      ...aligned(flags),
    ];
  const all = listOf(
    flags.map(([flag = '']) => flag),
    'or',
  );
  return [`Warning: ${text} With no answer, ${otherwise}. To answer, add ${all}.`];
}

function aligned(rows: string[][]): string[] {
  const widthOf = (index: number): number =>
    Math.max(...rows.map((row) => row[index]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, index) => cell.padEnd(widthOf(index))).join('  ')}`.trimEnd(),
  );
}
