import type { Meaning } from '../../../../shared/imports';
import { division, entryStatus, gameStatus, isDate, isEmail, isNumber, isPhone } from './values';
import { paid, splitMatchup, stage, yesOrNo } from './values';
import { anyOf, wordsOf } from './words';

export type IsKnownTeam = (name: string) => boolean;
/** Undefined for a cell that says nothing either way. */
export type CellTest = (text: string, isKnownTeam: IsKnownTeam) => boolean | undefined;

/** How to tell a column of one meaning. Patterns are tried on the `wordsOf` its header. */
export interface Clue {
  /** Headers that need no other evidence, best first. They are promised to users. */
  exact?: string[];
  words?: RegExp;
  /** A header that is taken only if nothing better is found. */
  vague?: RegExp;
  /** Rules out everything but an exact header. */
  never?: RegExp;
  /** What most cells must be like for `words` to count. */
  holds?: CellTest;
  /** Cells that give the column away under any header. */
  tells?: CellTest;
}

/** A header about somebody other than the captain. */
export const SOMEONE_ELSE = anyOf(
  'alternate|alternative|alt|second(ary)?|backup|other|additional|emergency|co|assistant|vice',
  'parent|guardian|players?|goalie|members?|teammates?|roster|referee|sponsor|[2-9]',
);
export const THE_CAPTAIN = anyOf('captains?|capt|primary|main|manager|your');

const EMAIL = 'emails?|mail';
const PHONE = '(tele|cell)?phone|cell|mobile|tel|text|sms|whats ?app|(contact|best|captain) number';
const NOT_A_NAME = `${EMAIL}|${PHONE}|number|id|address|city|town|age|birth|size|colou?rs?|logo|signature|user ?name`;
const EITHER_WAY = `(${EMAIL}).*\\b(${PHONE})|(${PHONE})\\b.*(${EMAIL})`;

export const isTeamName: CellTest = (text, isKnown) =>
  isKnown(text) ||
  !(isNumber(text) || isEmail(text) || isDate(text) || /^(yes|no|true|false)$/i.test(text));
export const isContact: CellTest = (text) => isEmail(text) || isPhone(text);
export const namesDivision: CellTest = (text) =>
  /^(tom ?cat|tug ?boat)s?\b(?! (or|and|t[ou]))/.test(wordsOf(text));

const isPerson: CellTest = (text) =>
  /\p{L}/u.test(text) && !isEmail(text) && !/^(yes|no|true|false)$/i.test(text);
const known =
  (read: (text: string) => unknown): CellTest =>
  (text) =>
    read(text) !== undefined;
const isScorePair: CellTest = (text) =>
  /\d/.test(text) ? /^\D{0,12}\d\d? ?[-–—] ?\d\d?(\D|$)(?!\d)/.test(text) : undefined;
const isMatchup: CellTest = (text, isKnown) => splitMatchup(text)?.names.some(isKnown) ?? false;

export const clues: Record<Meaning, Clue> = {
  Team: {
    exact: ['Team', 'Team name', 'Teams'],
    words: anyOf(
      'teamname',
      '(team|club|squad)\\b.*\\b(name|named|called)',
      '(name|call)\\b.*\\b(team|club|squad)',
      '(which|what) team',
      '^(your |the |hockey )?(team|club|squad)$',
    ),
    vague: /^(name|entry|entry name|entrant|organization|group name)$/,
    never: anyOf(
      NOT_A_NAME,
      'captains?|contact|manager|coach|rep|leader|players?|members?|roster|previous|former|old|last|short|division',
    ),
    holds: isTeamName,
    tells: (text, isKnown) => isKnown(text),
  },
  Division: {
    exact: ['Division', 'Div'],
    words: anyOf('divisions?|div|tomcat|tugboat'),
    vague: anyOf('level|league|bracket|category|class|tier|flight|competitive|recreational'),
    never: anyOf('previous|last (year|season)|second choice'),
    tells: namesDivision,
  },
  Captain: {
    exact: ['Captain', 'Captain name', "Captain's name", 'Team captain'],
    words: anyOf(
      'captains?|capt|manager|rep|representative|leader|registrant|submitted by',
      '(contact|your|full) (name|person)',
      '(primary|main|team|of) contact',
    ),
    vague: /^(name|coach|organizer)$/,
    never: anyOf(NOT_A_NAME, SOMEONE_ELSE.source, 'first|last|surname|given|family'),
    holds: isPerson,
  },
  'First name': {
    words: anyOf('(first|given) ?name|first$|fname'),
    never: SOMEONE_ELSE,
    holds: isPerson,
  },
  'Last name': {
    words: anyOf('(last|family) ?name|last$|surname|lname'),
    never: SOMEONE_ELSE,
    holds: isPerson,
  },
  Email: {
    exact: ['Contact email', 'Captain email', "Captain's email", 'Email', 'Email address'],
    words: anyOf(EMAIL),
    never: anyOf(SOMEONE_ELSE.source, EITHER_WAY, 'confirm|pay ?pal|venmo|zelle'),
    holds: isEmail,
    tells: isEmail,
  },
  Phone: {
    exact: ['Contact phone', 'Captain phone', "Captain's phone", 'Phone', 'Phone number'],
    words: anyOf(PHONE),
    never: anyOf(SOMEONE_ELSE.source, EITHER_WAY, 'id|order|fax|venmo|zelle|usa hockey'),
    holds: isPhone,
    tells: (text) =>
      isPhone(text) && /^(\+|(1[-. ]?)?\(?\d{3}[-.) ]+\d{3}[-. ]\d{4}|\d{3}-\d{4}$)/.test(text),
  },
  Contact: {
    exact: ['Contact', 'Contact info'],
    words: anyOf(EITHER_WAY, 'contact|reach'),
    never: SOMEONE_ELSE,
    holds: isContact,
  },
  Paid: {
    exact: ['Paid'],
    words: anyOf(
      'paid|payed|pd|did you pay',
      'payment (status|received|made|sent|complete|date)',
      '(fee|money|dues) (status|received|sent|in)',
    ),
    vague: /^(payment|(entry |team |registration )?fees?|dues)$/,
    // How a team means to pay, or what it owes, does not say that it has paid.
    never: anyOf('will|agree|understand|must|due|owed?|balance|not|method|deposit|by'),
    holds: (text) => (paid(text) ? true : undefined),
    tells: (text) => /^(paid|unpaid|not paid)\b/i.test(text),
  },
  Note: {
    words: anyOf(
      'notes?|comments?|remarks?|requests?|waivers?|conflicts?|constraints?|anything (else|we)|availability',
    ),
  },
  Pool: {
    exact: ['Pool', 'Group'],
    words: anyOf('pool'),
    holds: (text) => /^((pool|group) )?\S{1,8}$/i.test(text) && !/^(yes|no)$/i.test(text),
  },
  Waitlisted: {
    exact: ['Waitlisted'],
    words: /\bwait(ing)? ?list/,
    never: anyOf('if|would|willing|want'),
    holds: (text) => Boolean(yesOrNo(text) ?? entryStatus(text)),
  },
  Canceled: {
    words: /^(cancel+ed|withdrawn|dropped( out)?)$/,
    holds: (text) => Boolean(yesOrNo(text) ?? entryStatus(text)),
  },
  'Entry status': {
    words: anyOf('status'),
    never: anyOf('pay(ment)?|waiver'),
    holds: known(entryStatus),
  },
  'Signed up': {
    words: anyOf(
      'time ?stamp|submi(tted|ssion)|completion time|created|signed up|(sign ?up|registration|entry) (date|time)|registered',
    ),
    holds: isDate,
  },

  // The two sides and their scores are otherwise found by sides.ts.
  Home: { exact: ['Home', 'Home team'], holds: isTeamName },
  Away: { exact: ['Away', 'Away team', 'Visitor'], holds: isTeamName },
  'Home score': { exact: ['Home score', 'Home goals'] },
  'Away score': { exact: ['Away score', 'Away goals', 'Visitor score'] },
  'Both teams': {
    words: anyOf('match ?up|match|teams|fixture|game'),
    holds: isMatchup,
    tells: (text, isKnown) => splitMatchup(text)?.names.every(isKnown) ?? false,
  },
  'Both scores': {
    words: anyOf('scores?|results?|final|ft'),
    never: anyOf('half|ht|period|date|time|record|shots|shootout|so'),
    holds: (text) => (/\d/.test(text) ? !isNumber(text) : undefined),
    tells: isScorePair,
  },
  Status: {
    words: anyOf('status|^(game )?(state|played|completed?|finished)$'),
    holds: (text) => (gameStatus(text) || /^f$/i.test(text) ? true : undefined),
    tells: (text) =>
      /^((f|final) )?(final|completed?|reg|ot|so|overtime|shoot ?out|ff|(\w+ )?forfeit( .*)?|ppd|postponed|cancel+ed|scheduled|in progress)$/.test(
        wordsOf(text),
      ),
  },
  Forfeit: {
    exact: ['Forfeit'],
    words: anyOf('forfeit(s|ed|ing)?|ff|default(ed)?|no ?show|walk ?over'),
    never: anyOf('reason|fee|fine|score'),
  },
  Winner: {
    words: /^(winner|winning team|won|won by)$/,
    holds: (text, isKnown) => isKnown(text) || /^(home|away|tie|draw)$/i.test(text),
  },
  'Shootout winner': {
    exact: ['Shootout winner'],
    words: anyOf('shoot ?out|^so( winner| win)?$|^s o$'),
    never: anyOf('goals?|scores?|home|away'),
    holds: (text, isKnown) =>
      isKnown(text) || Boolean(yesOrNo(text)) || /^(home|away|so)$/i.test(text),
  },
  Stage: {
    exact: ['Stage'],
    words: anyOf('stage|round|phase|type|bracket'),
    holds: (text) => (/\d$/.test(text) && !stage(text) ? undefined : stage(text) !== undefined),
    tells: (text) => (/^final$/i.test(text) ? undefined : stage(text) !== undefined),
  },
  Start: {
    exact: ['Start'],
    words: anyOf('starts?|time|puck drop|face ?off'),
    vague: anyOf('date|when'),
    never: anyOf('end|stamp|duration|updated|entered'),
    holds: (text) => /\d:\d\d|\d ?[ap]\.?m/i.test(text),
  },
  Sheet: {
    exact: ['Sheet'],
    words: anyOf('sheet|rink|ice|pad|surface|pond'),
    vague: anyOf('location|venue'),
    holds: (text) => /^\D*\d\d?$/.test(text),
  },
  Game: { words: /^game$/, holds: (text) => stage(text) !== undefined },
};

/** Whether a cell is plainly a value, so that its row cannot be the header. */
export function isData(text: string): boolean {
  return (
    /^(tomcat|tugboat)$/i.test(text) ||
    (isEmail(text) && !text.includes(' ')) ||
    isDate(text) ||
    isNumber(text)
  );
}

/** Whether a column could hold divisions at all. */
export const isDivision: CellTest = known(division);
