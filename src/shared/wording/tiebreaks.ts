import type { DivisionDay } from '../../tournament/division-day';
import { tieBreakNames, type TieBreak } from '../../tournament/ranking';
import type { Standing } from '../../tournament/standings';

/** The three head-to-head rules share a letter, as they share a place in the ranking. */
const LETTERS: Record<TieBreak, string> = {
  points: 'P',
  wins: 'W',
  'head-to-head-points': 'H',
  'head-to-head-difference': 'H',
  'head-to-head-goals': 'H',
  'goal-difference': 'D',
  'goals-scored': 'F',
  'goals-against': 'A',
  'coin-toss': 'C',
};

/** The letter of the rule that broke a tie for the team's place, and for its seed. Empty if none did. */
export function tiebreakMarks(
  { played, tieBreak, seed, seedTieBreak }: Standing,
  { complete }: DivisionDay,
): { place: string; seed: string } {
  return {
    place: played > 0 && tieBreak ? LETTERS[tieBreak] : '',
    seed: complete && seed !== null && seedTieBreak ? LETTERS[seedTieBreak] : '',
  };
}

/** Each of these letters once, with the rule that it stands for. */
export function tiebreaksOf(letters: string[]): { letter: string; rule: string }[] {
  return (Object.keys(LETTERS) as TieBreak[])
    .map((rule) => ({ letter: LETTERS[rule], rule: tieBreakNames[rule].toLowerCase() }))
    .filter(({ letter }, at, all) => letters.includes(letter) && letter !== all[at - 1]?.letter);
}

/** "Ties broken by: H = head-to-head, F = goals scored." Empty if no tie was broken. */
export function tiebreakKey(divisions: DivisionDay[]): string {
  const letters = divisions.flatMap((division) =>
    division.pools
      .flatMap(({ rows }) => rows)
      .flatMap((row) => Object.values(tiebreakMarks(row, division))),
  );
  const meanings = tiebreaksOf(letters).map(({ letter, rule }) => `${letter} = ${rule}`);
  return meanings.length > 0 ? `Ties broken by: ${meanings.join(', ')}.` : '';
}
