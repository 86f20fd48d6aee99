import { textAt, withPart, type Draft } from '../../shared/settings/draft';
import { UNANNOUNCED, type Path } from '../../shared/settings/setting';
import { NON_REFUNDABLE } from '../../tournament/payment-terms';
import { readOutline } from './reader/outline';
import { contentOf, parseContent, type ParsedContent } from './reader/parse';
import { HASHTAG } from './reader/source-text';
import { isBlank, type YamlNode } from './reader/tree';
import { draftOf, treeOf } from './writer/drafts';
import { formDraftOf } from './writer/form-draft';
import { rewrite } from './writer/rewrite';
import { locate } from './writer/set-value';
import { insert, rowsAround } from './writer/splices';

// What the first three releases made of a tournament.yaml, where that differs from today.

/** They showed these values for settings that a file left out. */
const earlierDefaults: [Path, string][] = [
  [['timeZone'], 'America/Denver'],
  [['payment', 'due'], 'December 1'],
  [['payment', 'app'], 'a peer-to-peer payment app'],
  [['payment', 'terms'], NON_REFUNDABLE],
  [['cancellation', 'oneYearWithinMonths'], '1'],
  [['cancellation', 'twoYearsWithinWeeks'], '2'],
];

/** Reads a text as those releases did. The problems and their lines are those of the text itself. */
export function parseAsEarlierRelease(text: string): ParsedContent {
  const noted = withHashtagsAsNotes(text);
  const parsed = parseContent(noted);
  const filled = withEarlierDefaults(formDraftOf(noted), noted);
  return { ...parsed, text, content: parsed.content && contentOf(treeOf(filled), []) };
}

/** A text that means today what this one meant to those releases. Notes and layout stay. */
export function upgradedText(text: string): string {
  const noted = withHashtagsAsNotes(text);
  return rewrite(noted, withEarlierDefaults(draftOf(readOutline(noted, [])), noted));
}

function withEarlierDefaults(draft: Draft, text: string): Draft {
  // The draft cannot tell a setting that is left out from one that says "none".
  const file = readOutline(text, []);
  const isLeftOut = (path: Path): boolean => {
    const { tree, rest } = locate(file, path);
    return rest.length > 0 || isBlank(tree);
  };
  let filled = draft;
  for (const [path, value] of earlierDefaults) {
    if (isLeftOut(path)) filled = withPart(filled, path, value);
  }
  const hasBans = ['oneYearWithinMonths', 'twoYearsWithinWeeks'].some(
    (ban) => textAt(filled, ['cancellation', ban]) !== '0',
  );
  const freeBefore = ['cancellation', 'freeBefore'];
  return hasBans && isLeftOut(freeBefore) ? withPart(filled, freeBefore, UNANNOUNCED) : filled;
}

/** A wrapped line that starts with a hashtag was a note then, and must not become public now. */
function withHashtagsAsNotes(text: string): string {
  return pieceStarts(readOutline(text, []))
    .filter((at) =>
      HASHTAG.test(text.slice(rowsAround(text, { from: at, to: at }).from).trimStart()),
    )
    .reduceRight((noted, at) => insert(noted, at + 1, ' '), text);
}

/** Where each line of each unquoted value starts. */
function pieceStarts(tree: YamlNode): number[] {
  if (tree.kind === 'section') return tree.entries.flatMap(({ value }) => pieceStarts(value));
  if (tree.kind === 'list') return tree.items.flatMap(pieceStarts);
  return tree.kind === 'scalar' && tree.bare ? (tree.pieces ?? []).map(({ from }) => from) : [];
}
