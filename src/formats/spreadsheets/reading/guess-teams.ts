import { isContact, isTeamName, type IsKnownTeam } from './clues';
import type { Column } from './evidence';
import { Guess, named, type Pins } from './guess';

/** Reads columns as a list of teams. What is here depends on more than one column. */
export function guessTeams(columns: Column[], pins: Pins, isKnown: IsKnownTeam): Guess {
  const guess = new Guess('teams', columns, pins, isKnown);
  const team = guess.columnFor('Team');
  if (team && guess.isVague(team)) {
    const rivals = columns.filter(
      (column) => guess.isUnknown(column) && couldBeTeams(column, guess),
    );
    if (rivals.length > 0) guess.doubt('Team', [team, ...rivals]);
    else if (holdsPeople(team, columns))
      guess.doubt('Team', [team], `${named(team)} seems to hold people. Which column is Team?`);
  }

  // Beside an address or a number, a Contact that is neither is the person.
  const contact = guess.columnFor('Contact');
  const isPerson =
    contact &&
    !guess.isPinned(contact) &&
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
function couldBeTeams(column: Column, guess: Guess): boolean {
  const { samples, words } = column;
  if (/\b(city|town|hometown|state|colou?rs?|jersey|size|address)\b/.test(words)) return false;
  const isDistinct = new Set(samples).size === samples.length;
  return (
    isDistinct &&
    guess.share(column, (text, isKnown) => isTeamName(text, isKnown) && text.length <= 40) === 1
  );
}

/** "Robin Vale" beside robin.vale@example.com is a person. "Ice Hogs" beside icehogs@ is not. */
function holdsPeople({ samples }: Column, columns: Column[]): boolean {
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
