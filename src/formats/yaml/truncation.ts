import type { Problem } from '../../shared/problem';
import type { ParsedContent } from './reader/parse';

// Nearly every setting has a default, so the first half of a good file is often a valid file.
// An unfinished save can be detected only by comparing it with the last good copy.

const TAIL_LENGTH = 60;
/** How far the edit that was being saved may have moved the rest of the text. */
const MAX_SHIFT = 200;
/** If fewer sections are gone and the last line is whole, they were deleted on purpose. */
const SUSPECT_SECTIONS = 3;

export function lostKeys(next: ParsedContent, lastGood: ParsedContent | undefined): string[] {
  return [...(lastGood?.lines.keys() ?? [])].filter((key) => !next.lines.has(key));
}

export function cutShortProblem(
  next: ParsedContent,
  lastGood: ParsedContent | undefined,
): Problem | undefined {
  const lost = lostKeys(next, lastGood);
  if (!lastGood || lost.length === 0) return undefined;

  const tail = next.text.slice(-TAIL_LENGTH);
  const expectedAt = next.text.length - tail.length;
  const at = lastGood.text.indexOf(tail, expectedAt - MAX_SHIFT);
  if (at < 0 || at > expectedAt + MAX_SHIFT) return undefined;

  const endsMidLine = !tail.endsWith('\n') && (lastGood.text[at + tail.length] ?? '\n') !== '\n';
  const lostSections = lost.filter((key) => !key.includes('.'));
  if (!endsMidLine && lostSections.length < SUSPECT_SECTIONS) return undefined;
  return {
    line: next.text.trimEnd().split('\n').length,
    cause: 'The file stops short here, as if a save did not finish.',
    fix: 'Save it again, or put back tournament.last-good.yaml. If it is meant to stop here, add a last line "# end".',
  };
}
