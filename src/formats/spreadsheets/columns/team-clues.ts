import {
  isContact,
  isTeamName,
  namesDivision,
  SOMEONE_ELSE,
  type CellTest,
  type ColumnClue,
} from './clues';
import { looksLikeDate, isEmail, isPhone } from '../cells/cell-types';
import { entryStatus, yesOrNo } from '../cells/cell-values';
import { anyOf } from '../cells/cell-text';

const EMAIL = 'emails?|mail';
const PHONE = '(tele|cell)?phone|cell|mobile|tel|text|sms|whats ?app|(contact|best|captain) number';
const NOT_A_NAME = `${EMAIL}|${PHONE}|number|id|address|city|town|age|birth|size|colou?rs?|logo|signature|user ?name`;
const EITHER_WAY = `(${EMAIL}).*\\b(${PHONE})|(${PHONE})\\b.*(${EMAIL})`;

const isPerson: CellTest = (text) =>
  /\p{L}/u.test(text) && !isEmail(text) && !/^(yes|no|true|false)$/i.test(text);

export const teamClues = {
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
    cellsMatch: isTeamName,
    cellsIdentify: (text, known) => known.isTeam(text),
  },
  Division: {
    exact: ['Division', 'Div'],
    words: anyOf('divisions?|div'),
    vague: anyOf('level|league|bracket|category|class|tier|flight|competitive|recreational'),
    never: anyOf('previous|last (year|season)|second choice'),
    cellsIdentify: namesDivision,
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
    cellsMatch: isPerson,
  },
  'First name': {
    words: anyOf('(first|given) ?name|first$|fname'),
    never: SOMEONE_ELSE,
    cellsMatch: isPerson,
  },
  'Last name': {
    words: anyOf('(last|family) ?name|last$|surname|lname'),
    never: SOMEONE_ELSE,
    cellsMatch: isPerson,
  },
  Email: {
    exact: ['Contact email', 'Captain email', "Captain's email", 'Email', 'Email address'],
    words: anyOf(EMAIL),
    never: anyOf(SOMEONE_ELSE.source, EITHER_WAY, 'confirm|pay ?pal|venmo|zelle'),
    cellsMatch: isEmail,
    cellsIdentify: isEmail,
  },
  Phone: {
    exact: ['Contact phone', 'Captain phone', "Captain's phone", 'Phone', 'Phone number'],
    words: anyOf(PHONE),
    never: anyOf(SOMEONE_ELSE.source, EITHER_WAY, 'id|order|fax|venmo|zelle|usa hockey'),
    cellsMatch: isPhone,
    cellsIdentify: (text) =>
      isPhone(text) && /^(\+|(1[-. ]?)?\(?\d{3}[-.) ]+\d{3}[-. ]\d{4}|\d{3}-\d{4}$)/.test(text),
  },
  Contact: {
    exact: ['Contact', 'Contact info'],
    words: anyOf(EITHER_WAY, 'contact|reach'),
    never: SOMEONE_ELSE,
    cellsMatch: isContact,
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
    cellsIdentify: (text) => /^(paid|unpaid|not paid)\b/i.test(text),
  },
  Note: {
    words: anyOf(
      'notes?|comments?|remarks?|requests?|waivers?|conflicts?|constraints?|anything (else|we)|availability',
    ),
  },
  Pool: {
    exact: ['Pool', 'Group'],
    words: anyOf('pool'),
    cellsMatch: (text) => /^((pool|group) )?\S{1,8}$/i.test(text) && !/^(yes|no)$/i.test(text),
  },
  Waitlisted: {
    exact: ['Waitlisted'],
    words: /\bwait(ing)? ?list/,
    never: anyOf('if|would|willing|want'),
    cellsMatch: (text) => Boolean(yesOrNo(text) ?? entryStatus(text)),
  },
  Canceled: {
    words: /^(cancel+ed|withdrawn|dropped( out)?)$/,
    cellsMatch: (text) => Boolean(yesOrNo(text) ?? entryStatus(text)),
  },
  'Entry status': {
    words: anyOf('status'),
    never: anyOf('pay(ment)?|waiver'),
    cellsMatch: (text) => entryStatus(text) !== undefined,
  },
  'Signed up': {
    exact: ['Timestamp'],
    words: anyOf(
      'time ?stamp|submi(tted|ssion)|completion time|created|signed up|(sign ?up|registration|entry) (date|time)|registered',
    ),
    cellsMatch: looksLikeDate,
  },
} satisfies Record<string, ColumnClue>;
