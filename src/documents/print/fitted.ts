import type { CSSProperties } from 'react';

/** About how wide a letter is, and how tall a line, for its size. */
const [LETTER, LINE] = [0.44, 1.05];
const CAPITALS = 1.15;

/**
 * The largest type, in pixels, at which a text wraps into a box. It is an estimate with room to
 * spare, since a page that is printed or drawn runs no script that could measure.
 */
export function fitted(
  text: string,
  box: Record<'width' | 'height' | 'most', number>,
): CSSProperties {
  const words = text.split(' ').map((word) => word.length * (/[a-z]/.test(word) ? 1 : CAPITALS));
  let size = box.most;
  while (linesOf(words, box.width / (size * LETTER)) * size * LINE > box.height) size -= 1;
  return { fontSize: size };
}

function linesOf(wordLengths: number[], lineLength: number): number {
  let [lines, used] = [1, -1];
  for (const length of wordLengths) {
    if (used > 0 && used + 1 + length > lineLength) [lines, used] = [lines + 1, -1];
    used += 1 + length;
    for (; used > lineLength; used -= lineLength) lines += 1;
  }
  return lines;
}
