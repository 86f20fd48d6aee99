import type { Cup, DivisionDay } from '../../tournament/division-day';
import { isSettled, teamsIn, type Game, type Side } from '../../tournament/game';
import { phaseAt } from '../../tournament/game-state';
import { joinWords } from '../../tournament/names';
import type { TeamId } from '../../tournament/pairings';
import { playDays } from './dates';
import type { LiveContext } from './game-notes';
import type { HeadingWords } from './heading';

export const resultsWords: HeadingWords = {
  eyebrow: 'Results',
  heading: 'The latest scores',
};

/** At night: the results of the day that has just been played. */
export function nightResults(live: LiveContext): { heading: string; games: Game[] } | null {
  const { day, date, time } = live;
  const played = playDays(date, day.slots).findLast(({ start }) => start <= time);
  if (!played || phaseAt(day, time).kind !== 'night') return null;
  const games = played.rounds.flatMap((round) => round.games).filter(({ entered }) => entered);
  return games.length > 0 ? { heading: `${played.weekday}’s results`, games } : null;
}

/** The heading over a cup's games. `year` is given once the tournament is over. */
export function bracketWords(division: DivisionDay, cup: Cup, year?: number): HeadingWords {
  const prize = joinWords(division.name, cup.name);
  return {
    eyebrow: year ? `${year} playoffs` : 'Playoffs',
    heading: cup.isBracket
      ? `The ${prize || 'playoff'} bracket`
      : joinWords('The', prize, 'playoff games'),
  };
}

/** A bracket's games stage by stage, with the bronze game before the final. A list's go by time. */
export function gamesOfCup({ isBracket, bracket, bronzeGame, games: byTime }: Cup): Game[] {
  if (!isBracket) return byTime;
  const games = bracket.flatMap((column) => column.games);
  return bronzeGame ? games.toSpliced(-1, 0, bronzeGame) : games;
}

export function isBracketEmpty(cup: Cup): boolean {
  return cup.games.every((game) => teamsIn(game).length === 0);
}

/** How one side of a game is shown: dimmed once it has lost, with a word on how. */
export function sideMarks(game: Game, side: Side): { hasLost: boolean; note: string } {
  const other = side === game.home ? game.away : game.home;
  const notes = [
    side.forfeited && 'forfeit',
    game.shootout && side.won && 'shootout',
    side.team === game.extraFor && 'extra game',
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
  const extra = game.extraFor === team && 'Your extra game counts only for them';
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
