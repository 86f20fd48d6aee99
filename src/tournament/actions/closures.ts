import { dayIndexOf } from '../days';
import { sheetName } from '../format';
import { dayName, gamesOn, iceDayAt, openDays, withDayChanges, type IceDay } from '../ice-days';
import { statedStart, withoutBreaks } from '../planning/bookings';
import { replan, withOtherDraw } from '../planning/replan';
import { Refused } from '../refused';
import { askWhichWereFinished, isInDoubt, withFinished } from './ask-which';
import { dayOf, publishedDraw, withDraw, type Change, type Situation } from './change';
import { endDay } from './end-play';
import { dayInPlay, drawInPlay } from './ice';
import type { ActionOf } from './schema';

export function closeSheet(situation: Situation, action: ActionOf<'close-sheet'>): Change {
  const { season, time } = situation;
  const { sheet } = action;
  const name = sheetName(situation.content, sheet);
  const day = dayInPlay(situation);
  const closedSheets = closedAfter(situation, sheet, true);
  if (closedSheets.length === day.sheets.length) {
    throw new Refused('That is the last open sheet. Say when play resumes instead.');
  }
  const inDoubt = gamesOn(day, iceDayAt(day.ice, time).index)
    .filter((game) => game.sheet === sheet && game.start <= time && game.status !== 'waiting')
    .slice(-1)
    .filter((game) => isInDoubt(game, time) && (game.needsScore || time < game.end));
  const said = askWhichWereFinished(situation, inDoubt, action, (it) => `play ${it} next`);
  const draw = { ...withFinished(publishedDraw(season), said), closedSheets };
  const stopped = said.unfinished;
  return {
    season: { ...season, draw: replan(draw, day, { time, aim: 'stay', stopped }) },
    what: `Close ${name}`,
    confirm: { heading: `Close ${name}?`, lines: [], yes: 'Close it', isGrave: true },
    pushesGames: true,
  };
}

export function reopenSheet(situation: Situation, { sheet }: ActionOf<'reopen-sheet'>): Change {
  const name = sheetName(situation.content, sheet);
  return {
    season: withDraw(situation.season, { closedSheets: closedAfter(situation, sheet, false) }),
    what: `Reopen ${name}`,
    confirm: { heading: `Reopen ${name}?`, lines: [], yes: 'Reopen it' },
    freesIce: true,
    addsIce: true,
  };
}

function closedAfter(situation: Situation, sheet: number, closing: boolean): number[] {
  const { sheets } = dayOf(situation);
  const name = sheetName(situation.content, sheet);
  const own = sheets.find((one) => one.sheet === sheet);
  if (!own) throw new Refused(`${name} is not in the draw.`);
  if (own.closed === closing)
    throw new Refused(`${name} is already ${closing ? 'closed' : 'open'}.`);
  return sheets.filter((one) => (one === own ? closing : one.closed)).map((one) => one.sheet);
}

/** A day, or the rest of today, is lost. Its games go to the next day, or else to the one before. With no other day, play ends. */
export function closeDay(situation: Situation, action: ActionOf<'close-day'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const { index, name } = dayToChange(situation, action.day, true);
  const others = openDays(day.ice, time).filter((one) => one.index !== index);
  if (others.length === 0) return endDay(situation, action);

  // Games that are on the ice today go on if it is a later day that is called off.
  const isToday = index === iceDayAt(day.ice, time).index;
  const inDoubt = day.games.filter(
    (game) =>
      isInDoubt(game, time) && game.takesIce && (isToday || (game.needsScore && game.end <= time)),
  );
  const said = askWhichWereFinished(situation, inDoubt, action, (them) => `play ${them} later`);
  const draw = withoutBreaks(
    withDayChanges(withFinished(publishedDraw(season), said), index, { isClosed: true }),
    (pause) => pause.start > time && dayIndexOf(statedStart(pause)) === index,
  );
  const hadPlay = gamesOn(day, index).some(
    ({ id, start }) => start <= time && !said.unfinished.includes(id),
  );
  const part = hadPlay ? `the rest of ${name}` : name;
  return {
    season: { ...season, draw: replan(draw, day, { time, aim: 'stay', stopped: said.unfinished }) },
    what: `Call off ${part}`,
    confirm: { heading: `Call off ${part}?`, lines: [], yes: 'Call it off', isGrave: true },
    pushesGames: true,
  };
}

/** The games return to their published days and times, as far as they still can. */
export function reopenDay(situation: Situation, action: ActionOf<'reopen-day'>): Change {
  const { season, time } = situation;
  const now = drawInPlay(situation);
  const { index, name } = dayToChange(situation, action.day, false);
  const { draw, day } = withOtherDraw(
    now,
    withDayChanges(now.draw, index, { isClosed: undefined }),
  );
  return {
    season: { ...season, draw: replan(draw, day, { time, aim: 'go-back' }) },
    what: `Play on ${name} after all`,
    confirm: { heading: `Play on ${name} after all?`, lines: [], yes: `Play on ${name}` },
    pushesGames: true,
    addsIce: true,
  };
}

function dayToChange(
  situation: Situation,
  index: number,
  closing: boolean,
): IceDay & { name: string } {
  const { ice } = dayOf(situation);
  const day = ice[index];
  if (!day) throw new Refused('The tournament has no such day.');
  const name = dayName(situation, ice, index);
  if (index < iceDayAt(ice, situation.time).index) throw new Refused(`${name} has passed.`);
  if (day.isClosed === closing)
    throw new Refused(`${name} is ${closing ? 'already' : 'not'} called off.`);
  return { ...day, name };
}
