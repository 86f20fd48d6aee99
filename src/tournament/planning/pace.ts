import { isSettled, type Game } from '../game';
import { gamesOn, iceDays, withDayChanges, type IceDay } from '../ice-days';
import type { Draw, Pace } from '../season';
import type { DrawInPlay } from './replan';
import { changeoverOn } from './spacing';

/** The least that teams need to clear the ice and start the next game. */
const SHORT_BREAK = 5;
const SHORTER_GAMES = [45, 30, 25, 20, 15, 12, 10];

const RESURFACING = {
  usual: 'The usual resurfacing',
  'until-finals': 'No resurfacing until the finals',
  all: 'No more resurfacing',
};

export function gamesLeftOn(
  { day, time }: Pick<DrawInPlay, 'day' | 'time'>,
  index: number,
): Game[] {
  return gamesOn(day, index).filter((game) => game.start > time && !isSettled(game));
}

/** The pace of a day's games to come. `gameMinutes` is the length of the longest. */
export function paceOn(now: DrawInPlay, iceDay: IceDay): Pace {
  const { index, skippedResurfacings } = iceDay;
  const lengths = gamesLeftOn(now, index).map(({ minutes }) => minutes);
  return {
    gameMinutes: lengths.length > 0 ? Math.max(...lengths) : iceDay.gameMinutes,
    breakMinutes: changeoverOn(iceDay, now.day),
    ...(skippedResurfacings && { skippedResurfacings }),
  };
}

/** For each length of game, longest first, its paces from the mildest. */
export function pacesFrom(present: Pace, { format }: Draw): Pace[][] {
  const { gameMinutes, breakMinutes, skippedResurfacings: skipped } = present;
  const pace = (length: number, pause: number, skip: Pace['skippedResurfacings']): Pace => ({
    gameMinutes: length,
    breakMinutes: pause,
    ...(skip && { skippedResurfacings: skip }),
  });
  const fewer = [skipped ?? 'until-finals', 'all'] as const;
  const skips = [...new Set([skipped, ...(format.resurfacingMinutes > 0 ? fewer : [])])];
  const lengths = [gameMinutes, ...SHORTER_GAMES.filter((minutes) => minutes < gameMinutes)];
  return lengths.map((minutes) => [
    ...(minutes === gameMinutes && breakMinutes > SHORT_BREAK ? [present] : []),
    ...skips.map((skip) => pace(minutes, Math.min(breakMinutes, SHORT_BREAK), skip)),
  ]);
}

/** Gives these days the pace. A day that is already quicker in some way stays so. */
export function withPace(draw: Draw, days: number[], plan: Pace): Draw {
  return iceDays(draw)
    .filter(({ index }) => days.includes(index))
    .reduce((own, day) => {
      const was = day.isShortened ? day : plan;
      const skips = [plan.skippedResurfacings, was.skippedResurfacings];
      const skipped = skips.includes('all') ? 'all' : (skips[0] ?? skips[1]);
      const pace: Pace = {
        gameMinutes: Math.min(plan.gameMinutes, was.gameMinutes),
        breakMinutes: Math.min(plan.breakMinutes, was.breakMinutes),
        ...(skipped && { skippedResurfacings: skipped }),
      };
      return withDayChanges(own, day.index, { pace });
    }, draw);
}

/**
 * What is new in the second pace, such as "25-minute games".
 * @param games The games that get the pace, some of which may be shorter anyway.
 */
export function paceChanges(was: Pace, now: Pace, games: Game[]): string[] {
  const length = games.every(({ minutes }) => minutes >= now.gameMinutes)
    ? `${now.gameMinutes}-minute games`
    : `Games of up to ${now.gameMinutes} minutes`;
  return [
    now.gameMinutes !== was.gameMinutes && length,
    now.breakMinutes !== was.breakMinutes && `${now.breakMinutes}-minute breaks`,
    now.skippedResurfacings !== was.skippedResurfacings &&
      RESURFACING[now.skippedResurfacings ?? 'usual'],
  ].filter((change) => typeof change === 'string');
}
