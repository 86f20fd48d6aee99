import { resolve } from 'node:path';
import {
  decisionChoices,
  UNREAD,
  type ImportChoices,
  type ImportReport,
  type RowQuestion,
} from '../../shared/imports';
import { comparisonSummary } from '../../tournament/comparison';
import { isSameName, listOf } from '../../tournament/names';
import { Unanswered } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import type { Desk } from '../desk/desk';
import { obstaclesIn, planImport, type ImportPlan } from '../desk/importer';
import type { CliOptions } from './options';

/** Runs --import. It adds to `lines` as it goes, so that a refusal shows the reading too. */
export function importFile(desk: Desk, file: string, options: CliOptions, lines: string[]): void {
  const choices = choicesIn(options);
  const plan = planImport(desk.forImport(), resolve(file), choices);
  lines.push(...readingLines(plan.report));
  if (!plan.report.isReady)
    throw new Refused([...obstaclesIn(plan.report), ...hintsFor(plan.report)].join('\n'));
  for (const { text, reading } of choices.values ?? []) {
    if (
      !plan.report.values.some(
        (value) => isSameName(value.text, text) && isSameName(value.reading ?? '', reading),
      )
    ) {
      throw new Refused(
        `--value "${text}=${reading}" fits nothing: no column that is read has that word and that option.`,
      );
    }
  }

  const { changes, warnings, rowQuestions, summary, dayEnd } = commit(plan, options);
  for (const { text, consequences, isLeftOut } of changes) {
    if (isLeftOut) lines.push(`Left out: ${text}`);
    else lines.push(text, ...consequences.map((line) => `Warning: ${line}`));
  }
  const unanswered = rowQuestions
    .filter(({ chosen }) => !chosen)
    .map((question) => `${question.text} For now ${question.otherwise}. ${howToAnswer(question)}`);
  const unused = plan.report.unusedDecisions.map(
    ({ about, choice }) => `--value "${about}=${choice}" answers nothing in this file.`,
  );
  lines.push(
    ...[...warnings, ...unanswered, ...unused].map((warning) => `Warning: ${warning}`),
    ...wordHints(plan.report),
    ...(dayEnd ? [dayEnd] : []),
    summary,
  );
}

/** --times confirms that games move. Any other question, such as whether a game was played, needs the desk. */
function commit(plan: ImportPlan, { times }: CliOptions): ImportReport & { dayEnd?: string } {
  try {
    return plan.commit();
  } catch (error) {
    if (!times || !(error instanceof Unanswered)) throw error;
    const { key, comparison, choices, isGrave } = error.question;
    if (isGrave || !choices.yes) throw error;
    return {
      ...plan.commit({ answers: { [key]: 'yes' } }),
      dayEnd: comparison && comparisonSummary(comparison),
    };
  }
}

function choicesIn({ column = [], value = [], sheet, times }: CliOptions): ImportChoices {
  const values = value.map((given) => {
    const [text, reading] = halves(given, given.lastIndexOf('='), '--value "Venmo=yes"');
    return { text, reading };
  });
  const isDecision = ({ reading }: { reading: string }): boolean =>
    decisionChoices.some((choice) => isSameName(choice, reading));
  return {
    sheet,
    times,
    columns: column.map((given) => {
      const [meaning, name] = halves(
        given,
        given.indexOf('='),
        '--column "Team=What is your team called?"',
      );
      return { meaning: /^(unread|ignore|none)$/i.test(meaning) ? UNREAD : meaning, column: name };
    }),
    values: values.filter((one) => !isDecision(one)),
    decisions: values
      .filter(isDecision)
      .map(({ text, reading }) => ({ about: text, choice: reading.toLowerCase() })),
  };
}

function halves(given: string, at: number, example: string): [string, string] {
  if (at < 0) throw new Refused(`"${given}" has no = sign. Write it like ${example}.`);
  return [given.slice(0, at).trim(), given.slice(at + 1).trim()];
}

function readingLines({ sheet, sheets, columns, values, isRemembered }: ImportReport): string[] {
  if (columns.length === 0) return [];
  const rows = columns.map(({ letter, heading, meaning, sample, isInDoubt }) => ({
    name: `${letter}  ${heading.length > 50 ? `${heading.slice(0, 49)}…` : heading}`,
    meaning: isInDoubt ? '?' : meaning,
    sample,
  }));
  const widest = (key: 'name' | 'meaning'): number =>
    Math.max(...rows.map((row) => row[key].length));
  const others = sheets.filter((name) => name !== sheet);
  return [
    ...(sheet
      ? [`Sheet: ${sheet}${others.length > 0 ? ` (not read: ${others.join(', ')})` : ''}`]
      : []),
    `Columns, what they are taken for${isRemembered ? ' (with remembered choices)' : ''}, and a sample:`,
    ...rows.map(({ name, meaning, sample }) =>
      `  ${name.padEnd(widest('name'))}  ${meaning.padEnd(widest('meaning'))}  ${sample}`.trimEnd(),
    ),
    ...values.flatMap(({ meaning, text, reading }) =>
      reading ? `${meaning} "${text}" is taken for ${reading}.` : [],
    ),
  ];
}

function hintsFor(report: ImportReport): string[] {
  const { columns, questions, rowQuestions, badRows, kind } = report;
  if (columns.length === 0) return ['Choose one with --sheet NAME.'];
  const example = kind === 'teams' ? 'Team' : 'Home score';
  if (questions.length > 0)
    return [`Name a column by its header or its letter, like --column "${example}=B".`];
  const row = /^Row \d+/.exec(badRows[0]?.text ?? '')?.[0];
  return [
    ...rowQuestions.filter(({ chosen, otherwise }) => !chosen && !otherwise).map(howToAnswer),
    ...wordHints(report),
    ...(row ? [`To import the rest without a row, add --value "${row}=leave out".`] : []),
  ];
}

function howToAnswer({ subject, options }: RowQuestion): string {
  const flags = Object.keys(options).map((choice) => `"${subject}=${choice}"`);
  return `To answer, add --value ${listOf(flags, 'or')}.`;
}

/** Names every option, since any one alone could be the wrong one. */
function wordHints({ values }: ImportReport): string[] {
  const open = values.find(({ reading, text }) => reading === null && text.length <= 60);
  if (!open) return [];
  const purpose = open.text ? 'say what a word means' : 'give all those teams one division';
  const flags = open.options.map((option) => `"${open.text}=${option}"`);
  return [`To ${purpose}, add --value ${listOf(flags, 'or')}.`];
}
