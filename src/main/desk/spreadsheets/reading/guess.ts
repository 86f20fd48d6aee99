import { meanings, UNREAD, type ImportKind, type Meaning } from '../../../../shared/imports';
import { columnLetter } from '../file/sheet';
import { isContact, isTeamName, type CellTest, type IsKnownTeam } from './clues';
import { evidenceFor, shareOf, weights, type Column } from './evidence';
import { isNumber } from './values';
import { listOf, quoted } from './words';

/** Meanings that staff gave, by column. */
export type Pins = Map<number, Meaning | typeof UNREAD>;

export interface Guess {
  kind: ImportKind;
  taken: Map<Column, Meaning>;
  /** Meanings for which the evidence does not settle the column. */
  doubts: { question: string; columns: Column[] }[];
  /** Required meanings with no candidate at all. */
  missing: Meaning[];
}

/** Several columns may have one of these meanings. */
export const REPEATABLE: string[] = ['Note', 'Status', 'Forfeit', UNREAD];
const TOO_CLOSE = 5;

/** Gives each meaning to the column with the best evidence, the surest first. */
export function guessColumns(
  kind: ImportKind,
  columns: Column[],
  pins: Pins,
  isKnown: IsKnownTeam,
): Guess {
  const guess: Guess = { kind, taken: new Map(), doubts: [], missing: [] };
  const { taken } = guess;
  for (const column of columns) {
    const pin = pins.get(column.index);
    if (pin && pin !== UNREAD) taken.set(column, pin);
  }
  const settled = new Set(taken.values());
  const isFree = (column: Column): boolean =>
    !pins.has(column.index) &&
    !taken.has(column) &&
    !guess.doubts.some((doubt) => doubt.columns.includes(column));
  const offers = meanings[kind]
    .flatMap((meaning) =>
      columns.map((column) => ({ meaning, column, weight: evidenceFor(meaning, column, isKnown) })),
    )
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);

  for (const { meaning, column, weight } of offers) {
    if (!isFree(column) || (settled.has(meaning) && !REPEATABLE.includes(meaning))) continue;
    settled.add(meaning);
    const rivals = offers
      .filter(
        (other) =>
          other.meaning === meaning && isFree(other.column) && weight - other.weight < TOO_CLOSE,
      )
      .map((other) => other.column)
      .filter(
        ({ samples }) => samples.length > 0 && samples.join('\n') !== column.samples.join('\n'),
      );
    if (meaning === 'Team' && weight <= weights.vague) {
      const unclaimed = columns.filter(
        (other) => isFree(other) && !offers.some((offer) => offer.column === other),
      );
      rivals.push(...unclaimed.filter((other) => couldBeTeams(other, isKnown)));
      if (holdsPeople(column, columns)) {
        guess.doubts.push({
          question: `${named(column)} seems to hold people. Which column is Team?`,
          columns: [column],
        });
        continue;
      }
    }
    if (rivals.length === 0 || REPEATABLE.includes(meaning)) taken.set(column, meaning);
    else if (!INCIDENTAL[kind].includes(meaning)) {
      const candidates = [column, ...rivals].sort((a, b) => a.index - b.index);
      guess.doubts.push({
        question: `Which column is ${meaning}: ${listOf(candidates.map(named), 'or')}?`,
        columns: candidates,
      });
    }
  }

  const has = (meaning: Meaning): boolean => [...taken.values()].includes(meaning);
  const drop = (...unwanted: Meaning[]): void => {
    for (const [column, meaning] of taken)
      if (unwanted.includes(meaning) && !pins.has(column.index)) taken.delete(column);
  };
  const share = (column: Column, test: CellTest): number => shareOf(column, test, isKnown) ?? 0;

  if (kind === 'teams') {
    if (has('Captain')) drop('First name', 'Last name');
    // The notes in a table of standings are about ties, and are not the teams' own.
    if (columns.some(({ letters }) => letters === 'goaldifference')) drop('Note');
    const [contact] =
      [...taken].find(([{ index }, meaning]) => meaning === 'Contact' && !pins.has(index)) ?? [];
    const isPerson = contact && contact.samples.length > 0 && share(contact, isContact) === 0;
    if (isPerson && (has('Email') || has('Phone')) && !has('Captain'))
      taken.set(contact, 'Captain');
    guess.missing = settled.has('Team') ? [] : ['Team'];
    return guess;
  }

  /** Columns such as "Score" and "Score" belong to the sides in the order that those stand in. */
  function pairUp(wanted: Meaning[], fits: (column: Column) => boolean): void {
    const open = wanted.filter((meaning) => !settled.has(meaning));
    const found = columns.filter((column) => isFree(column) && fits(column));
    if (found.length !== open.length) return;
    for (const meaning of open) {
      const column = found.shift();
      if (column) taken.set(column, meaning);
      settled.add(meaning);
    }
  }
  pairUp(
    ['Home', 'Away'],
    (column) =>
      (/^(team|club)( name)?$/.test(column.words) && share(column, isTeamName) > 0) ||
      share(column, (text) => isKnown(text)) >= 0.5,
  );
  const [first] = [...taken]
    .filter(([, meaning]) => meaning === 'Home' || meaning === 'Away')
    .sort(([a], [b]) => a.index - b.index);
  const scores: Meaning[] =
    first?.[1] === 'Away' ? ['Away score', 'Home score'] : ['Home score', 'Away score'];
  const isScore = ({ sideHeading }: Column): boolean =>
    sideHeading?.isScore === true && !sideHeading.side;
  pairUp(
    scores,
    (column) =>
      isScore(column) &&
      (column.samples.length === 0 ||
        share(column, (text) => /\d/.test(text)) > 0 ||
        column.letters !== 'result'),
  );
  pairUp(scores, (column) => column.heading === '' && share(column, isNumber) >= 0.5);

  const lacking = (pair: Meaning[], both: Meaning): Meaning[] => {
    const absent = pair.filter((meaning) => !settled.has(meaning));
    if (absent.length === 0) drop(both);
    return absent.length === 2 && settled.has(both) ? [] : absent;
  };
  guess.missing = [
    ...lacking(['Home', 'Away'], 'Both teams'),
    ...lacking(['Home score', 'Away score'], 'Both scores'),
  ];
  return guess;
}

/** A doubt about one of these leaves it unread, since no result or team depends on it. */
const INCIDENTAL: Record<ImportKind, Meaning[]> = {
  teams: ['Signed up'],
  results: ['Start', 'Sheet', 'Division', 'Game'],
};

export function named({ heading, index }: Column): string {
  return heading ? `${quoted(heading)} (${columnLetter(index)})` : `column ${columnLetter(index)}`;
}

/** Short texts, each different, under a header that says nothing of them. */
function couldBeTeams(column: Column, isKnown: IsKnownTeam): boolean {
  const { samples, words } = column;
  if (/\b(city|town|hometown|state|colou?rs?|jersey|size|address)\b/.test(words)) return false;
  const isDistinct = new Set(samples).size === samples.length;
  return (
    isDistinct &&
    shareOf(column, (text) => isTeamName(text, isKnown) && text.length <= 40, isKnown) === 1
  );
}

/** "Robin Vale" beside robin.vale@example.com is a person. */
function holdsPeople({ samples }: Column, columns: Column[]): boolean {
  const mailboxes = columns.flatMap((column) =>
    column.samples.flatMap((text) => /^([^@\s]+)@/.exec(text)?.[1]?.toLowerCase() ?? []),
  );
  const people = samples.filter((name) => {
    const [first = '', last] = name.toLowerCase().split(' ');
    return (
      last !== undefined &&
      first.length > 2 &&
      mailboxes.some((box) => box.startsWith(first) && box !== first + last)
    );
  });
  return people.length > samples.length / 2;
}
