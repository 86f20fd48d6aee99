import { isSameName } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import type { Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { sideNamedIn } from '../columns/home-and-away';
import type { TableRow } from '../import-table';
import { FORFEIT, yesOrNo } from '../cells/cell-values';
import { wordsOf } from '../cells/cell-text';
import type { ScoreCells } from './scores';

// What people put under Forfeit or Winner for "neither".
const NEITHER = /^(none|n\/a|na|neither|no forfeit|t|tied?|d|draw|[-–—]*)$/i;
const BOTH = /\b(both|double|dbl)\b/;
const WINS = /\b(wins?|won|winner|awarded|to)\b/;

export function isNeither(text: string): boolean {
  // An F could be "false" or "forfeit".
  return NEITHER.test(text) || (yesOrNo(text) === 'no' && !/^f$/i.test(text));
}

/** The team that a cell names, by its name or by its side. */
export function teamNamedIn(text: string, [home, away]: [Team, Team]): Team | undefined {
  const exact = [home, away].find(({ name }) => isSameName(name, text));
  if (exact || isNeither(text)) return exact;
  const mentions = (whole: string, { name }: Team): boolean =>
    wordsOf(name) !== '' && ` ${wordsOf(whole)} `.includes(` ${wordsOf(name)} `);
  // "Hawks B forfeit" mentions Hawks as well.
  const [named, other] = [home, away]
    .filter((team) => mentions(text, team))
    .sort((a, b) => b.name.length - a.name.length);
  if (named) return other && !mentions(named.name, other) ? undefined : named;
  const side = sideNamedIn(text);
  return side && (side === 'Home' ? home : away);
}

/** Who forfeited, according to every cell that mentions a forfeit. They have to agree with each other and the score. */
export function forfeitedIn(
  row: TableRow,
  teams: [Team, Team],
  scores: ScoreCells,
  winner?: Team,
): Team[] {
  const opponentOf = (team: Team): Team => (team === teams[0] ? teams[1] : teams[0]);
  const claims: Team[][] = [];
  const flagged = teams.filter((_, side) => scores.letters[side] === 'forfeited');
  let isForfeit = scores.forfeits.length > 0;

  /** Returns whether the text says whose forfeit it is. */
  function claim(text: string, heading = ''): boolean {
    const team = teamNamedIn(text, teams);
    const rest = wordsOf(text).replace(wordsOf(team?.name ?? ''), '');
    if (team) claims.push([WINS.test(`${rest} ${wordsOf(heading)}`) ? opponentOf(team) : team]);
    else if (BOTH.test(rest)) claims.push(teams);
    return team !== undefined || BOTH.test(rest);
  }

  for (const text of scores.forfeits) claim(text);
  for (const { meaning, heading, text } of row.entries) {
    if (
      meaning !== 'Forfeit' ||
      (isNeither(text) && !teams.some(({ name }) => isSameName(name, text)))
    )
      continue;
    isForfeit = true;
    if (claim(text, heading)) continue;
    if (yesOrNo(text) !== 'yes' && !FORFEIT.test(wordsOf(text))) {
      throw new Refused(`Forfeit is ${quoted(text)}. Write ${teams[0].name} or ${teams[1].name}.`);
    }
    const side = sideNamedIn(heading);
    const team = side && teams[side === 'Home' ? 0 : 1];
    if (team) flagged.push(WINS.test(wordsOf(heading)) ? opponentOf(team) : team);
  }
  if (!isForfeit) return [];

  if (flagged.length > 0) claims.push(teams.filter((team) => flagged.includes(team)));
  const [forfeited = winner && [opponentOf(winner)], ...others] = claims;
  if (!forfeited)
    throw new Refused(
      `It is a forfeit, but not whose. Under Forfeit, write ${teams[0].name}, ${teams[1].name} or both.`,
    );
  if (others.some((other) => other.length !== forfeited.length || other[0] !== forfeited[0])) {
    throw new Refused('Its cells disagree on who forfeited.');
  }
  if (winner && forfeited.includes(winner))
    throw new Refused(
      `The score says that ${winner.name} won, but the row also says that it forfeited.`,
    );
  return forfeited;
}
