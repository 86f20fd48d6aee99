import { formatTime } from '../../../tournament/calendar';
import type { Content, Problem } from '../../../shared/content';
import { dayEnd } from './day-end';
import { MAX_PROBLEMS } from './fields';
import { readOutline } from './outline';
import { contentSchema } from './schema';

export interface Parsed {
  text: string;
  /** Null if there is any problem. */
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
  const refuse = (problems: Problem[]): Parsed => ({ text, content: null, problems, lines });
  const notText = notPlainText(text);
  if (notText) return refuse([notText]);

  const problems: Problem[] = [];
  // Text pasted from a web page or an e-mail brings spaces that are not what they seem.
  const plain = text.replace(/[\u200b\u2060\ufeff]/g, '').replace(/\p{Zs}/gu, ' ');
  const tree = readOutline(plain, problems);
  if (tree.kind === 'section' && tree.entries.length === 0 && problems.length === 0) {
    return refuse([{ line: 1, cause: 'The file is empty, or holds only notes.', fix: RESTORE }]);
  }
  const knownKeys = contentSchema.keys ?? [];
  const content = contentSchema.read(tree, { path: [], line: 1, problems, lines, knownKeys });
  if (!content || problems.length > 0) return refuse(forReading(problems, plain.split('\n')));

  const end = dayEnd(content);
  if (end <= MIDNIGHT) return { text, content, problems, lines };
  return refuse([
    {
      line: lines.get('schedule.start') ?? lines.get('schedule'),
      cause: `The day would run past midnight: from ${formatTime(content.schedule.start)} until ${formatTime(end)}.`,
      fix: 'Under schedule, start earlier, add a sheet, or shorten the games and breaks.',
    },
  ]);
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
