import type { Problem } from '../../../shared/problem';
import { allSettings } from '../../../shared/settings/description';
import {
  isValue,
  type ListSetting,
  type SectionSetting,
  type Setting,
} from '../../../shared/settings/setting';
import { joinedWarning, misalignedProblem, strayLineProblem } from './line-problems';
import { aliasProblem, closedPart, isNotation, opensTextBlock, readNotation } from './notation';
import { DASH, HASHTAG, splitKey, SourceText, type SourceLine } from './source-text';
import { settingIn } from '../../spelling';
import {
  entryIn,
  MAX_DEPTH,
  NOWHERE,
  tooDeep,
  type KeyEntry,
  type SectionNode,
  type YamlNode,
} from './tree';

// A YAML parser drops the end of "Sheet #2", makes a map of "Parking: free" and gives up at one
// stray space. So the indented outline is read here, taking unquoted text as typed and going on
// after a mistake. Values in YAML's other notations go to the library.

const NOTE = /^#(?! ?\d)(?:[ #]|$)/;
/** After two spaces, a # starts a note even in a text value. */
const TRAILING_NOTE = / {2}# (?!\d).*/;
const ALIAS = /^&\w|^\*[\w-]+(?: +#.*)?$|^<< ?:/;

/** Parses the text into sections, lists and scalars. Syntax errors are added to `problems`. */
export function readOutline(text: string, problems: Problem[]): YamlNode {
  return new OutlineReader(new SourceText(text), problems).readFile();
}

class OutlineReader {
  /** The lines still to read, in reverse order, without notes and blank lines. */
  private readonly lines: SourceLine[];
  /** The lines that were joined to a value above them, in the sections that are being read. */
  private readonly joined: SourceLine[] = [];

  /** The sections that are being read, outermost first. */
  private readonly open: (SectionSetting | undefined)[] = [];

  constructor(
    private readonly rows: SourceText,
    private readonly problems: Problem[],
  ) {
    this.lines = rows.lines().reverse();
  }

  readFile(): YamlNode {
    const first = this.lines.at(-1);
    if (!first?.text.startsWith('{')) return this.section(0, 0, allSettings);
    return readNotation(this.rows, first, this.rows.plain.length, this.problems);
  }

  /** Takes the next line if it passes the test. */
  private take(test: (line: SourceLine) => boolean): SourceLine | undefined {
    const line = this.lines.at(-1);
    return line && test(line) ? this.lines.pop() : undefined;
  }

  private section(
    margin: number,
    depth: number,
    setting?: SectionSetting,
    isItem = false,
  ): SectionNode {
    const start = this.lines.at(-1)?.number ?? 1;
    const joinedBefore = this.joined.length;
    const entries: KeyEntry[] = [];
    const outer = [...this.open];
    this.open.push(setting);
    // A key that only a list item can have belongs to the item, even if it is indented too little.
    const belongs = ({ indent, text }: SourceLine): boolean => {
      const key = isItem && indent < margin ? splitKey(text)?.key : undefined;
      const isOnlyMine = settingIn(setting, key) && !outer.some((each) => settingIn(each, key));
      return indent >= margin || !!isOnlyMine;
    };
    for (let line; (line = this.take(belongs));) {
      const { key, rest = '' } = splitKey(line.text) ?? {};
      if (!key) {
        this.skip(
          line,
          ALIAS.test(line.text) ? aliasProblem(line.number) : strayLineProblem(line, setting),
        );
        const [word = ''] = line.text.split(' ');
        const value = { kind: 'unreadable', line: line.number, span: NOWHERE } as const;
        // The setting gets an entry, so that it is not also reported as missing.
        if (settingIn(setting, word))
          entries.push({ line: line.number, key: word, from: 0, value });
        continue;
      }
      if (line.indent < margin && entries[0])
        this.problems.push(misalignedProblem(line.number, key, entries[0]));
      const value = this.valueOf({ ...line, text: rest }, depth + 1, settingIn(setting, key));
      entries.push({ line: line.number, key, from: this.rows.offsetIn(line), value });
    }
    this.open.pop();
    const span = { from: entries[0]?.from ?? 0, to: entries.at(-1)?.value.span.to ?? 0 };
    const section: SectionNode = { kind: 'section', line: start, span, entries };
    for (const { number, text } of this.joined.splice(joinedBefore)) {
      const [word = ''] = text.split(' ');
      const isUnsetKey = Object.hasOwn(setting?.settings ?? {}, word) && !entryIn(section, word);
      if (isUnsetKey) this.problems.push(joinedWarning(number, word));
    }
    return section;
  }

  private valueOf(rest: SourceLine, depth: number, setting?: Setting): YamlNode {
    if (depth > MAX_DEPTH) return this.skip(rest, tooDeep(rest.number));
    const next = this.lines.at(-1);
    const opensList = next && DASH.test(next.text) && next.indent >= rest.indent - 1;
    const opensSection = next && next.indent > rest.indent && startsSection(next, setting);
    const opensBlock = opensList || (opensSection && next.indent > rest.indent + 1);
    const isNote = NOTE.test(rest.text) || (rest.text.startsWith('#') && opensBlock);
    if (rest.text && !isNote) return this.scalar(rest, setting);

    const hashtag = this.hashtagBelow(rest, rest.indent, setting);
    if (hashtag) return this.scalar({ ...hashtag, indent: rest.indent }, setting);

    const list = setting?.kind === 'list' ? setting : undefined;
    if (opensList) return this.list(Math.min(next.indent, rest.indent), depth, list);
    // Two spaces in is enough, since removing the # from "# fee:" leaves the first line at three.
    if (opensSection)
      return this.section(
        Math.min(next.indent, rest.indent + 2),
        depth,
        sectionOf(list?.item ?? setting),
      );
    const below = this.take(({ indent }) => indent > rest.indent);
    if (below) return this.scalar({ ...below, indent: rest.indent }, setting);
    const at = this.rows.offsetIn(rest);
    return { kind: 'scalar', line: rest.number, span: { from: at, to: at }, text: '', bare: true };
  }

  private list(margin: number, depth: number, setting?: ListSetting): YamlNode {
    const start = this.lines.at(-1);
    const items: YamlNode[] = [];
    const dashes: number[] = [];
    let to = 0;
    const isItem = ({ indent, text }: SourceLine): boolean => indent >= margin && DASH.test(text);
    for (let line; (line = this.take(isItem));) {
      const text = line.text.replace(DASH, '');
      const isBare = text === '' || NOTE.test(text);
      const { indent: dashIndent } = line;
      to = this.rows.offsetIn(line, 1);
      // The item's content starts after the dash, or else on the next line.
      const first = isBare
        ? this.take((next) => next.indent > dashIndent && !DASH.test(next.text))
        : { ...line, text, indent: dashIndent + line.text.length - text.length };
      if (!first) continue;
      const isSection = !(setting && isValue(setting.item)) && startsSection(first, setting?.item);
      if (isSection) this.lines.push(first);
      const item = isSection
        ? this.section(dashIndent + 1, depth + 1, sectionOf(setting?.item), true)
        : this.scalar({ ...first, indent: dashIndent }, setting?.item);
      items.push(item);
      dashes.push(this.rows.offsetIn(line));
      to = item.span.to;
    }
    const from = start ? this.rows.offsetIn(start) : 0;
    return { kind: 'list', line: start?.number ?? 1, span: { from, to }, items, dashes };
  }

  /** A value that starts on this line, and may continue on lines that are indented more. */
  private scalar(first: SourceLine, setting?: Setting): YamlNode {
    if (ALIAS.test(first.text)) return this.skip(first, aliasProblem(first.number));
    if (isNotation(first.text)) return this.notation(first);

    const lines = [first];
    const goesOn = ({ indent, text }: SourceLine): boolean =>
      indent > first.indent + 1 && !splitKey(text) && !DASH.test(text);
    const nextLine = (): SourceLine | undefined =>
      this.hashtagBelow(lines.at(-1) ?? first, first.indent, setting) ?? this.take(goesOn);
    for (let line; (line = nextLine());) {
      lines.push(line);
      this.joined.push(line);
    }
    const texts = lines.map(({ text }) => text.replace(TRAILING_NOTE, ''));
    const pieces = lines.map((line, index) => ({
      from: this.rows.offsetIn(line),
      to: this.rows.offsetIn(line, texts[index]?.trimEnd().length),
    }));
    const span = { from: this.rows.offsetIn(first), to: pieces.at(-1)?.to ?? 0 };
    return { kind: 'scalar', line: first.number, span, pieces, text: texts.join(' '), bare: true };
  }

  /** A text may wrap before a hashtag. "#fee: $5" is not one, but a setting made into a note. */
  private hashtagBelow(
    above: SourceLine,
    margin: number,
    setting?: Setting,
  ): SourceLine | undefined {
    if (setting?.kind !== 'text' && setting?.kind !== 'paragraphs') return undefined;
    const line = this.rows.lineAt(above.number + 1);
    const key = splitKey(line.text.slice(1))?.key;
    const isHashtag = HASHTAG.test(line.text) && !this.open.some((each) => settingIn(each, key));
    return isHashtag && line.indent > margin + 1 ? line : undefined;
  }

  private notation(first: SourceLine): YamlNode {
    let end = first.number;
    if (closedPart(first.text) === undefined) {
      const isInside = ({ indent, text }: SourceLine): boolean =>
        indent > first.indent || /^[\]}]/.test(text);
      for (let line; (line = this.take(isInside));) end = line.number;
      // In a block, a line that starts with # is text.
      while (opensTextBlock(first.text) && (this.rows.plain[end]?.search(/\S/) ?? 0) > first.indent)
        end += 1;
    }
    return readNotation(this.rows, first, end, this.problems);
  }

  /** Reports a line, and skips the lines that are indented under it. */
  private skip(line: SourceLine, problem: Problem): YamlNode {
    this.problems.push(problem);
    while (this.take(({ indent }) => indent > line.indent + 1));
    return { kind: 'unreadable', line: line.number, span: NOWHERE };
  }
}

/** Whether the line starts with a key, or with a setting's name whose colon is missing. */
function startsSection({ text }: SourceLine, setting?: Setting): boolean {
  return (
    splitKey(text) !== undefined || settingIn(sectionOf(setting), text.split(' ')[0]) !== undefined
  );
}

function sectionOf(setting?: Setting): SectionSetting | undefined {
  return setting?.kind === 'section' ? setting : undefined;
}
