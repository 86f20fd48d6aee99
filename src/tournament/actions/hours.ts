import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import { dayName, endOfPlay, gamesOn, iceDayAt, midnightAfter } from '../ice-days';
import { openDays, timeWithin, type IceDay } from '../ice-days';
import { countOf } from '../names';
import { withoutBreaks } from '../planning/bookings';
import { finishPlans, withShorterPlan } from '../planning/finish-plans';
import { gamesLeftOn } from '../planning/pace';
import { listOfChanges } from '../planning/plan-changes';
import { replan, withOtherDraw, type DrawInPlay } from '../planning/replan';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import type { Draw, Season } from '../season';
import { dayOf, publishedDraw, type Situation } from './change';
import { hasStandings, withLostGamesCalledOff } from './end-play';

/** One way to deal with a day that has too many games. */
interface Way {
  answer: string;
  button: string;
  line: string;
  /** Said again in the last question, and in the receipt. */
  note?: string;
  draw: () => Draw;
}

/** More plans would give the question too many buttons for a small screen. */
const MOST_PLANS = 2;

/**
 * Where games would newly run past a day's hours, or past midnight, staff choose what to do. That
 * may fill the next day, so the days are taken in order.
 */
export function withinHours(
  before: Situation,
  proposed: Season,
  answers: Answers,
): { season: Season; notes: string[] } {
  const { time, divisions } = before;
  let season = proposed;
  const notes: string[] = [];
  for (const today of openDays(dayOf({ ...before, season }).ice, time)) {
    const day = dayOf({ ...before, season });
    // Staff have already agreed to any late games that were there before.
    const agreed = Math.max(today.end, endOfPlay(dayOf(before), today.index) ?? 0);
    const late = gamesOn(day, today.index).filter(
      (game) => game.end > agreed && game.start >= time && !isSettled(game),
    );
    if (late.length === 0) continue;

    const now = { teams: season.teams, divisions, draw: publishedDraw(season), day, time };
    const way = askWhichWay(before, now, { season, today, late, agreed }, answers);
    season = { ...season, draw: way.draw() };
    if (way.note) notes.push(way.note);
  }
  return { season, notes };
}

interface Overrun {
  season: Season;
  today: IceDay;
  /** The games that would end after `agreed`. */
  late: Game[];
  agreed: TournamentTime;
}

function askWhichWay(before: Situation, now: DrawInPlay, over: Overrun, answers: Answers): Way {
  const { today, late, agreed } = over;
  const { day, time } = now;
  const name = dayName(before, day.ice, today.index);
  const at = (moment: TournamentTime): string => timeWithin(before, today.index, moment);
  const end = endOfPlay(day, today.index) ?? 0;
  const midnight = Math.max(midnightAfter(today), agreed);
  const [next, ...rest] = openDays(day.ice, time).filter(({ index }) => index > today.index);

  const ways: Way[] = [];
  if (end <= midnight) {
    const hoursEnd = `Its hours end at ${at(today.end)}, and ${countOf(late.length, 'game')} would no longer fit.`;
    ways.push({ answer: 'late', button: 'Play late', line: hoursEnd, draw: () => now.draw });
  }
  if (next) ways.push(nextMorning(before, now, over, [next, ...rest]));

  let plans = finishPlans(now, today.end);
  if (plans.length === 0 && end > midnight && today.end < midnight)
    plans = finishPlans(now, midnightAfter(today));
  for (const [index, { plan, end: planned, loss, changes }] of plans
    .slice(0, MOST_PLANS)
    .entries()) {
    ways.push({
      answer: `plan-${index + 1}`,
      button: `Plan ${index + 1}: end at ${at(planned)}`,
      line: `Plan ${index + 1}: ${loss ? `${loss}, with ` : ''}${listOfChanges(changes)}.`,
      note: `Play is shortened: ${listOfChanges(changes)}.`,
      draw: () => withShorterPlan(now, plan).draw,
    });
  }
  if (!next && time >= 0) ways.push(onTheStandings(before, over, answers));

  const heading =
    end > midnight
      ? `The games would not be over by midnight${day.ice.length > 1 ? ` on ${name}` : ''}.`
      : `${name} would run until ${at(end)}.`;
  const choices = Object.fromEntries(ways.map(({ answer, button }) => [answer, button]));
  const lines = ways.map(({ line }) => line);
  const chosen = ways.length > 0 && askStaff(answers, { heading, lines, choices });
  const way = ways.find(({ answer }) => answer === chosen);
  if (!way) throw new Refused(`${heading} Shorten the games first, or make a new schedule.`);
  return way;
}

function nextMorning(
  before: Situation,
  now: DrawInPlay,
  { today, late }: Overrun,
  days: [IceDay, ...IceDay[]],
): Way {
  const { day, time } = now;
  const [next] = days;
  const first = Math.min(...late.map(({ start }) => start));
  const shorter = withoutBreaks(
    now.draw,
    ({ start }) => start > first && iceDayAt(day.ice, start).index === today.index,
  );
  const draw = replan(shorter, day, {
    time,
    aim: 'stay',
    stopped: late.map(({ id }) => id),
    days: days.map(({ index }) => index),
  });
  const name = dayName(before, day.ice, next.index);
  const at = (moment: TournamentTime): string => timeWithin(before, next.index, moment);
  const end = endOfPlay(withOtherDraw(now, draw).day, next.index) ?? 0;
  const onlyToday = day.divisions.filter(
    ({ division, name: own, format }) =>
      own && format.day === today.index + 1 && late.some((game) => game.division === division),
  );
  const until = end > midnightAfter(next) ? 'not be over by midnight' : `run until ${at(end)}`;
  const line = [
    `If ${late.length === 1 ? 'that game opens' : 'those games open'} ${name}, it would ${until}. Its hours end at ${at(next.end)}.`,
    ...onlyToday.map(
      (own) => `${own.name} was to play only on ${dayName(before, day.ice, today.index)}.`,
    ),
  ].join(' ');
  const button = `Move ${countOf(late.length, 'game')} to ${name}`;
  return { answer: 'morning', button, line, draw: () => draw };
}

function onTheStandings(before: Situation, { season, today }: Overrun, answers: Answers): Way {
  const day = dayOf(before);
  const hasGamesToday = gamesLeftOn({ day, time: before.time }, today.index).length > 0;
  const wasLastDay = iceDayAt(day.ice, day.end - 1).index === today.index;
  const later =
    hasGamesToday && !wasLastDay
      ? ` To play ${dayName(before, day.ice, today.index)}’s own games first, go back, and do this after the last one.`
      : '';
  const isRanked = hasStandings(day);
  return {
    answer: 'standings',
    button: isRanked ? 'Decide on the standings' : 'Call off the rest',
    line: `If ${isRanked ? 'the standings decide' : 'play ends now'}, every game that is left is called off.${later}`,
    note: isRanked ? 'Play ends, and the standings decide.' : 'Play ends.',
    draw: () => withLostGamesCalledOff(before, season, answers),
  };
}
