import type { ColumnMeaning } from '../../../shared/imports';
import { divisionMeantBy } from './division-names';
import type { Division } from '../../../tournament/division';
import { anyOf, lettersOf, wordsOf } from './cell-text';

// What the words in a cell mean. Each reader returns undefined for words that it does not know.

export const FORFEIT = anyOf(
  'forfeit\\w*',
  'forfiet\\w*',
  'forf',
  'ff',
  'fft',
  'default(ed)?',
  'no ?show',
  'walk ?over',
  'w o',
  'wo',
  'dns',
);
export const SHOOTOUT = anyOf('so', 's o', 'gws', 'shoot ?out', 'pens?');
export const OVERTIME = anyOf('\\d?ot', 'o t', 'overtime', 'aet');
export const NOT_FINAL = anyOf(
  'not|un(played|official|confirmed)|incomplete|(re)?scheduled|upcoming|pending|tb[ad]|to be played',
  'postponed|ppd|cancel+ed|canc|suspended|abandoned|delayed|void',
  'live|in ?progress|ongoing|playing|started|half ?time|ht|1st|2nd|3rd|intermission',
);
const FINAL = anyOf(
  'final(ized)?|complete(d)?|played|finished|ended|done|over|official|ft|full ?time|regulation|reg|approved|verified|closed',
);

/** "Loons vs Owls". In "Loons @ Owls", the first is the visitor. */
export function splitMatchup(
  text: string,
): { names: [string, string]; isAwayFirst: boolean } | undefined {
  const line = text.slice(0, 200);
  const [, first, link = '', second] =
    /^(.+?) (vs?\.?|@) (.+)$/i.exec(line) ?? /^(.+?) (at|[-–—]) (.+)$/i.exec(line) ?? [];
  return first && second
    ? { names: [first, second], isAwayFirst: /^(@|at)$/i.test(link) }
    : undefined;
}

/** A win, a loss or a tie, as a table of one team's games has it. */
export function outcomeIn(text: string): string | undefined {
  if (!/^(w|win|won|l|loss|lost|t|tied?|d|draw)$/i.test(text)) return undefined;
  return text.charAt(0).toLowerCase().replace('d', 't');
}

export function yesOrNo(text: string): 'yes' | 'no' | undefined {
  const word = lettersOf(text.replace(/[.,]0{1,9}$/, ''));
  if (/^(y|yes|t|true|1|x|on|checked)$/.test(word) || /^[✓✔☑✅☒]/u.test(text)) return 'yes';
  if (/^(n|no|f|false|0|off|unchecked|notyet)$/.test(word) || /^[-–—☐❌]$/.test(text)) return 'no';
  return undefined;
}

/**
 * Only what is plain: yes or no, paid or unpaid, or an amount. "Venmo" or "Check" may be how a team
 * means to pay, and an amount below the fee may be a deposit, so staff are asked.
 */
function paidOrNot(text: string, fee = ''): 'yes' | 'no' | undefined {
  const amount = /^(?:\p{Sc}|USD)? ?(\d[\d,.]*|-) ?(?:\p{Sc}|USD)?$/u.exec(text)?.[1];
  if (amount && amount !== '1') {
    if (!/[1-9]/.test(amount)) return 'no';
    return wholeAmountIn(amount) >= wholeAmountIn(fee) ? 'yes' : undefined;
  }
  if (/^paid( in full)?$/i.test(text)) return 'yes';
  if (/^(un|not )paid$/i.test(text)) return 'no';
  // "Yes (next week)" and "Yes?" say more than yes.
  return /[(?]|^[✓✔☑✅☒].*\w/u.test(text) ? undefined : yesOrNo(text);
}

/** The first amount in a text, without its cents. 0 if it has none. */
function wholeAmountIn(text: string): number {
  const [digits = ''] = /(?<=^|\p{Sc} ?)\d+([,.]\d{3})*/u.exec(text) ?? [];
  return Number(digits.replace(/\D/g, ''));
}

export function entryStatus(text: string): 'registered' | 'waitlisted' | 'canceled' | undefined {
  const words = wordsOf(text);
  if (anyOf('not?').test(words)) return undefined;
  if (anyOf('cancel+ed|withdr[ae]wn?|dropped').test(words)) return 'canceled';
  if (/\bwait(ing)? ?list|^(waiting|wl)$/.test(words)) return 'waitlisted';
  return anyOf('registered|confirmed|accepted|approved|active|^in$').test(words)
    ? 'registered'
    : undefined;
}

export function gameStatus(
  text: string,
): 'final' | 'shootout' | 'forfeit' | 'not final' | undefined {
  const words = wordsOf(text);
  // A lone F is "final" in one league and "forfeit" in the next.
  if (words === 'f') return undefined;
  if (FORFEIT.test(words)) return 'forfeit';
  if (NOT_FINAL.test(words) || yesOrNo(text) === 'no') return words ? 'not final' : 'final';
  if (SHOOTOUT.test(words)) return 'shootout';
  return FINAL.test(words) || OVERTIME.test(words) || yesOrNo(text) === 'yes' ? 'final' : undefined;
}

const stageSpellings = {
  Preliminary: /^(prelim|pool|group|roundrobin|regular|rr\d*$)/,
  'Round of 16': /^(roundof16|r16|last16)/,
  Quarterfinal: /^(quarter|qf)/,
  Semifinal: /^(semi|sf)/,
  'Bronze game': /^(bronze|(third|3rd)place)/,
  Final: /^(final|championship|goldmedal)/,
  'any playoff game': /^(playoff|knockout|bracket|elimination|postseason)/,
};

type StageName = keyof typeof stageSpellings;

/** The stage may follow the name of a division or a cup, as in "Elk Otter Cup Final". */
export function stageNamedIn(text: string, divisions: Division[]): StageName | undefined {
  const letters = lettersOf(text);
  const prefixes = divisions.flatMap(({ name, cups }) =>
    [name, ...cups.flatMap((cup) => [cup, name + cup])].map(lettersOf),
  );
  return [...prefixes.sort((a, b) => b.length - a.length), '']
    .filter((prefix) => letters.startsWith(prefix))
    .map((prefix) =>
      letters.slice(prefix.length).replace(/^playoffs?(?=quarter|qf|semi|sf|final)/, ''),
    )
    .map((rest) =>
      (Object.keys(stageSpellings) as StageName[]).find((name) => stageSpellings[name].test(rest)),
    )
    .find(Boolean);
}

/** A yes or no column may also repeat its own header, or say "confirmed". */
function yesOrNoReader(status: 'waitlisted' | 'canceled'): (text: string) => string | undefined {
  return (text) =>
    yesOrNo(text) ?? (entryStatus(text) && (entryStatus(text) === status ? 'yes' : 'no'));
}

export type VocabularyColumn = Extract<
  ColumnMeaning,
  'Division' | 'Paid' | 'Waitlisted' | 'Canceled' | 'Entry status' | 'Status' | 'Stage'
>;

export interface Vocabulary {
  options: string[];
  read: (text: string) => string | undefined;
}

/** The columns whose cells are one of a few options, so that staff can say which a word is. */
export function vocabulariesOf(
  divisions: Division[],
  fee?: string,
): Record<VocabularyColumn, Vocabulary> {
  return {
    Division: {
      options: divisions.map(({ name }) => name),
      read: (text) => divisionMeantBy(text, divisions)?.name,
    },
    Paid: { options: ['yes', 'no'], read: (text) => paidOrNot(text, fee) },
    Waitlisted: { options: ['yes', 'no'], read: yesOrNoReader('waitlisted') },
    Canceled: { options: ['yes', 'no'], read: yesOrNoReader('canceled') },
    'Entry status': { options: ['registered', 'waitlisted', 'canceled'], read: entryStatus },
    Status: { options: ['final', 'not final', 'shootout', 'forfeit'], read: gameStatus },
    // Any other word, such as "Morning", says nothing about the stage.
    Stage: {
      options: [...Object.keys(stageSpellings), 'any game'],
      read: (text) => stageNamedIn(text, divisions) ?? 'any game',
    },
  };
}
