import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Problem } from '../../../shared/problem';
import type { SourceLine, SourceText } from './source-text';
import { MAX_DEPTH, NOWHERE, tooDeep, type TextRange, type YamlNode } from './tree';

/** Enough for a whole file written as JSON. The library is slow to reject longer input. */
const MAX_LENGTH = 30_000;

export function aliasProblem(line: number): Problem {
  return {
    line,
    cause: 'YAML aliases and anchors (*name, &name) are not supported.',
    fix: 'Write the value out in full. If the * or & is part of your text, put the text in "quotes".',
  };
}

export function opensTextBlock(line: string): boolean {
  return /^[|>][+-]?\d?[+-]?(?: +#.*)?$/.test(line);
}

/** The quoted or bracketed start of a line, if it closes on that line. */
export function closedPart(line: string): string | undefined {
  if (!/^[[{]/.test(line)) return /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/.exec(line)?.[0];
  const closer = bracketDepths(line).find(({ depth }) => depth === 0);
  return closer && line.slice(0, closer.index + 1);
}

/** `"Best" ice`, `[New] rink` and `'80s night` only start like notation, and are text. */
export function isNotation(line: string): boolean {
  const closed = closedPart(line);
  if (closed !== undefined) return /^(?: +#(?!\d).*)?$/.test(line.slice(closed.length));
  const closesCurly = /^"[^“”]*[“”]$|^'[^‘’]*’$/.test(line);
  return opensTextBlock(line) || (/^(?:["[{]|'(?!\d))/.test(line) && !closesCurly);
}

/** Reads a value in one of YAML's own notations: "quoted", [listed], {braced}, or a | or > block. */
export function readNotation(
  rows: SourceText,
  first: SourceLine,
  lastLine: number,
  problems: Problem[],
): YamlNode {
  const firstLine = first.number;
  const source = [first.text, ...rows.plain.slice(firstLine, lastLine)].join('\n');
  const refuse = (problem: Problem): YamlNode => {
    problems.push(problem);
    return { kind: 'unreadable', line: problem.line ?? firstLine, span: NOWHERE };
  };
  if (source.length > MAX_LENGTH) {
    const cause = `The value that starts here is over ${MAX_LENGTH} characters long.`;
    return refuse({ line: firstLine, cause, fix: 'Shorten it, or close its quote or bracket.' });
  }
  const isTooDeep =
    /^[[{]/.test(source) && bracketDepths(source).some(({ depth }) => depth > MAX_DEPTH);
  if (isTooDeep) return refuse(tooDeep(firstLine));

  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number =>
    firstLine + Math.max(lineCounter.linePos(offset).line - 1, 0);
  const { contents, errors } = parseDocument(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const [error] = errors;
  if (error) {
    const unclosed = error.pos[0] >= source.trimEnd().length;
    return refuse({
      line: unclosed ? firstLine : lineAt(error.pos[0]),
      ...notationProblem(source),
    });
  }

  function offsetOf(index: number): number {
    if (index <= first.text.length) return rows.offsetIn(first, index);
    return rows.offsetAt(lineAt(index), lineCounter.linePos(index).col - 1);
  }
  const spanOf = (from: number, to: number): TextRange => ({
    from: offsetOf(from),
    to: offsetOf(to),
  });

  /** `after` is where a value that is left out would start. */
  function convert(node: unknown, after: number): YamlNode {
    if (!isNode(node)) {
      return {
        kind: 'scalar',
        line: lineAt(after),
        span: spanOf(after, after),
        text: '',
        bare: true,
      };
    }
    const [start = 0, rawEnd = 0] = node.range ?? [];
    const end = start + source.slice(start, rawEnd).trimEnd().length;
    const [line, span] = [lineAt(start), spanOf(start, end)];
    if (node.anchor) return refuse(aliasProblem(line));
    if (node.tag) return refuse({ line, ...notationProblem(source) });
    if (isScalar(node)) {
      const bare = node.type === 'PLAIN';
      const note = bare && node.comment ? ` #${node.comment}` : '';
      // The first line of a block may end in a note.
      const hasBody = opensTextBlock(first.text) && end > first.text.length;
      const pieces = hasBody
        ? [spanOf(0, first.text.replace(/ .*/, '').length), spanOf(first.text.length + 1, end)]
        : undefined;
      return { kind: 'scalar', line, span, pieces, text: `${node.source ?? ''}${note}`, bare };
    }
    if (isSeq(node)) {
      return { kind: 'list', line, span, items: node.items.map((item) => convert(item, start)) };
    }
    if (!isMap(node)) return refuse(aliasProblem(line));
    const entries = node.items.map(({ key, value }) => {
      const [keyStart = start, keyEnd = start] = (isNode(key) && key.range) || [];
      return {
        line: lineAt(keyStart),
        from: offsetOf(keyStart),
        key: isScalar(key) ? (key.source ?? '') : '',
        value: convert(value, keyEnd),
      };
    });
    return { kind: 'section', line, span, entries, isBraced: true };
  }
  return convert(contents, 0);
}

/** Each bracket outside quotes, with the depth of nesting after it. */
function bracketDepths(source: string): { index: number; depth: number }[] {
  let depth = 0;
  const quotedOrBracket = /(?<=[[{,:]\s{0,80})(?:"(?:[^"\\]|\\.)*"|'[^']*')|([[\]{}])/g;
  return [...source.matchAll(quotedOrBracket)].flatMap(({ 1: bracket, index }) => {
    if (!bracket) return [];
    depth += '[{'.includes(bracket) ? 1 : -1;
    return { index, depth };
  });
}

function notationProblem(source: string): Omit<Problem, 'line'> {
  const opener = source.charAt(0);
  if ('"\''.includes(opener)) {
    return {
      cause: `The text opens with ${opener}, but a quote is not closed or a \\ is in the way.`,
      fix: 'Remove the quotes, which most text does not need, or put one " at each end.',
    };
  }
  if ('[{'.includes(opener)) {
    return {
      cause: `What follows the ${opener} cannot be read.`,
      fix: 'Check the closing bracket and the commas, and put each text in "quotes".',
    };
  }
  return {
    cause: `The lines under the ${opener} cannot be read.`,
    fix: 'Start them all the same number of spaces in.',
  };
}
