import { meanings, type ColumnMeaning, type ImportKind } from '../../../shared/imports';
import { wordsOf } from '../cells/cell-text';

/**
 * The headers under which a column is read with no question, besides the meaning's own name, best
 * first. Do not add a name for a column that decides money or a place: staff are asked instead.
 */
const otherNames: Partial<Record<ColumnMeaning, string>> = {
  Team: 'team name, teams, your team, club',
  Division: 'div, level',
  Captain: 'captain name, team captain, your name, contact name, full name, manager, name',
  'First name': 'captain first name',
  'Last name': 'captain last name, surname',
  Email: 'email address',
  Phone: 'phone number',
  Contact: 'contact info',
  Note: 'notes, comments',
  Pool: 'group',
  Paid: 'amount paid',
  'Entry status': 'status',
  Canceled: 'cancelled',
  'Signed up': 'timestamp',
  Home: 'home team, team 1, team a',
  Away: 'away team, visitor, visitors, visiting team, team 2, team b, opponent',
  'Home score': 'home goals, score home, home team score, score 1, team 1 score, team a score',
  'Away score':
    'away goals, score away, away team score, visitor score, score 2, team 2 score, team b score',
  'Both teams': 'matchup',
  'Both scores': 'score, goals, final score, result, score home away, score away home',
  Status: 'game status, ot so',
  Forfeit: 'forfeited by',
  Date: 'day, game date',
  Start: 'start time, time',
  End: 'end time',
  Sheet: 'rink, pad, ice',
};

/**
 * A form's headers are whole questions, so these columns, whose mistakes are easy to see, are also
 * known by a word in the header. The first pattern that fits decides.
 */
const keyWords: [ColumnMeaning, RegExp][] = [
  ['Contact', /email.* phone|phone.* email/],
  ['Email', /\bemail/],
  ['Phone', /\b((cell|tele)?phone|cell|mobile)\b/],
  ['Division', /\bdivision\b/],
  ['Captain', /\bcaptain\b/],
  ['Team', /\bteam (name|called)\b|\b(name of|call) (the |your )?team\b/],
  ['Note', /\b(notes?|comments?|anything else)\b/],
];

/** The captain's own address comes before the one that a form collects from whoever fills it in. */
const CAPTAINS_OWN = /^(team )?(captain|contact) (email|phone)/;
const HINT = / (y n|yes no|yes or no|usd|cad|optional|required)$/;
const KEY_WORD_RANK = 100;

export interface NameMatch {
  meaning: ColumnMeaning;
  /** Where two columns have one meaning, the lower rank is read. */
  rank: number;
}

const namesByKind = Object.fromEntries(
  Object.entries(meanings).map(([kind, ofKind]) => [
    kind,
    new Map(
      ofKind.flatMap((meaning) =>
        [meaning.toLowerCase(), ...(otherNames[meaning]?.split(', ') ?? [])].map(
          (name, rank) => [name.replaceAll(' ', ''), { meaning, rank }] as const,
        ),
      ),
    ),
  ]),
);

export function meaningOf(heading: string, kind: ImportKind): NameMatch | undefined {
  const words = wordsOf(heading).replace(HINT, '');
  const named = namesByKind[kind]?.get(words.replaceAll(' ', ''));
  // In a schedule, a Round is more often a number than a stage.
  if (kind === 'results' && /^(round|type)$/.test(words)) return { meaning: 'Stage', rank: 1 };
  if (named || kind !== 'teams') return named;
  const [meaning] = keyWords.find(([, pattern]) => pattern.test(words)) ?? [];
  return meaning && { meaning, rank: CAPTAINS_OWN.test(words) ? -1 : KEY_WORD_RANK };
}

/** How many different columns a row names. Names that are also common in cells do not count. */
export function countNames(cells: string[]): number {
  const named = cells
    .slice(0, 50)
    .flatMap((text) => (meaningOf(text, 'teams') ?? meaningOf(text, 'results'))?.meaning ?? [])
    .filter((meaning) => !['Paid', 'Waitlisted', 'Canceled', 'Forfeit'].includes(meaning));
  return new Set(named).size;
}
