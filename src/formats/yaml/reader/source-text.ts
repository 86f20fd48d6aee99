export const DASH = /^[-–—•](?: +|$|(?=\p{L}))|^\* +/u;
export const HASHTAG = /^#\p{L}/u;
const KEY = /^(["']?)(\p{L}[\p{L}\d_. -]{0,40}?)\1 *:(?: +|$)|^([a-z]\w{0,40}):(?!\/\/)/iu;
/** YAML's document markers, and the fence around text copied from a chat. */
const DOCUMENT_MARKER = /^(?:(?:---|\.\.\.|```\w*)(?: +#.*| *)$|%YAML)/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** A line with content, or the part of one after a key or a dash. */
export interface SourceLine {
  number: number;
  indent: number;
  text: string;
}

/**
 * The file's lines with their spaces normalized, and a map from those back to offsets in the file.
 */
export class SourceText {
  /** The lines without the invisible and non-breaking spaces that pasted text brings. */
  readonly plain: string[];
  private readonly typed: string[];
  private readonly starts: number[] = [];

  constructor(text: string) {
    this.typed = text.split('\n');
    this.plain = this.typed.map((row) => row.replace(INVISIBLE, '').replace(/\p{Zs}/gu, ' '));
    this.typed.reduce((start, row) => (this.starts.push(start), start + row.length + 1), 0);
  }

  lines(): SourceLine[] {
    return this.plain.flatMap((row, index) => {
      const line = this.lineAt(index + 1);
      const { text } = line;
      if (text === '' || DOCUMENT_MARKER.test(row)) return [];
      // "Meet at Sheet #2" may wrap before the #, which then starts no note.
      if (text.startsWith('#') && !(/^#\d/.test(text) && this.isWrapped(index + 1))) return [];
      return [line];
    });
  }

  /** Any line by its number, also a note or a blank one. */
  lineAt(number: number): SourceLine {
    const row = this.plain[number - 1] ?? '';
    return { number, indent: indentOf(row), text: expandTabs(row.trim()) };
  }

  /** Whether a line is indented enough to continue the value above it. */
  private isWrapped(number: number): boolean {
    const [rowAbove = '', row = ''] = [this.plain[number - 2], this.plain[number - 1]];
    const above = rowAbove.trim();
    if (!/^\s/.test(row) || /^(?:#|$)/.test(above)) return false;
    const startsValue = splitKey(above) !== undefined || DASH.test(above);
    return indentOf(row) >= indentOf(rowAbove) + (startsValue ? 2 : 0);
  }

  /** The offset in the file of a character of a line's text. */
  offsetIn({ number, text }: SourceLine, index = 0): number {
    const width = expandTabs(this.plain[number - 1]?.trimEnd() ?? '').length;
    return this.offsetAt(number, width - text.length + index, 2);
  }

  /** The offset in the file of a column of a plain row. */
  offsetAt(number: number, column: number, tabWidth = 1): number {
    const row = this.typed[number - 1] ?? '';
    let index = 0;
    if (row === this.plain[number - 1] && !row.includes('\t')) index = column;
    else {
      for (let width = 0; width < column && index < row.length; index++) {
        width += row[index] === '\t' ? tabWidth : row.charAt(index).replace(INVISIBLE, '').length;
      }
    }
    return (this.starts[number - 1] ?? 0) + index;
  }
}

/**
 * A tab counts as two spaces. If that is wrong, the key lands in the wrong section and is reported.
 */
function expandTabs(row: string): string {
  return row.replaceAll('\t', '  ');
}

function indentOf(row: string): number {
  return expandTabs(row).search(/\S/);
}

/** The key that a line starts with, and the text after its colon. */
export function splitKey(text: string): { key: string; rest: string } | undefined {
  const match = KEY.exec(text);
  return match
    ? { key: (match[2] ?? match[3] ?? '').trim(), rest: text.slice(match[0].length) }
    : undefined;
}
