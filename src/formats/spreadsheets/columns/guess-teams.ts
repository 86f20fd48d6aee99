import { isContact, isTeamName, type KnownNames } from './clues';
import type { SheetColumn } from './evidence';
import { ColumnGuess, describeColumn, type ChosenColumns } from './guess';

/** Reads columns as a list of teams. Adds the rules that compare several columns. */
export function guessTeams(
  columns: SheetColumn[],
  chosenColumns: ChosenColumns,
  known: KnownNames,
): ColumnGuess {
  const guess = new ColumnGuess('teams', columns, chosenColumns, known);
  const team = guess.columnFor('Team');
  if (team && guess.isVague(team)) {
    const rivals = columns.filter(
      (column) => guess.isUnknown(column) && couldBeTeams(column, guess),
    );
    if (rivals.length > 0) guess.doubt('Team', [team, ...rivals]);
    else if (holdsPeople(team, columns))
      guess.doubt(
        'Team',
        [team],
        `${describeColumn(team)} seems to hold people. Which column is Team?`,
      );
  }

  // If there is an Email or Phone column, a Contact column of names is the captain.
  const contact = guess.columnFor('Contact');
  const isPerson =
    contact &&
    !guess.isChosen(contact) &&
    contact.samples.length > 0 &&
    guess.share(contact, isContact) === 0;
  if (
    isPerson &&
    (guess.columnFor('Email') ?? guess.columnFor('Phone')) &&
    !guess.isSettled('Captain')
  )
    guess.take(contact, 'Captain');

  const captain = guess.columnFor('Captain');
  if (captain && captain.samples.length > 0) guess.drop('First name', 'Last name');
  // The notes in a table of standings are about ties, and are not the teams' own.
  if (columns.some(({ letters }) => letters === 'goaldifference')) guess.drop('Note');
  guess.missing = guess.isSettled('Team') ? [] : ['Team'];
  return guess;
}

/** Short texts, each different, under a header that says nothing of them. */
function couldBeTeams(column: SheetColumn, guess: ColumnGuess): boolean {
  const { samples, words } = column;
  if (/\b(city|town|hometown|state|colou?rs?|jersey|size|address)\b/.test(words)) return false;
  const isDistinct = new Set(samples).size === samples.length;
  return (
    isDistinct &&
    guess.share(column, (text, known) => isTeamName(text, known) && text.length <= 40) === 1
  );
}

/** "Robin Vale" beside robin.vale@example.com is a person. "Ice Hogs" beside icehogs@ is not. */
function holdsPeople({ samples }: SheetColumn, columns: SheetColumn[]): boolean {
  const mailboxes = columns.flatMap((column) =>
    column.samples.flatMap((text) => /^([^@\s]+)@/.exec(text)?.[1]?.toLowerCase() ?? []),
  );
  const people = samples.filter((name) => {
    const [first = '', last] = name.toLowerCase().split(' ');
    return (
      last !== undefined &&
      first.length > 2 &&
      mailboxes.some((box) => box.startsWith(first) && !box.startsWith(first + last))
    );
  });
  return people.length > samples.length / 2;
}
