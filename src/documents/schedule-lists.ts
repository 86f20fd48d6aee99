import { playDays } from '../shared/wording/dates';
import { gameTitle } from '../shared/wording/games';
import { pausesAround, scheduleParts } from '../shared/wording/schedule';
import type { IsoDate } from '../tournament/format';
import type { ListedGame, Pause, Round, Slot } from '../tournament/timetable';

// The schedule as the site and the printout list it. Both are read from top to bottom.

export interface ListedRound<Game = ListedGame> extends Round<Game> {
  /** The pauses to list above and below the round. */
  before: Pause[];
  after: Pause[];
}

export interface ScheduleList<Game = ListedGame> {
  header: string;
  /** Empty if all games are on one day. */
  weekday: string;
  rounds: ListedRound<Game>[];
}

/**
 * Each day's preliminary games and then its playoffs. A day on which some division is still in its
 * preliminaries after another's playoffs have begun is one list, so that time never runs backward.
 */
export function scheduleLists<Game extends ListedGame>(
  slots: Slot<Game>[],
  date: IsoDate,
): ScheduleList<Game>[] {
  const parts = scheduleParts(slots, date);
  return playDays(date, slots).flatMap((day) => {
    const own = parts.filter(({ rounds }) =>
      day.rounds.some(({ start }) => start === rounds[0]?.start),
    );
    const starts = own.flatMap(({ rounds }) => rounds.map(({ start }) => start));
    const isInOrder = starts.every((start, at) => start >= (starts[at - 1] ?? start));
    const weekday = own[0]?.weekday ?? '';
    const header = [weekday, 'Games and Playoffs'].filter(Boolean).join(' - ');
    const lists = isInOrder ? own : [{ header, weekday, rounds: day.rounds }];
    // A round that has both kinds of game is in two lists, and its pauses go around both halves.
    const all = lists.flatMap(({ rounds }) => rounds);
    const listed = (round: Round<Game>): ListedRound<Game> => {
      const { before, after } = pausesAround(slots, round);
      const halves = all.filter(({ start }) => start === round.start);
      return {
        ...round,
        before: round === halves[0] ? before : [],
        after: round === halves.at(-1) ? after : [],
      };
    };
    return lists.map((list) => ({ ...list, rounds: list.rounds.map(listed) }));
  });
}

/** A game's title. It is empty where it would only be the number of a round that nobody counts. */
export function listedTitle(game: ListedGame, hasRounds: boolean): string {
  const title = gameTitle(game);
  return hasRounds || title !== `Round ${game.round}` ? title : '';
}

/** The parts that are not empty, as one line. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
