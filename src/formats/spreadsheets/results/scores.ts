import { Refused } from '../../../tournament/refused';
import { limits } from '../../../tournament/season';
import { quoted } from '../../quoting';
import type { TableRow, ImportTable } from '../import-table';
import { sideNamedIn } from '../columns/home-and-away';
import { looksLikeDate } from '../cells/cell-types';
import { FORFEIT, NOT_FINAL, OVERTIME, SHOOTOUT } from '../cells/cell-values';
import { wordsOf } from '../cells/cell-text';

/** What a row's score cells say. Each pair is home, then away. */
export interface ScoreCells {
  goals: [number | undefined, number | undefined];
  /** A W or an L, or an F for a forfeit, on that side. */
  letters: [OutcomeMark, OutcomeMark];
  isShootout: boolean;
  /** Texts that mention a forfeit, and may say whose. */
  forfeits: string[];
  /** Such as "PPD". */
  notFinal?: string;
}
type OutcomeMark = 'won' | 'lost' | 'forfeited' | undefined;

// A cell is saved as it is formatted: 3, 3.0, 3,00 or 3.00E+00. But 3.000 might be thousands.
const NUMBER = /^'?\+?(\d+([.,]00?)?|\d([.,]\d+)?e\+?\d+)$/i;
const MARKED_NUMBER =
  /^([a-z/ ]*?) ?(\d+) ?([(*]?[a-z*][a-z/.* ]*\)?|\*|\(?\dot\)?)$|^([a-z/]+) (\d+)$/i;
const PAIR = /^(\D*?)(0|[1-9]\d?) ?(?:[-–—−:]|to) ?(0|[1-9]\d?)(?![\d:/]|-\d)(.*)$/;
// A schedule has these where the scores will go.
const NO_SCORE = /^([-–—: ]*|vs?\.?)$/i;

export function readScores({ cells, hiddenZeros }: TableRow, table: ImportTable): ScoreCells {
  const scores: ScoreCells = {
    goals: [undefined, undefined],
    letters: [undefined, undefined],
    isShootout: false,
    forfeits: [],
  };
  const both = cells['Both scores']?.normalize('NFKC');
  if (both !== undefined && !NO_SCORE.test(both))
    readPair(scores, both, isAwayFirst(table) ? [1, 0] : [0, 1]);
  for (const [side, column] of [
    [0, 'Home score'],
    [1, 'Away score'],
  ] as const) {
    // Beside the other side's goals, a zero that the workbook hides is a shutout.
    const text =
      cells[column]?.normalize('NFKC') ?? (hiddenZeros.includes(column) ? '0' : undefined);
    if (text !== undefined && !NO_SCORE.test(text) && !readOne(scores, text, side)) {
      throw new Refused(
        `${column} is ${quoted(text)}. Write a whole number from 0 to ${limits.goals}.`,
      );
    }
  }
  return scores;
}

/** Both scores in one cell follow the order of the team columns, unless its header names a side. */
function isAwayFirst(table: ImportTable): boolean {
  const [home, away] = [table.columnFor('Home'), table.columnFor('Away')];
  const first = sideNamedIn(table.columnFor('Both scores')?.heading ?? '');
  return first ? first === 'Away' : (away?.index ?? 0) < (home?.index ?? 0);
}

function readOne(scores: ScoreCells, text: string, side: 0 | 1): boolean {
  if (text.length > 60) return false;
  const [, plain] = NUMBER.exec(text) ?? [];
  const [, before, digits, after, prefix, last] = (plain ? null : MARKED_NUMBER.exec(text)) ?? [];
  const number = plain?.replace(',', '.') ?? digits ?? last;
  if (number === undefined)
    return !/\d/.test(text) && wordsOf(text) !== '' && readMark(scores, text, side);
  const goals = Number(number);
  scores.goals[side] = goals;
  return (
    Number.isInteger(goals) &&
    goals <= limits.goals &&
    readMark(scores, `${before ?? prefix ?? ''} ${after ?? ''}`, side)
  );
}

function readPair(scores: ScoreCells, text: string, [first, second]: [0, 1] | [1, 0]): void {
  const [, before = '', left, right, after = ''] = PAIR.exec(text.slice(0, 200)) ?? [];
  const [, one, other] = /^([wlf]{1,2}) ?[-–—] ?([wlf]{1,2})$/i.exec(text) ?? [];
  if (one && other && readMark(scores, one, first) && readMark(scores, other, second)) return;
  if (left && right) [scores.goals[first], scores.goals[second]] = [Number(left), Number(right)];
  // Goals by period, as in "4-1 (2-0, 2-1)", add nothing.
  const mark = left ? `${before} ${after.replace(/\([-\d:,; ]+\)/, '')}` : text;
  if (FORFEIT.test(wordsOf(mark))) return void scores.forfeits.push(mark);
  if (wordsOf(mark) === 'f')
    throw new Refused(
      `The score is ${quoted(text)}, where F could mean final or forfeit. Write the word.`,
    );
  if ((left || wordsOf(mark)) && readMark(scores, mark, first)) return;
  const hint =
    looksLikeDate(text) || /^\d+:\d\d|^\d{5}$/.test(text)
      ? ' The spreadsheet may have turned it into a date or a time: format that column as text.'
      : '';
  throw new Refused(`The score is ${quoted(text)}. Write it like 4-1.${hint}`);
}

/** Reads what stands beside a number or in its place. Returns whether all of it is understood. */
function readMark(scores: ScoreCells, mark: string, side: 0 | 1): boolean {
  const words = wordsOf(mark).replace(/^(ot|so)([wl])$/, '$1 $2');
  if (NOT_FINAL.test(words)) {
    scores.notFinal = mark.trim();
    return true;
  }
  const isExtra = SHOOTOUT.test(words) || OVERTIME.test(words);
  const isForfeit = FORFEIT.test(words) || (!isExtra && /\b(f|fw|wf|fl|lf|wbf)\b/.test(words));
  scores.isShootout ||= SHOOTOUT.test(words);
  if (/\b(w|win|won|fw|wf|wbf)\b/.test(words) && words !== 'w o') scores.letters[side] = 'won';
  else if (isForfeit) scores.letters[side] = 'forfeited';
  else if (/\b(l|loss|lost)\b/.test(words)) scores.letters[side] = 'lost';
  if (isForfeit) scores.forfeits.push('');
  const rest = words.replace(SHOOTOUT, '').replace(OVERTIME, '').replace(FORFEIT, '');
  return /^( |\b(f|final|ft|w|win|won|l|loss|lost|t|tie|fw|wf|fl|lf|wbf|by|in|\d)\b)*$/.test(rest);
}
