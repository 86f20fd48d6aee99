/** A box in pixels, and the largest type to use in it. */
export type TextBox = Record<'width' | 'height' | 'most', number>;

const LINE_HEIGHT = 1.05;
const SPACE = 0.22;

/** How wide a letter is for its size, in either bundled font, rounded up. The first match counts. */
const letterWidths: [RegExp, number][] = [
  [/[ijlI.,:;'’!|1]/, 0.25],
  [/[frt-]/, 0.35],
  [/[mwMW@%&]/, 0.78],
  [/\p{Ll}/u, 0.47],
  [/[\p{Script=Latin}\p{N}\p{P}]/u, 0.52],
  [/[\p{Script=Cyrillic}\p{Script=Greek}]/u, 0.75],
];

/**
 * The largest type, in pixels, at which a text wraps into a box. It is an estimate with room to
 * spare, since a page that is printed or drawn runs no script that could measure.
 */
export function fittedSize(text: string, box: TextBox): number {
  const words = text.split(/\s+/).map(widthOf);
  const longest = Math.max(...words);
  // A word is broken only if keeping it whole would more than halve the size.
  let size = Math.floor(Math.min(box.most, Math.max(box.width / longest, box.most / 2)));
  while (size > 1 && linesOf(words, box.width / size) * size * LINE_HEIGHT > box.height) size -= 1;
  return size;
}

function widthOf(word: string): number {
  return Array.from(word).reduce(
    (sum, letter) => sum + (letterWidths.find(([kind]) => kind.test(letter))?.[1] ?? 1.1),
    0,
  );
}

function linesOf(wordWidths: number[], lineWidth: number): number {
  let [lines, used] = [1, -SPACE];
  for (const width of wordWidths) {
    if (used > 0 && used + SPACE + width > lineWidth) [lines, used] = [lines + 1, -SPACE];
    used += SPACE + width;
    for (; used > lineWidth; used -= lineWidth) lines += 1;
  }
  return lines;
}
