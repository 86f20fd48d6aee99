import type { DivisionId } from '../division';
import type { Game, Side } from '../game';
import { nameKey } from '../names';
import { isPlayoff, type GameId, type Stage } from '../pairings';
import { fullLabel, sideText, type GameEntry } from './entries';
import { labelKey } from './placeholders';

/** What a game is recognized by. Each side may go by its team's name or by its placeholder. */
interface Traits {
  id?: GameId;
  stage: Stage;
  /** The division of a playoff game, and null for any other game. */
  playoffsOf: DivisionId | null;
  label: string;
  /** Unset where the start says nothing of which game this is. */
  start?: number;
  sheet: number;
  sides: string[][];
}

type Likeness = (entry: Traits, game: Traits) => boolean;

const sameSides: Likeness = ({ sides: [home = [], away = []] }, { sides: [a = [], b = []] }) => {
  const is = (texts: string[], known: string[]): boolean =>
    texts.some((one) => known.includes(one));
  return (is(home, a) && is(away, b)) || (is(home, b) && is(away, a));
};
const sameLabel: Likeness = (entry, game) =>
  entry.playoffsOf !== null && entry.label !== '' && entry.label === game.label;
const sameTime: Likeness = (entry, game) => entry.start === game.start;
const sameSheet: Likeness = (entry, game) => entry.sheet === game.sheet;
const sameStage: Likeness = (entry, game) => entry.stage === game.stage;
const isRematch: Likeness = (entry, game) =>
  entry.playoffsOf === game.playoffsOf && sameStage(entry, game) && sameSides(entry, game);

/** Surest first. Where two teams meet more than once, the rest are paired in the order of play. */
const likenesses: Likeness[][] = [
  [sameLabel, sameTime, sameSheet, sameSides],
  [sameLabel, sameSides],
  [sameTime, sameSheet, sameStage, sameSides],
  [sameTime, sameStage, sameSides],
  [sameStage, sameSides],
  [sameLabel],
  [sameSides],
];

/**
 * The published game that each entry stands for, so that it keeps its score and calendar entries.
 * @param entries Each with its division, in the order of play.
 */
export function matchGames(
  entries: Map<GameEntry, DivisionId>,
  games: Game[],
): Map<GameEntry, Game> {
  const matches = new Map<GameEntry, Game>();
  const open = new Map(
    [...entries].map(([entry, division]) => [
      entry,
      traitsOf({ ...entry, division }, entry.label, [[entry.home], [entry.away]]),
    ]),
  );
  const unclaimed = new Map(
    games.map((game) => {
      const sides = [game.home, game.away].map((side) => textsOf(side, game, games));
      return [game, traitsOf(game, fullLabel(game), sides)];
    }),
  );
  for (const game of shiftedMeetings([...open.values()], unclaimed)) delete game.start;
  const pair = (isSame: Likeness): void => {
    for (const [entry, traits] of open) {
      for (const [game, known] of unclaimed) {
        if (!isSame(traits, known)) continue;
        matches.set(entry, game);
        open.delete(entry);
        unclaimed.delete(game);
        break;
      }
    }
  };
  pair((entry, game) => entry.id === game.id);
  for (const tests of likenesses) {
    pair(
      (entry, game) =>
        entry.playoffsOf === game.playoffsOf && tests.every((test) => test(entry, game)),
    );
  }
  return matches;
}

/**
 * The games of two teams that meet more than once, where one of their starts is gone but no game is.
 * These go by their order: after a delay, the first meeting may have the start that the second had.
 */
function shiftedMeetings(entries: Traits[], games: Map<Game, Traits>): Traits[] {
  const shifted = [...games.values()].flatMap((game) => {
    if (entries.some((entry) => sameTime(entry, game) && isRematch(entry, game))) return [];
    const meetings = [...games].filter(([, other]) => isRematch(other, game));
    const isPlayedInOrder = meetings.every(
      ([{ entered }], index) => entered || !meetings[index + 1]?.[0].entered,
    );
    const areAllKept = entries.filter((entry) => isRematch(entry, game)).length >= meetings.length;
    return isPlayedInOrder && areAllKept ? meetings : [];
  });
  return shifted.map(([, traits]) => traits);
}

/** The side of a published game that a text names. An export names a seed by the team that won it. */
export function sideCalled(text: string, game: Game, games: Game[], first: Side): Side | undefined {
  return [first, game.home, game.away].find((side) =>
    textsOf(side, game, games).map(nameKey).includes(nameKey(text)),
  );
}

function textsOf(side: Side, game: Game, games: Game[]): string[] {
  return [side.name, sideText(side, game, games)];
}

function traitsOf(
  game: Pick<Traits, 'id' | 'stage' | 'start' | 'sheet'> & { division: DivisionId },
  label: string,
  sides: string[][],
): Traits {
  const { id, stage, start, sheet, division } = game;
  return {
    id,
    stage,
    start,
    sheet,
    playoffsOf: isPlayoff(game) ? division : null,
    label: labelKey(label),
    sides: sides.map((texts) => texts.map(nameKey)),
  };
}
