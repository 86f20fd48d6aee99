import { MIDNIGHT } from '../../../tournament/calendar';
import { nameKey } from '../../../tournament/names';
import type { Content } from '../../../shared/content';
import type { Problem } from '../../../shared/problem';
import { allSettings } from '../../../shared/settings/description';
import { withDivisionList } from '../older-division-keys';
import { contentProblems } from './content-checks';
import { pastMidnightProblem } from './fit';
import { pcTimeZone } from './dates';
import { MAX_PROBLEMS } from './keys';
import { validateNode } from './validate';
import { readOutline } from './outline';
import type { YamlNode } from './tree';

export interface ParsedContent {
  text: string;
  /** Null if any problem is worse than a warning. */
  content: Content | null;
  problems: Problem[];
  /** The line of each key, by its path, such as "look.logo". */
  lines: Map<string, number>;
}

export const MAX_FILE_KB = 128;
const TAB_HINT = 'This line is indented with a tab, which counts as two spaces.';
export const SAVE_AS_PLAIN_TEXT =
  'Save it as plain text: in TextEdit, choose Format > Make Plain Text; on Windows, use Notepad.';
const RESTORE = 'Type it again, or put back a copy such as tournament.last-good.yaml.';

/** Parses and validates the text of a tournament.yaml. Never throws. */
export function parseContent(text: string): ParsedContent {
  const lines = new Map<string, number>();
  const notText = notPlainText(text);
  if (notText) return { text, content: null, problems: [notText], lines };

  const problems: Problem[] = [];
  const tree = readOutline(text, problems);
  if (tree.kind === 'section' && tree.entries.length === 0 && problems.length === 0) {
    const empty = { line: 1, cause: 'The file is empty, or holds only notes.', fix: RESTORE };
    return { text, content: null, problems: [empty], lines };
  }
  const content = contentOf(tree, problems, lines);
  const overrun = content && pastMidnightProblem(content, lines);
  if (overrun) problems.push(overrun);
  return {
    text,
    content: overrun ? null : content,
    problems: forDisplay(problems, text.split('\n')),
    lines,
  };
}

/**
 * Validates a tree without planning its games. Null if `problems` has, or is given, anything worse
 * than a warning.
 */
export function contentOf(
  tree: YamlNode,
  problems: Problem[],
  lines = new Map<string, number>(),
): Content | null {
  const context = { path: [], line: 1, problems, lines };
  // The compiler checks that the description has the shape of `Content`.
  const content = validateNode(allSettings, withDivisionList(tree, problems), context) as Content;
  if (hasMistake(problems)) return null;
  for (const division of content.divisions) division.id ??= nameKey(division.name);
  problems.push(...contentProblems(content, lines));
  return hasMistake(problems) ? null : withDerivedDefaults(content);
}

function hasMistake(problems: Problem[]): boolean {
  return problems.some(({ isWarning }) => !isWarning);
}

/** Fills in the defaults that follow from other settings. */
function withDerivedDefaults(content: Content): Content {
  const { loop, schedule, playersASide } = content;
  content.subtitle ??= `A ${playersASide}v${playersASide} pond hockey tournament`;
  content.timeZone ??= pcTimeZone();
  loop.loginSeconds ??= loop.idleSeconds;
  schedule.start = schedule.days[0]?.start ?? schedule.start;
  for (const day of schedule.days) day.end ||= MIDNIGHT;
  return content;
}

/**
 * Sorts and limits the problems. A problem on a line with a tab says so, since tabs are invisible.
 */
function forDisplay(problems: Problem[], rows: string[]): Problem[] {
  return problems
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .slice(0, MAX_PROBLEMS)
    .map((problem) =>
      /^ *\t/.test(rows[(problem.line ?? 0) - 1] ?? '')
        ? { ...problem, fix: `${problem.fix} ${TAB_HINT}` }
        : problem,
    );
}

function notPlainText(text: string): Problem | undefined {
  if (text.trimStart().startsWith('{\\rtf')) {
    return { line: 1, cause: 'The file was saved as rich text (RTF).', fix: SAVE_AS_PLAIN_TEXT };
  }
  if (/^(?:PK\p{Cc}|ÐÏ\p{Cc}|%PDF|\s*<(?:!doctype|html|\?xml))/iu.test(text)) {
    return {
      line: 1,
      cause: 'The file was saved as a document or a web page.',
      fix: SAVE_AS_PLAIN_TEXT,
    };
  }
  const firstNul = text.indexOf('\0');
  if (firstNul < 0) return undefined;
  return {
    line: text.slice(0, firstNul).split('\n').length,
    cause: 'The file is damaged: it holds NUL bytes, as after a power cut during a save.',
    fix: `${RESTORE} If it still reads well in an editor, save it as UTF-8.`,
  };
}
