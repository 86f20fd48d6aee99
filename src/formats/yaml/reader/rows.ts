export const DASH = /^[-–—•](?: +|$|(?=\p{L}))|^\* +/u;
const KEY = /^(["']?)(\p{L}[\p{L}\d_. -]{0,40}?)\1 *:(?: +|$)|^([a-z]\w{0,40}):(?!\/\/)/iu;
/** YAML's document markers, and the fence around text copied from a chat. */
const FRAME = /^(?:(?:---|\.\.\.|```\w*)(?: +#.*| *)$|%YAML)/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** A row that is no note, or the rest of one. Its text runs to the row's end. */
export interface Line {
  number: number;
  indent: number;
  text: string;
}

/** The file's rows as they look, and the way back from a place in one to the text as typed. */
export class Rows {
  /** Text pasted from a web page or an e-mail brings spaces that are not what they seem. */
  readonly plain: string[];
  private readonly typed: string[];
  private readonly starts: number[] = [];

  constructor(text: string) {
    this.typed = text.split('\n');
    this.plain = this.typed.map((row) => row.replace(INVISIBLE, '').replace(/\p{Zs}/gu, ' '));
    this.typed.reduce((start, row) => (this.starts.push(start), start + row.length + 1), 0);
  }

  lines(): Line[] {
    return this.plain.flatMap((row, index) => {
      const text = widened(row.trim());
      if (text === '' || FRAME.test(row)) return [];
      // "Meet at Sheet #2" may wrap before the #, which then starts no note.
      if (text.startsWith('#') && !(/^#\d/.test(text) && this.isWrapped(index + 1))) return [];
      return [{ number: index + 1, indent: indentOf(row), text }];
    });
  }

  /** Whether a row is far enough in to go on from the one above. */
  isWrapped(number: number): boolean {
    const [rowAbove = '', row = ''] = [this.plain[number - 2], this.plain[number - 1]];
    const above = rowAbove.trim();
    if (!/^\s/.test(row) || /^(?:#|$)/.test(above)) return false;
    const startsValue = keyOf(above) !== undefined || DASH.test(above);
    return indentOf(row) >= indentOf(rowAbove) + (startsValue ? 2 : 0);
  }

  /** The offset in the file of a character of a line's text. */
  offsetIn({ number, text }: Line, index = 0): number {
    const width = widened(this.plain[number - 1]?.trimEnd() ?? '').length;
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

/** A tab counts as two spaces. If that is wrong, the key lands in the wrong section and is reported. */
function widened(row: string): string {
  return row.replaceAll('\t', '  ');
}

function indentOf(row: string): number {
  return widened(row).search(/\S/);
}

/** The key that a line starts with, and the text after its colon. */
export function keyOf(text: string): { key: string; rest: string } | undefined {
  const match = KEY.exec(text);
  return match
    ? { key: (match[2] ?? match[3] ?? '').trim(), rest: text.slice(match[0].length) }
    : undefined;
}
