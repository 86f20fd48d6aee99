import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { dayName, endOfPlay, gamesOn, openDays, timeWithin, type IceDay } from '../ice-days';
import { countOf } from '../names';
import { replan } from '../planning/replan';
import { askStaff, type Answers, type Question } from '../questions';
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
  for (const [position, today] of days.entries()) {
    const { index, end } = today;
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
    const question = lateOrMorning(
      before,
      late,
      [day, dayOf({ ...before, season: morning })],
      [today, next],
    );
    const choice = askStaff(answers, question);
    if (choice === 'morning') season = morning;
  }
  return season;
}

function lateOrMorning(
  situation: Situation,
  late: Game[],
  [ifLate, ifMorning]: [GameDay, GameDay],
  [today, next]: [IceDay, IceDay],
): Question<'late' | 'morning'> {
  const nameOf = ({ index }: IceDay): string => dayName(situation, ifLate.ice, index);
  const hoursEnd = ({ index, end }: IceDay): string => timeWithin(situation, index, end);
  const playEnds = (plan: GameDay, { index }: IceDay): string =>
    timeWithin(situation, index, endOfPlay(plan, index) ?? 0);
  const games = countOf(late.length, 'game');
  const onlyToday = ifLate.divisions.filter(
    ({ division, name, format }) =>
      name && format.day === today.index + 1 && late.some((game) => game.division === division),
  );
  return {
    heading: `${nameOf(today)} would run until ${playEnds(ifLate, today)}.`,
    lines: [
      `Its hours end at ${hoursEnd(today)}, and ${games} would no longer fit.`,
      `With ${late.length === 1 ? 'that game' : 'those games'} first, ${nameOf(next)} would run until ${playEnds(ifMorning, next)}. Its hours end at ${hoursEnd(next)}.`,
      ...onlyToday.map(({ name }) => `${name} was to play only on ${nameOf(today)}.`),
    ],
    choices: { late: `Play late on ${nameOf(today)}`, morning: `Move ${games} to ${nameOf(next)}` },
  };
}
