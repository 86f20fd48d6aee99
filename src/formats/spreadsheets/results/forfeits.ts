import { isSameName } from '../../../tournament/names';
import type { Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { rowLines, wordsOf } from '../cells/cell-text';
import { saysNothing, yesOrNo } from '../cells/plain-words';
import { digestOf, RowSkipped, type ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import { hasScores, type Scores } from './scores';

// These patterns decide nothing. They only find the remarks that staff are asked about.
const FORFEITED =
  /\b(forf\w*|ff|default(ed)?|no ?show|did ?n(o )?t show|walk ?over|dq\w*|dsq|disq\w*|ineligible|awarded)\b/;
const NOT_FINAL =
  /\b(postponed|ppd|cancel+ed|abandoned|suspended|void(ed)?|protest\w*|overturned|replay\w*|unofficial|in progress|^live$|not (played|final)|^scheduled$)\b/;

type Entry = TableRow['entries'][number];

/** What a row's scores and its Status say of how the game ended. */
interface Ending {
  teams: [Team, Team];
  /** Unset if the row has no scores that can be read. */
  scores?: Scores['sides'];
  status?: string;
}

/** The team that a cell names, by its name or by its side. */
export function teamNamedIn(text: string, teams: [Team, Team]): Team | undefined {
  const side = ['home', 'away', 'visitor'].indexOf(wordsOf(text).replace(/ team$/, ''));
  return teams.find(({ name }) => isSameName(name, text)) ?? teams[Math.min(side, 1)];
}

/** A cell that may change the result, such as "Owls DQ" under Notes or "0 (FF)" as a score. */
export function doubtfulRemark(row: TableRow): Entry | undefined {
  return row.entries.find(({ meaning, heading, text }) => {
    if ((meaning && !meaning.includes(' score')) || saysNothing(text)) return false;
    if (text.startsWith('Counts only for ')) return false;
    const words = wordsOf(text);
    return (
      FORFEITED.test(`${wordsOf(heading)} ${words}`) || (hasScores(row) && NOT_FINAL.test(words))
    );
  });
}

/** The teams that forfeited. Staff are asked unless the row says so plainly, and nothing against it. */
export function forfeitedIn(draft: ImportDraft, row: TableRow, ending: Ending): Team[] {
  const { teams, scores, status } = ending;
  const { Forfeit: text = '' } = row.cells;
  const [homeScore, awayScore] = scores ?? [];
  const hasGoals = typeof homeScore === 'number' && typeof awayScore === 'number';
  const loser =
    hasGoals && homeScore !== awayScore ? teams[Number(homeScore > awayScore)] : undefined;
  const marked = teams.filter((_, side) => scores?.[side] === 'F');
  const named = wordsOf(text) === 'both' ? teams : [teamNamedIn(text, teams) ?? []].flat();
  const hasCell = named.length > 0 || !saysNothing(text);
  const remark = doubtfulRemark(row);
  if (!hasCell && status !== 'forfeit' && !remark && marked.length === 0) return [];

  const stated = named.length > 0 ? named : marked;
  const agrees =
    marked.every((team) => stated.includes(team)) && (!loser || stated.includes(loser));
  if (stated.length > 0 && agrees && status !== 'not final') return stated;
  // A yes beside 5-0 is the loser's forfeit. Beside 5-2, the winner may have been disqualified.
  if (yesOrNo(text) === 'yes' && loser && scores?.includes(0) && !remark) return [loser];

  const column = hasCell && status !== 'not final' ? 'Forfeit' : 'Status';
  const cause = remark ?? row.entries.find(({ meaning }) => meaning === column);
  const [home, away] = teams;
  const choice = draft.lastingAnswerTo({
    id: `ending ${digestOf([row.id, cause?.text])}`,
    subject: `row ${row.number}`,
    text: `Row ${row.number} says ${quoted(cause?.text ?? '')} under ${quoted(cause?.heading ?? '')}. How did ${home.name} vs ${away.name} end?`,
    rows: rowLines([row]),
    options: {
      ...(hasGoals && { 'as scored': 'The score stands' }),
      'home forfeited': `${home.name} forfeited`,
      'away forfeited': `${away.name} forfeited`,
      'both forfeited': 'Both forfeited',
      'no result': 'It has no result yet',
    },
  });
  if (choice === 'no result') draft.warnAbout([row], 'With no result yet, and so left out');
  if (!choice || choice === 'no result') throw new RowSkipped();
  return {
    'as scored': [],
    'home forfeited': [home],
    'away forfeited': [away],
    'both forfeited': teams,
  }[choice];
}
