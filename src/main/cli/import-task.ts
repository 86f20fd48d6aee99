import { resolve } from 'node:path';
import { UNREAD, type ImportChoices, type ImportReport } from '../../shared/imports';
import { comparisonSummary } from '../../tournament/comparison';
import { isSameName } from '../../tournament/names';
import { Unanswered } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import type { Desk } from '../desk/desk';
import { planImport, type ImportPlan } from '../desk/importer';
import type { CliOptions } from './options';

const RENAME_ANSWERS: Record<string, boolean> = { rename: true, 'new team': false };

/** Runs --import. It adds to `lines` as it goes, so that a refusal shows the reading too. */
export function importFile(desk: Desk, file: string, options: CliOptions, lines: string[]): void {
  const choices = choicesIn(options);
  const plan = planImport(desk.forImport(), resolve(file), choices);
  lines.push(...readingLines(plan.report));
  const { summary, questions, problems } = plan.report;
  if (questions.length + problems.length > 0) {
    throw new Refused([summary, ...questions, ...problems, ...hintsFor(plan.report)].join('\n'));
  }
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

  const { changes, warnings, dayEnd } = commit(plan, options);
  for (const { text, consequences } of changes)
    lines.push(text, ...consequences.map((line) => `Warning: ${line}`));
  lines.push(
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...(dayEnd ? [dayEnd] : []),
    summary,
  );
}

/** --times confirms that games move. Anything that would clear a result still needs the desk. */
function commit(plan: ImportPlan, { times }: CliOptions): ImportReport & { dayEnd?: string } {
  try {
    return plan.commit();
  } catch (error) {
    if (!times || !(error instanceof Unanswered) || error.question.isGrave) throw error;
    const { key, comparison } = error.question;
    return {
      ...plan.commit({ answers: { [key]: 'yes' } }),
      dayEnd: comparison && comparisonSummary(comparison),
    };
  }
}

function choicesIn({ column = [], value = [], sheet, times }: CliOptions): ImportChoices {
  const values = value.map((given) => {
    const [text, reading] = halves(given, given.lastIndexOf('='), '--value "Rec=Tugboat"');
    return { text, reading };
  });
  const isAboutRename = ({ reading }: { reading: string }): boolean =>
    Object.hasOwn(RENAME_ANSWERS, reading);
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
    values: values.filter((one) => !isAboutRename(one)),
    renames: Object.fromEntries(
      values
        .filter(isAboutRename)
        .map(({ text, reading }) => [text, RENAME_ANSWERS[reading] === true]),
    ),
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

function hintsFor({ columns, questions, values, kind }: ImportReport): string[] {
  if (columns.length === 0) return ['Choose one with --sheet NAME.'];
  const example = kind === 'teams' ? 'Team' : 'Home score';
  if (questions.length > 0)
    return [`Name a column by its header or its letter, like --column "${example}=B".`];
  const open = values.find(({ reading }) => reading === null);
  if (!open || open.text.length > 60) return [];
  const remedy = open.text ? 'say what a word means' : 'give all those teams one division';
  return [`Or ${remedy}, like --value "${open.text}=${open.options[0]}".`];
}
