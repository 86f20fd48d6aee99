import { isSettled, type Game, type Side } from '../../tournament/game';
import type { DivisionDay } from '../../tournament/game-day';
import type { TeamDay } from '../../tournament/game-state';
import { countOf } from '../../tournament/names';
import { divisionNames, type TeamId } from '../../tournament/pairings';
import { tieBreakNames } from '../../tournament/ranking';
import type { Standing } from '../../tournament/standings';
import type { Division } from '../../tournament/format';
import type { HeadingWords } from './heading';

export const CHAMPIONS = 'Champions';
export const PLAYOFF_CUT = 'Playoff cut';

export function championsTitle(division: Division): string {
  return `${divisionNames[division]} champions`;
}

export function bracketWords(division: Division): HeadingWords {
  return { eyebrow: 'Playoffs', heading: `The ${divisionNames[division]} bracket` };
}

export function standingsWords(shown: DivisionDay[]): HeadingWords {
  const areFinal = shown.every(({ complete }) => complete);
  return {
    eyebrow: 'Standings',
    heading: areFinal ? 'Who made the playoffs' : 'The playoff race, as it stands',
  };
}

/** "Tomcat Pool A", or just "Tugboat" for a division of one pool. */
export function poolTitle({ division, pools }: DivisionDay, pool: string): string {
  return pools.length > 1 ? `${divisionNames[division]} Pool ${pool}` : divisionNames[division];
}

export function standingFigures(row: Standing): { record: string; difference: string } {
  const { wins, losses, ties, goalDifference } = row;
  return {
    record: `${wins}-${losses}-${ties}`,
    difference: `${goalDifference > 0 ? '+' : ''}${goalDifference}`,
  };
}

/** Ties between pools are explained only once the seeds are final; until then most rows have one. */
export function standingNote(row: Standing, complete: boolean): string {
  const { withdrawn, awaitsToss, tieBreak, seedTieBreak } = row;
  if (withdrawn) return 'Withdrawn';
  if (awaitsToss) return 'Level: a coin toss decides';
  const reasons = [
    tieBreak && `Tiebreak: ${tieBreakNames[tieBreak].toLowerCase()}`,
    complete && seedTieBreak && `Seeding: ${tieBreakNames[seedTieBreak].toLowerCase()}`,
  ];
  return reasons.filter(Boolean).join(' · ');
}

export function placeText({ division, pool, standing }: TeamDay): string {
  const points = countOf(standing.points, 'point');
  return `Number ${standing.place} in ${divisionNames[division]} Pool ${pool}, with ${points}`;
}

/** How one side of a game is shown: dimmed once it has lost, with a word on how. */
export function sideMarks(game: Game, side: Side): { hasLost: boolean; note: string } {
  const other = side === game.home ? game.away : game.home;
  return {
    hasLost: isSettled(game) && (other.won || side.forfeited),
    note: side.forfeited ? 'forfeit' : game.shootout && side.won ? 'shootout' : '',
  };
}

export function sidesOf({ home, away }: Game, team: TeamId): [own: Side, other: Side] {
  return home.team === team ? [home, away] : [away, home];
}

/** "Won 3–2 in a shootout", from one team's side. Empty before the game. */
export function verdict(game: Game, team: TeamId): string {
  const [own, other] = sidesOf(game, team);
  const extra = game.extraFor === team ? ' (counts only for them)' : '';
  if (own.goals === null) return extra;
  const word = own.won ? 'Won' : other.won || own.forfeited ? 'Lost' : 'Tied';
  const how = game.status === 'forfeit' ? ' by forfeit' : game.shootout ? ' in a shootout' : '';
  return `${word} ${own.goals}–${other.goals}${how}${extra}`;
}
