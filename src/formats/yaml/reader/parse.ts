import { formatTime } from '../../../tournament/calendar';
import type { Content, Problem } from '../../../shared/content';
import { allSettings } from '../../../shared/settings/description';
import { dayEnd } from './day-end';
import { withDivisionList } from './fixed-divisions';
import { MAX_PROBLEMS } from './keys';
import { validateNode } from './validate';
import { readOutline } from './outline';
import { fillInDerived } from './cross-checks';
import type { Tree } from './tree';

export interface Parsed {
  text: string;
  /** Null if any problem is worse than a warning. */
  content: Content | null;
  problems: Problem[];
  /** The line of each key, by its path, such as "look.logo". */
  lines: Map<string, number>;
}

export const MAX_FILE_KB = 128;
const MIDNIGHT = 24 * 60;
const TAB_HINT = 'This line is indented with a tab, which counts as two spaces.';
export const SAVE_AS_PLAIN_TEXT =
  'Save it as plain text: in TextEdit, choose Format > Make Plain Text; on Windows, use Notepad.';
const RESTORE = 'Type it again, or put back a copy such as tournament.last-good.yaml.';

/** What the text of a tournament.yaml means, or all that is wrong with it. Never throws. */
export function parseContent(text: string): Parsed {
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
  return { text, content, problems: forReading(problems, text.split('\n')), lines };
}

/** Null if `problems` has, or is given, anything worse than a warning. */
export function contentOf(
  tree: Tree,
  problems: Problem[],
  lines = new Map<string, number>(),
): Content | null {
  // The compiler checks that the description has the shape of `Content`.
  const content = validateNode(allSettings, withDivisionList(tree), {
    path: [],
    line: 1,
    problems,
    lines,
  }) as Content;
  if (problems.some(({ isWarning }) => !isWarning)) return null;
  fillInDerived(content);

  const end = dayEnd(content);
  if (end <= MIDNIGHT || content.schedule.days.length > 0) return content;
  const cause = `The day would run past midnight: from ${formatTime(content.schedule.start)} until ${formatTime(end)}.`;
  const remedy = 'earlier, add a sheet, or shorten the games and breaks.';
  problems.push({
    line: lines.get('schedule.start') ?? lines.get('schedule'),
    cause,
    fix: `Under schedule, start ${remedy}`,
    field: { key: 'schedule.start', message: `${cause} Start ${remedy}` },
  });
  return null;
}

/** In order of line, not too many, and with a word about a tab, which cannot be seen. */
function forReading(problems: Problem[], rows: string[]): Problem[] {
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
    fix: RESTORE,
  };
}
