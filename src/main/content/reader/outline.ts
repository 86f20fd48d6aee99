import type { Problem } from '../../../shared/content';
import { aliasProblem, closedPart, isNotation, opensTextBlock, readNotation } from './notation';
import { MAX_DEPTH, tooDeep, type Entry, type Tree } from './tree';

// A YAML parser drops the end of "Sheet #2", makes a map of "Parking: free" and gives up at one
// stray space. So the indented outline is read here, taking unquoted text as typed and going on
// after a mistake. Values in YAML's other notations go to the library.

interface Line {
  number: number;
  indent: number;
  text: string;
}

const DASH = /^[-–—•](?: +|$|(?=\p{L}))|^\* +/u;
const KEY = /^(["']?)(\p{L}[\p{L}\d_. -]{0,40}?)\1 *:(?: +|$)|^([a-z]\w{0,40}):(?!\/\/)/iu;
const NOTE = /^#(?! ?\d)(?:[ #]|$)/;
/** Set off by two spaces, a # is a note even after prose. */
const SET_OFF_NOTE = / {2}# (?!\d).*/;
/** YAML's document markers, and the fence around text copied from a chat. */
const FRAME = /^(?:(?:---|\.\.\.|```\w*)(?: +#.*| *)$|%YAML)/;
const ALIAS = /^&\w|^\*[\w-]+(?: +#.*)?$|^<< ?:/;

/** The shape of the text. What is wrong with it is added to `problems`. */
export function readOutline(text: string, problems: Problem[]): Tree {
  return new Outline(text, problems).whole();
}

class Outline {
  private readonly rows: string[];
  /** Those still to read, last first, without notes and blank lines. */
  private readonly lines: Line[];

  constructor(
    text: string,
    private readonly problems: Problem[],
  ) {
    this.rows = text.split('\n');
    this.lines = this.rows.flatMap((row, index) => this.lineOf(row, index + 1)).reverse();
  }

  whole(): Tree {
    const first = this.lines.at(-1);
    if (!first?.text.startsWith('{')) return this.section(0, 0);
    return readNotation(this.rows.slice(first.number - 1).join('\n'), first.number, this.problems);
  }

  private lineOf(row: string, number: number): Line[] {
    const text = row.trim().replaceAll('\t', '  ');
    if (text === '' || FRAME.test(row)) return [];
    if (text.startsWith('#') && !isWrappedNumber(row, this.rows[number - 2] ?? '')) return [];
    return [{ number, indent: indentOf(row), text }];
  }

  /** Takes the next line if it passes the test. */
  private take(test: (line: Line) => boolean): Line | undefined {
    const line = this.lines.at(-1);
    return line && test(line) ? this.lines.pop() : undefined;
  }

  private section(margin: number, depth: number): Tree {
    const start = this.lines.at(-1)?.number ?? 1;
    const entries: Entry[] = [];
    for (let line; (line = this.take(({ indent }) => indent >= margin));) {
      const match = KEY.exec(line.text);
      if (!match) {
        this.skip(line, strayLineProblem(line));
        continue;
      }
      const key = (match[2] ?? match[3] ?? '').trim();
      const rest = { ...line, text: line.text.slice(match[0].length) };
      entries.push({ line: line.number, key, value: this.valueOf(key, rest, depth + 1) });
    }
    return { kind: 'section', line: start, entries };
  }

  private valueOf(key: string, rest: Line, depth: number): Tree {
    if (depth > MAX_DEPTH) return this.skip(rest, tooDeep(rest.number));
    const next = this.lines.at(-1);
    const opensList = next && DASH.test(next.text) && next.indent >= rest.indent - 1;
    const opensSection = next && KEY.test(next.text) && next.indent > rest.indent;
    const opensBlock = opensList || (opensSection && next.indent > rest.indent + 1);
    const isNote = NOTE.test(rest.text) || (rest.text.startsWith('#') && opensBlock);
    if (rest.text && !isNote) return this.words(rest);

    if (opensList)
      return this.list(
        Math.min(next.indent, rest.indent),
        depth,
        /^(?:highlights?|sheet[ _-]?names?)$/i.test(key),
      );
    // Two spaces in is enough, since removing the # from "# fee:" leaves the first line at three.
    if (opensSection) return this.section(Math.min(next.indent, rest.indent + 2), depth);
    const below = this.take(({ indent }) => indent > rest.indent);
    return this.words(below ? { ...below, indent: rest.indent } : { ...rest, text: '' });
  }

  private list(margin: number, depth: number, holdsWords: boolean): Tree {
    const start = this.lines.at(-1)?.number ?? 1;
    const items: Tree[] = [];
    const isItem = ({ indent, text }: Line): boolean => indent >= margin && DASH.test(text);
    for (let line; (line = this.take(isItem));) {
      const text = line.text.replace(DASH, '');
      const isBare = text === '' || NOTE.test(text);
      const { indent: dashIndent } = line;
      // What the item holds starts after the dash, or else on the next line.
      const first = isBare
        ? this.take((next) => next.indent > dashIndent && !DASH.test(next.text))
        : { ...line, text };
      if (!first) continue;
      if (holdsWords || !KEY.test(first.text)) {
        items.push(this.words({ ...first, indent: dashIndent }));
        continue;
      }
      this.lines.push(
        isBare ? first : { ...first, indent: dashIndent + line.text.length - text.length },
      );
      items.push(this.section(dashIndent + 1, depth + 1));
    }
    return { kind: 'list', line: start, items };
  }

  /** A value that starts on this line, and may go on in lines that are further in. */
  private words(first: Line): Tree {
    if (ALIAS.test(first.text)) return this.skip(first, aliasProblem(first.number));
    if (isNotation(first.text)) return this.notation(first);

    const texts = [first.text];
    const goesOn = ({ indent, text }: Line): boolean =>
      indent > first.indent + 1 && !KEY.test(text) && !DASH.test(text);
    for (let line; (line = this.take(goesOn));) texts.push(line.text);
    const text = texts.map((each) => each.replace(SET_OFF_NOTE, '')).join(' ');
    return { kind: 'words', line: first.number, text, bare: true };
  }

  private notation(first: Line): Tree {
    let end = first.number;
    if (closedPart(first.text) === undefined) {
      const isInside = ({ indent, text }: Line): boolean =>
        indent > first.indent || /^[\]}]/.test(text);
      for (let line; (line = this.take(isInside));) end = line.number;
      // In a block, a line that starts with # is text.
      while (opensTextBlock(first.text) && (this.rows[end]?.search(/\S/) ?? 0) > first.indent)
        end += 1;
    }
    const source = [first.text, ...this.rows.slice(first.number, end)].join('\n');
    return readNotation(source, first.number, this.problems);
  }

  /** Reports a line, and passes over all that is under it. */
  private skip(line: Line, problem: Problem): Tree {
    this.problems.push(problem);
    while (this.take(({ indent }) => indent > line.indent + 1));
    return { kind: 'unreadable', line: line.number };
  }
}

/** A tab counts as two spaces. If that is wrong, the key lands in the wrong section and is reported. */
function indentOf(row: string): number {
  return row.replaceAll('\t', '  ').search(/\S/);
}

/** "Meet at Sheet #2" may wrap before the #, which then starts no note. */
function isWrappedNumber(row: string, rowAbove: string): boolean {
  const above = rowAbove.trim();
  if (!/^\s+#\d/.test(row) || /^(?:#|$)/.test(above)) return false;
  const startsValue = KEY.test(above) || DASH.test(above);
  return indentOf(row) >= indentOf(rowAbove) + (startsValue ? 2 : 0);
}

function strayLineProblem({ number: line, text }: Line): Problem {
  if (ALIAS.test(text)) return aliasProblem(line);
  if (DASH.test(text)) {
    return {
      line,
      cause: 'This line starts with a dash, but is not in a list.',
      fix: 'Line it up with the other dashes of its list, or remove the dash.',
    };
  }
  return {
    line,
    cause: 'This line is not a setting: it has no name with a colon after it.',
    fix: 'Write it as "name: value", join it to the line above, or start it with # to make it a note.',
  };
}
