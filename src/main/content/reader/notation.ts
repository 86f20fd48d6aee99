import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Problem } from '../../../shared/content';
import { MAX_DEPTH, tooDeep, type Tree } from './tree';

/** Above any whole file written as JSON, and below what takes the library long to refuse. */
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

/** The quotes or brackets that a line opens with and all they hold, if it also closes them. */
export function closedPart(line: string): string | undefined {
  if (!/^[[{]/.test(line)) return /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/.exec(line)?.[0];
  const closer = bracketsIn(line).find(({ depth }) => depth === 0);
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
export function readNotation(source: string, firstLine: number, problems: Problem[]): Tree {
  const refuse = (problem: Problem): Tree => {
    problems.push(problem);
    return { kind: 'unreadable', line: problem.line ?? firstLine };
  };
  if (source.length > MAX_LENGTH) {
    const cause = `The value that starts here is over ${MAX_LENGTH} characters long.`;
    return refuse({ line: firstLine, cause, fix: 'Shorten it, or close its quote or bracket.' });
  }
  const isTooDeep =
    /^[[{]/.test(source) && bracketsIn(source).some(({ depth }) => depth > MAX_DEPTH);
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
    return refuse({ line: unclosed ? firstLine : lineAt(error.pos[0]), ...mistakeIn(source) });
  }

  function convert(node: unknown, parentLine: number): Tree {
    if (!isNode(node)) return { kind: 'words', line: parentLine, text: '', bare: true };
    const line = lineAt(node.range?.[0]);
    if (node.anchor) return refuse(aliasProblem(line));
    if (node.tag) return refuse({ line, ...mistakeIn(source) });
    if (isScalar(node)) {
      const bare = node.type === 'PLAIN';
      const note = bare && node.comment ? ` #${node.comment}` : '';
      return { kind: 'words', line, text: `${node.source ?? ''}${note}`, bare };
    }
    if (isSeq(node)) {
      return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    }
    if (!isMap(node)) return refuse(aliasProblem(line));
    const entries = node.items.map(({ key, value }) => {
      const keyLine = isNode(key) ? lineAt(key.range?.[0]) : line;
      return {
        line: keyLine,
        key: isScalar(key) ? (key.source ?? '') : '',
        value: convert(value, keyLine),
      };
    });
    return { kind: 'section', line, entries };
  }
  return convert(contents, firstLine);
}

/** Each bracket outside quotes, with the depth of nesting after it. */
function bracketsIn(source: string): { index: number; depth: number }[] {
  let depth = 0;
  const quotedOrBracket = /(?<=[[{,:]\s{0,80})(?:"(?:[^"\\]|\\.)*"|'[^']*')|([[\]{}])/g;
  return [...source.matchAll(quotedOrBracket)].flatMap(({ 1: bracket, index }) => {
    if (!bracket) return [];
    depth += '[{'.includes(bracket) ? 1 : -1;
    return { index, depth };
  });
}

function mistakeIn(source: string): Omit<Problem, 'line'> {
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
