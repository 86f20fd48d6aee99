import type { TournamentTime } from './format';
import type { Fixture, GameId } from './pairings';
import type { Draw, NamedBreak } from './season';

// Times count from the first day's midnight. When the first day moves, what already happened keeps
// its real date by moving the other way: after two weeks, a played game starts 14 days below 0.

/** Whether staff have delayed play, shortened it, or closed a sheet or a day. */
export function hasWeatherChanges({ dayChanges = {}, closedSheets, fixtures }: Draw): boolean {
  const hasChangedDay = Object.values(dayChanges).some((day) => Object.values(day).some(Boolean));
  return hasChangedDay || closedSheets.length > 0 || fixtures.some(({ delay }) => delay);
}

/** Adds minutes to the times of the played games, and of the breaks and resurfacings among them. */
export function withPlayShifted(draw: Draw, played: Set<GameId>, minutes: number): Draw {
  const starts = draw.fixtures.flatMap(({ id, start }) => (played.has(id) ? start : []));
  const lastStart = Math.max(...starts);
  const latestLeaving = lastStart + minutes < 0 ? -1 : Infinity;
  const shifted = (time: TournamentTime): TournamentTime =>
    time <= lastStart ? time + minutes : time;
  const shiftedGame = (game: Fixture): Fixture => {
    if (!played.has(game.id)) return game;
    const { delay: _delay, start, published, notBefore, ...rest } = game;
    return {
      ...rest,
      start: start + minutes,
      published: { ...published, start: published.start + minutes },
      notBefore: notBefore + minutes,
    };
  };
  const shiftedBreak = (pause: NamedBreak): NamedBreak => {
    if (shifted(pause.start) === pause.start) return pause;
    const { delay: _delay, start, movedFrom, ...rest } = pause;
    return {
      ...rest,
      start: start + minutes,
      ...(movedFrom !== undefined && { movedFrom: movedFrom + minutes }),
    };
  };
  return {
    ...withGames(draw, shiftedGame),
    resurfacings: draw.resurfacings.map(shifted),
    // A team that left before the postponement has left before all games on the new date.
    withdrawals: draw.withdrawals.map((gone) =>
      gone.at !== undefined && (minutes < 0 || gone.at < 0)
        ? { ...gone, at: Math.min(gone.at + minutes, latestLeaving) }
        : gone,
    ),
    ...(draw.breaks && { breaks: draw.breaks.map(shiftedBreak) }),
  };
}

/** The draw with no delay or closure, and its games where they were published. It may have clashes. */
export function atPublishedTimes(draw: Draw): Draw {
  const asPublished = (game: Fixture): Fixture => {
    if (game.start < 0) return game;
    const { delay: _delay, fullMinutes = game.minutes, ...rest } = game;
    return { ...rest, ...game.published, minutes: fullMinutes, notBefore: game.published.start };
  };
  const { dayChanges: _changes, droppedBreaks = [], ...rest } = withGames(draw, asPublished);
  const breaks = [...(draw.breaks ?? []), ...droppedBreaks].map((pause) => {
    const { delay: _delay, movedFrom = pause.start, ...own } = pause;
    return pause.start < 0 ? pause : { ...own, start: movedFrom };
  });
  // A resurfacing stays behind the game that it followed.
  const resurfacings = draw.resurfacings.flatMap((time) => {
    const followed = draw.fixtures.find((game) => endOf(game) === time);
    return followed ? endOf(asPublished(followed)) : [];
  });
  return { ...rest, closedSheets: [], resurfacings, ...(breaks.length > 0 && { breaks }) };
}

/** The draw with every sheet and day open, and its games' present times as the published ones. */
export function republished(draw: Draw): Draw {
  const asItStands = ({ delay: _delay, ...game }: Fixture): Fixture => ({
    ...game,
    published: { start: game.start, sheet: game.sheet },
    notBefore: game.start,
  });
  const paces = Object.entries(draw.dayChanges ?? {}).flatMap(([index, { pace }]) =>
    pace ? [[index, { pace }] as const] : [],
  );
  const breaks = draw.breaks?.map(({ delay: _delay, movedFrom: _start, ...pause }) => pause);
  return {
    ...withGames(draw, asItStands),
    closedSheets: [],
    dayChanges: Object.fromEntries(paces),
    ...(breaks && { breaks }),
  };
}

function withGames(draw: Draw, change: (game: Fixture) => Fixture): Draw {
  return {
    ...draw,
    fixtures: draw.fixtures.map(change),
    ...(draw.fullBrackets && { fullBrackets: draw.fullBrackets.map(change) }),
  };
}

function endOf({ start, minutes }: Fixture): TournamentTime {
  return start + minutes;
}
