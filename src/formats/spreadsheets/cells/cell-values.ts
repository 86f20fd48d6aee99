import type { ColumnMeaning } from '../../../shared/imports';
import { isDate } from './cell-types';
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

export function division(text: string): 'Tomcat' | 'Tugboat' | undefined {
  const words = wordsOf(text);
  // A form's choice reads like "Tomcat (competitive)", so a name outranks a description.
  const letter = words.replace(/\b(division|div|league|level|tier|flight)\b/g, '').trim();
  const relaxed = anyOf(
    'rec|recreation(al)?|(non|not|less) ?competitive|beginners?|novice|casual|fun|social|lower',
  );
  const clues = [
    [/tom ?cat/.test(words), /tug ?boat/.test(words)],
    [
      /(?<!non |not |less )\b(comp|competitive|advanced|elite|upper)\b/.test(words),
      relaxed.test(words),
    ],
    [letter === 'a', letter === 'b'],
  ];
  const [isTomcat, isTugboat] = clues.find(([one, other]) => one || other) ?? [];
  return isTomcat === isTugboat ? undefined : isTomcat ? 'Tomcat' : 'Tugboat';
}

export function paid(text: string): 'yes' | 'no' | undefined {
  const plain = lettersOf(text) === 'paid' ? 'yes' : yesOrNo(text);
  if (plain) return plain;
  const words = wordsOf(text);
  if (
    anyOf('partial(ly)?|part|half|deposit|of|refund(ed)?|waived|maybe|but|mail(ed)?').test(words) ||
    /[?%]/.test(text)
  )
    return undefined;
  const owing =
    'no|not|nope|none|unpaid|pending|owe[sd]?|owing|due|outstanding|will|later|soon|awaiting|waiting|invoiced?|tbd|to pay|paying|bounced|failed|declined|at (the )?(door|rink)';
  if (anyOf(owing).test(words))
    return words.startsWith('paid') || words.startsWith('yes') ? undefined : 'no';
  const amount = /^(?:\p{Sc}|USD)? ?(\d[\d,.]*) ?(?:\p{Sc}|USD)?$/u.exec(text)?.[1];
  if (amount) return /[1-9]/.test(amount) ? 'yes' : 'no';
  const settled =
    'yes|yep|paid|pd|received|completed?|done|in full|venmo(ed)?|pay ?pal|zelle|cash( ?app)?|check|cheque|card|e ?transfer|stripe';
  return anyOf(settled).test(words) || isDate(text) ? 'yes' : undefined;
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
  Quarterfinal: /^(quarter|qf)/,
  Semifinal: /^(semi|sf)/,
  Final: /^(final|championship|goldmedal)/,
  'any playoff game': /^(playoff|knockout|bracket|elimination|postseason)/,
};

export function stage(text: string): keyof typeof stageSpellings | undefined {
  const word = lettersOf(text).replace(
    /^(tomcat|tugboat|playoffs?(?=quarter|qf|semi|sf|final))/,
    '',
  );
  return Object.keys(stageSpellings).find((name): name is keyof typeof stageSpellings =>
    stageSpellings[name as keyof typeof stageSpellings].test(word),
  );
}

/** A yes or no column may also repeat its own header, or say "confirmed". */
function flag(status: 'waitlisted' | 'canceled'): (text: string) => string | undefined {
  return (text) =>
    yesOrNo(text) ?? (entryStatus(text) && (entryStatus(text) === status ? 'yes' : 'no'));
}

/** The columns whose cells are one of a few options, so that staff can say which a word is. */
export const vocabularies = {
  Division: { options: ['Tomcat', 'Tugboat'], read: division },
  Paid: { options: ['yes', 'no'], read: paid },
  Waitlisted: { options: ['yes', 'no'], read: flag('waitlisted') },
  Canceled: { options: ['yes', 'no'], read: flag('canceled') },
  'Entry status': { options: ['registered', 'waitlisted', 'canceled'], read: entryStatus },
  Status: { options: ['final', 'not final', 'shootout', 'forfeit'], read: gameStatus },
  // Any other word, such as "Morning", says nothing about the stage.
  Stage: {
    options: [...Object.keys(stageSpellings), 'any game'],
    read: (text) => stage(text) ?? 'any game',
  },
} satisfies Partial<
  Record<ColumnMeaning, { options: string[]; read: (text: string) => string | undefined }>
>;

export type VocabularyColumn = keyof typeof vocabularies;
