import type { DivisionId } from '../../tournament/division';
import type { DivisionDay } from '../../tournament/division-day';
import { isSettled, teamsIn, type Game, type Side } from '../../tournament/game';
import { divisionNames, type TeamId } from '../../tournament/pairings';
import type { HeadingWords } from './heading';

export const resultsWords: HeadingWords = {
  eyebrow: 'Results',
  heading: 'The latest final scores',
};

/** With the year once the day is over. */
export function bracketWords(division: DivisionId, year?: number): HeadingWords {
  return {
    eyebrow: year ? `${year} playoffs` : 'Playoffs',
    heading: `The ${divisionNames[division]} bracket`,
  };
}

export function isBracketEmpty({ bracket }: DivisionDay): boolean {
  return bracket.every(({ games }) => games.every((game) => teamsIn(game).length === 0));
}

/** How one side of a game is shown: dimmed once it has lost, with a word on how. */
export function sideMarks(game: Game, side: Side): { hasLost: boolean; note: string } {
  const other = side === game.home ? game.away : game.home;
  const notes = [
    side.forfeited && 'forfeit',
    game.shootout && side.won && 'shootout',
    side.team === game.extraFor && '4th game',
  ];
  return {
    hasLost: isSettled(game) && (other.won || side.forfeited),
    note: notes.filter(Boolean).join(', '),
  };
}

export function sidesOf({ home, away }: Game, team: TeamId): [own: Side, other: Side] {
  return home.team === team ? [home, away] : [away, home];
}

/** "Won 3–2 in a shootout", from one team's side. Empty before a game that counts. */
export function verdict(game: Game, team: TeamId): string {
  const extra = game.extraFor === team && 'Your 4th game counts only for them';
  return [outcome(game, team), extra].filter(Boolean).join(' · ');
}

function outcome(game: Game, team: TeamId): string {
  const [own, other] = sidesOf(game, team);
  if (own.goals === null) return '';
  if (own.forfeited && other.forfeited) return 'Both teams forfeited';
  const word = own.won ? 'Won' : other.won ? 'Lost' : 'Tied';
  const how = game.status === 'forfeit' ? ' by forfeit' : game.shootout ? ' in a shootout' : '';
  return `${word} ${own.goals}–${other.goals}${how}`;
}
