import { isSettled } from '../game';
import type { GameDay } from '../game-day';
import { dayName, endOfPlay, gamesOn, openDays, timeWithin } from '../ice-days';
import { countOf } from '../names';
import { replan } from '../planning/replan';
import { askStaff, type Answers } from '../questions';
import type { Season } from '../season';
import { dayOf, publishedDraw, type Situation } from './change';

/**
 * Where games would newly run past a day's hours, staff choose between playing late and the next
 * morning. That may fill the next day, so the days are taken in order. The last can only run late.
 */
export function withinHours(before: Situation, proposed: Season, answers: Answers): Season {
  const { time } = before;
  const days = openDays(dayOf({ ...before, season: proposed }).ice, time);
  let season = proposed;
  for (const [position, { index, end }] of days.entries()) {
    const [next, ...rest] = days.slice(position + 1);
    const day = dayOf({ ...before, season });
    // Staff have already agreed to any late games that were there before.
    const agreed = Math.max(end, endOfPlay(dayOf(before), index) ?? 0);
    const late = gamesOn(day, index).filter(
      (game) => game.end > agreed && game.start >= time && !isSettled(game),
    );
    if (!next || late.length === 0) continue;

    const draw = replan(publishedDraw(season), day, {
      time,
      stopped: late.map(({ id }) => id),
      days: [next, ...rest].map((one) => one.index),
    });
    const morning = { ...season, draw };
    const [today, tomorrow] = [index, next.index].map((one) => dayName(before, day.ice, one));
    const endOf = (plan: GameDay, one: number): string =>
      timeWithin(before, one, endOfPlay(plan, one) ?? 0);
    const games = countOf(late.length, 'game');
    const ownDays = day.divisions.filter(
      ({ division, name }) =>
        name &&
        draw.formats[division]?.day === index + 1 &&
        late.some((game) => game.division === division),
    );
    const choice = askStaff(answers, {
      heading: `${today} would run until ${endOf(day, index)}.`,
      lines: [
        `Its hours end at ${timeWithin(before, index, end)}, and ${games} would end after ${timeWithin(before, index, agreed)}.`,
        `If ${late.length === 1 ? 'it is' : 'they are'} played first on ${tomorrow}, that day ends at ${endOf(dayOf({ ...before, season: morning }), next.index)}. Its hours end at ${timeWithin(before, next.index, next.end)}.`,
        ...ownDays.map(({ name }) => `${name} was to play only on ${today}.`),
      ],
      choices: { late: `Play late on ${today}`, morning: `Move ${games} to ${tomorrow}` },
    });
    if (choice === 'morning') season = morning;
  }
  return season;
}
