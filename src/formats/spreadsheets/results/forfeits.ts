import { isSameName } from '../../../tournament/names';
import type { Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { wordsOf } from '../cells/cell-text';
import { saysNothing, yesOrNo } from '../cells/plain-words';
import { digestOf, RowSkipped, type ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import { hasScores } from './scores';

// These patterns decide nothing. They only find the remarks that staff are asked about.
const FORFEITED =
  /\b(forf\w*|ff|default(ed)?|no ?show|did ?n(o )?t show|walk ?over|dq\w*|dsq|disq\w*|ineligible|awarded)\b/;
const NOT_FINAL =
  /\b(postponed|ppd|cancel+ed|abandoned|suspended|void(ed)?|protest\w*|overturned|replay\w*|unofficial|in progress|^live$|not (played|final)|^scheduled$)\b/;

type Entry = TableRow['entries'][number];

/** What a row says of its game's end, apart from remarks. */
export interface Ending {
  teams: [Team, Team];
  /** By the goals. Undefined for a tie. */
  loser?: Team;
  /** The teams with an F for their score. */
  marked: Team[];
  /** The Status cell says that there was a forfeit. */
  isForfeit: boolean;
}

/** The team that a cell names, by its name or by its side. */
export function teamNamedIn(text: string, teams: [Team, Team]): Team | undefined {
  const side = ['home', 'away', 'visitor'].indexOf(wordsOf(text).replace(/ team$/, ''));
  return teams.find(({ name }) => isSameName(name, text)) ?? teams[Math.min(side, 1)];
}

/** A cell in an unread column that may change the result, such as "Owls DQ" under Notes. */
export function doubtfulRemark(row: TableRow): Entry | undefined {
  return row.entries.find(({ meaning, heading, text }) => {
    if (meaning || saysNothing(text) || text.startsWith('Counts only for ')) return false;
    const words = wordsOf(text);
    return (
      FORFEITED.test(words) ||
      FORFEITED.test(wordsOf(heading)) ||
      (hasScores(row) && NOT_FINAL.test(words))
    );
  });
}

/** The teams that forfeited. Staff are asked unless the row says so plainly, and nothing against it. */
export function forfeitedIn(draft: ImportDraft, row: TableRow, ending: Ending): Team[] {
  const { teams, loser, marked, isForfeit } = ending;
  const { Forfeit: text = '' } = row.cells;
  const named = wordsOf(text) === 'both' ? teams : [teamNamedIn(text, teams) ?? []].flat();
  const hasCell = named.length > 0 || !saysNothing(text);
  const isShutout =
    [row.cells['Home score'], row.cells['Away score']].includes('0') ||
    /\b0\b/.test(row.cells['Both scores'] ?? '');
  const forfeited =
    yesOrNo(text) === 'yes' && loser && isShutout ? [loser] : named.length > 0 ? named : marked;

  const remark = doubtfulRemark(row);
  if (!hasCell && !isForfeit && !remark && marked.length === 0) return [];
  const agrees =
    (marked.length === 0 ||
      marked.map(({ id }) => id).join() === forfeited.map(({ id }) => id).join()) &&
    (!loser || forfeited.includes(loser));
  if (forfeited.length > 0 && agrees && !(remark && named.length + marked.length === 0))
    return forfeited;

  const cause =
    remark ?? row.entries.find(({ meaning }) => meaning === (hasCell ? 'Forfeit' : 'Status'));
  const [home, away] = teams;
  const choice = draft.lastingAnswerTo({
    id: `ending ${digestOf([row.id, cause?.text])}`,
    subject: `row ${row.number}`,
    text: `Row ${row.number} says ${quoted(cause?.text ?? '')} under ${quoted(cause?.heading ?? '')}. How did ${home.name} vs ${away.name} end?`,
    rows: [`Row ${row.number}: ${row.line}`],
    options: {
      ...(hasScores(row) && marked.length === 0 && { 'as scored': 'The score stands' }),
      'home forfeited': `${home.name} forfeited`,
      'away forfeited': `${away.name} forfeited`,
      'both forfeited': 'Both forfeited',
      'no result': 'It has no result yet',
    },
  });
  if (choice === 'no result')
    draft.warnings.push(`With no result yet, and so left out: row ${row.number}.`);
  if (!choice || choice === 'no result') throw new RowSkipped();
  return {
    'as scored': [],
    'home forfeited': [home],
    'away forfeited': [away],
    'both forfeited': teams,
  }[choice];
}
