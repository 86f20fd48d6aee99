import { Refused } from '../../../tournament/refused';
import { limits } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { wordsOf } from '../cells/cell-text';
import { looksLikeDate } from '../cells/dates';
import type { ImportTable, TableRow } from '../import-table';

/** Goals, or W for the team that was there and F for the one that forfeited. */
type Score = number | 'W' | 'F';

export interface Scores {
  /** Home, then away. */
  sides: [Score, Score];
  isShootout: boolean;
}

// A cell is saved as it is formatted: 3, 3.0, 3,00 or 3.00E+00. But 3.000 might be thousands.
const NUMBER = /^'?\+?(\d+([.,]00?)?|\d([.,]\d+)?e\+?\d+)$/i;
// "4:01" is a score that the spreadsheet has turned into a time.
const PAIR = /^(0|[1-9]\d?|[WF]) ?[-–—−:] ?(0|[1-9]\d?|[WF])$/i;
const MARK = /(?<=\d) ?\(?(OT|SO)\)?$/i;
// A schedule has these where the scores will go.
const NO_SCORE = /^([-–—: ]*|vs?\.?)$/i;

export function hasScores({ cells }: TableRow): boolean {
  return [cells['Home score'], cells['Away score'], cells['Both scores']].some(
    (text = '') => !NO_SCORE.test(text),
  );
}

/** Reads only the documented forms, and refuses a row with any other. */
export function readScores({ cells }: TableRow, table: ImportTable): Scores {
  const texts = [cells['Home score'], cells['Away score'], cells['Both scores']];
  const [home = '', away = '', both] = texts.map((text) => text?.normalize('NFKC'));
  const isShootout = texts.some((text = '') => MARK.exec(text)?.[1]?.toUpperCase() === 'SO');
  const sides: Scores['sides'] = both
    ? readPair(both, isAwayFirst(table))
    : [readOne(home, 'Home score'), readOne(away, 'Away score')];
  if (sides.includes('W') && !sides.includes('F'))
    throw new Refused(
      'A W is not a score. Write the goals of both teams, or W and F for a forfeit.',
    );
  return { sides, isShootout };
}

function readOne(text: string, column: string): Score {
  if (NO_SCORE.test(text)) throw new Refused(`${column} is empty. Write 0 for no goals.`);
  const letter = text.toUpperCase();
  if (letter === 'W' || letter === 'F') return letter;
  const goals = Number(NUMBER.exec(text.replace(MARK, ''))?.[1]?.replace(',', '.'));
  if (Number.isInteger(goals) && goals <= limits.goals) return goals;
  throw new Refused(
    `${column} is ${quoted(text)}. Write a whole number from 0 to ${limits.goals}.`,
  );
}

function readPair(text: string, isReversed: boolean): Scores['sides'] {
  const [, left, right] = PAIR.exec(text.replace(MARK, '')) ?? [];
  if (left && right) {
    const [first, second] = [readOne(left, 'The score'), readOne(right, 'The score')];
    return isReversed ? [second, first] : [first, second];
  }
  const hint =
    looksLikeDate(text) || /^\d+:\d\d/.test(text)
      ? ' The spreadsheet may have turned it into a date or a time: format that column as text.'
      : '';
  throw new Refused(`The score is ${quoted(text)}. Write it like 4-1.${hint}`);
}

/** Both scores in one cell follow the order of the team columns, unless its header names a side. */
function isAwayFirst(table: ImportTable): boolean {
  const [side] =
    /\b(home|away|visitor)\b/.exec(wordsOf(table.columnFor('Both scores')?.heading ?? '')) ?? [];
  if (side) return side !== 'home';
  return (table.columnFor('Away')?.index ?? 0) < (table.columnFor('Home')?.index ?? 0);
}
