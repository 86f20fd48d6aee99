import type { DivisionId } from '../division';
import type { Game, Side } from '../game';
import { joinWords } from '../names';
import { placeholderName, type GameId, type IceTime, type Stage } from '../pairings';
import type { NamedBreak } from '../season';

/** A game as the organizer states it, in a row of a file or in the desk's form. */
export interface GameEntry extends IceTime {
  /** The game that this entry stands for. A file gives none, so its games are recognized instead. */
  id?: GameId;
  stage: Stage;
  /** Unset, the division follows from the teams. */
  division?: DivisionId;
  /** A playoff game's label with its cup, an exhibition's name, or "Pool A". It may be empty. */
  label: string;
  /** A team's name, "Seed 3", "2nd Pool B", "Winner SF1", or any text in an exhibition. */
  home: string;
  away: string;
  minutes: number;
  /** The name of the only team whose table has this game. Empty for both, and unset for no change. */
  countsOnlyFor?: string;
}

export type BreakEntry = Pick<NamedBreak, 'name' | 'start' | 'minutes' | 'sheet'>;

export interface Entries {
  games: GameEntry[];
  breaks: BreakEntry[];
}

/** For each entry that cannot be played, a sentence that says why. */
export type Problems = Map<GameEntry | BreakEntry, string>;

/** The entry that would give this game again. */
export function entryOf(game: Game, games: Game[]): GameEntry {
  const { id, stage, division, start, minutes, sheet } = game;
  const [home, away] = [sideText(game.home, game, games), sideText(game.away, game, games)];
  const label = fullLabel(game);
  return {
    id,
    stage,
    division,
    label,
    home,
    away,
    start,
    minutes,
    sheet,
    countsOnlyFor: onlyCountedTeam(game),
  };
}

/** The name of the only team for which the game counts. Empty if it counts for both. */
export function onlyCountedTeam({ extraFor, home, away }: Game): string {
  return extraFor ? (home.team === extraFor ? away : home).name : '';
}

/** "SF1", or "Otter Cup SF1" in a division with cups. */
export function fullLabel({ cupName, label }: Pick<Game, 'cupName' | 'label'>): string {
  return joinWords(cupName, label);
}

/** What the schedule names for a side: "Seed 1" stays "Seed 1" after a team has won that seed. */
export function sideText({ entrant, name }: Side, game: Game, games: Game[]): string {
  if ('team' in entrant) return name;
  if (!('winnerOf' in entrant || 'loserOf' in entrant)) return placeholderName(entrant, []);
  const [verb, id] =
    'winnerOf' in entrant ? ['Winner', entrant.winnerOf] : ['Loser', entrant.loserOf];
  const feeder = games.find((other) => other.id === id);
  if (!feeder) return name;
  return `${verb} ${feeder.cup === game.cup ? feeder.label : fullLabel(feeder)}`;
}
