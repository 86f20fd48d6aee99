import { wordsOf } from '../cells/cell-text';

export type HomeOrAway = 'Home' | 'Away';

/** What a header of a results file says of its column. With no `side`, the columns' order decides. */
export interface SideHeading {
  side?: HomeOrAway;
  isScore: boolean;
}

const abbreviations: Record<string, string> = {
  gf: 'goals for',
  ga: 'goals against',
  hg: 'home goals',
  ag: 'away goals',
  vg: 'visitor goals',
  hs: 'home score',
  as: 'away score',
  hometeam: 'home',
  awayteam: 'away',
};
const HOME = /^(home|hosts?|h|1|one|first|for|us|our|light|white|winner|winning)$/;
const AWAY =
  /^(away|visitors?|visiting|vis|v|guests?|road|2|two|second|b|opponents?|opposing|opp|against|them|their|dark|loser|losing)$/;
const SCORE = /^(scores?|goals?|g|gls|result)$/;
const FILLER = /^(team|teams|name|club|side|the|of|by|final|total|scored)$/;

export function readSideHeadings(headings: string[]): (SideHeading | undefined)[] {
  const tokens = headings.map(tokensOf);
  const all = new Set(tokens.flat());
  return tokens.map((words) => readSideHeading(words, all));
}

/** Undefined unless every word is understood, so that "Home shots" and "Home town" are neither. */
function readSideHeading(words: string[], all: Set<string>): SideHeading | undefined {
  // Periods are headed 1, 2, 3, and a First name is a person's. A Winner is a side only beside a Loser.
  if (words.every((word) => /^\d$/.test(word))) return undefined;
  if (/^(first|second)( name)?$/.test(words.join(' '))) return undefined;
  if (words.some((word) => word.startsWith('winn')) && !all.has('loser') && !all.has('losing'))
    return undefined;

  const sides = new Set<HomeOrAway>();
  for (const word of words) {
    if (word === 'a') sides.add(all.has('h') ? 'Away' : 'Home');
    else if (HOME.test(word)) sides.add('Home');
    else if (AWAY.test(word)) sides.add('Away');
    else if (!SCORE.test(word) && !FILLER.test(word)) return undefined;
  }
  const [side, other] = sides;
  return other ? undefined : { side, isScore: words.some((word) => SCORE.test(word)) };
}

/** The side that a header or a cell mentions first, if any. */
export function sideNamedIn(text: string): HomeOrAway | undefined {
  const [word] =
    /\b(home|team 1|away|visit(ors?|ing)|guests?|team 2)\b|^[hav]$/.exec(wordsOf(text)) ?? [];
  return word === undefined ? undefined : /^h|1/.test(word) ? 'Home' : 'Away';
}

function tokensOf(heading: string): string[] {
  // Some programs number repeated headers, as in "G.1" and "Score_1".
  const words = wordsOf(heading.replace(/^(g|score|goals)\.\d$/i, '$1'))
    .split(' ')
    .filter(Boolean);
  return words.flatMap((word) =>
    Object.hasOwn(abbreviations, word) ? (abbreviations[word]?.split(' ') ?? []) : word,
  );
}
