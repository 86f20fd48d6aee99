import { sheetName } from '../format';
import { isSettled } from '../game';
import { gamesThatAre, hasBegun } from '../game-state';
import { dayName, gamesOn, iceDayAt, openDays, withDayChanges, type IceDay } from '../ice-days';
import { replan } from '../planning/replan';
import { Refused } from '../refused';
import { askWhichWereFinished, withFinished } from './ask-which';
import { dayOf, publishedDraw, withDraw, type Change, type Situation } from './change';
import { dayInPlay } from './ice';
import type { ActionOf } from './schema';

export function closeSheet(situation: Situation, action: ActionOf<'close-sheet'>): Change {
  const { season, time } = situation;
  const { sheet } = action;
  const name = sheetName(situation.content, sheet);
  const day = dayInPlay(situation);
  const closedSheets = closedAfter(situation, sheet, true);
  if (closedSheets.length === day.sheets.length) {
    const other = day.ice.length > 1 ? 'Delay the day or call it off' : 'Delay the day';
    throw new Refused(`That is the last open sheet. ${other} instead.`);
  }
  const last = gamesOn(day, iceDayAt(day.ice, time).index)
    .filter((game) => game.sheet === sheet && hasBegun(game, time) && game.start <= time)
    .slice(-1);
  const inDoubt = last.filter((game) => !isSettled(game) && !game.isFinished);
  const said = askWhichWereFinished(situation, inDoubt, action, (it) => `play ${it} next`);
  const draw = { ...withFinished(publishedDraw(season), said), closedSheets };
  const stopped = said.unfinished;
  const isInUse =
    stopped.length > 0 || gamesThatAre('to-come', day, time).some((game) => game.sheet === sheet);
  return {
    season: { ...season, draw: isInUse ? replan(draw, day, { time, stopped }) : draw },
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

/** A day, or the rest of today, is lost. Its games go to the next day, or else to the one before. */
export function closeDay(situation: Situation, action: ActionOf<'close-day'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const { index, name } = dayToChange(situation, action.day, true);
  const last = openDays(day.ice, time).findLast((one) => one.index !== index);
  if (!last) throw new Refused('No other day is left. Delay play, or end it on the standings.');

  const inDoubt = gamesOn(day, index).filter(
    (game) => !isSettled(game) && hasBegun(game, time) && !game.isFinished,
  );
  const said = askWhichWereFinished(situation, inDoubt, action, (them) => `play ${them} later`);
  const draw = withDayChanges(withFinished(publishedDraw(season), said), index, { isClosed: true });
  const request =
    last.index > index
      ? { time, stopped: said.unfinished }
      : { time, days: [last.index], hurry: true, hasNewPace: true };
  const part = day.games.some((game) => hasBegun(game, time) && gamesOn(day, index).includes(game))
    ? `the rest of ${name}`
    : name;
  return {
    season: { ...season, draw: replan(draw, day, request) },
    what: `Call off ${part}`,
    confirm: { heading: `Call off ${part}?`, lines: [], yes: 'Call it off', isGrave: true },
    pushesGames: true,
  };
}

export function reopenDay(situation: Situation, action: ActionOf<'reopen-day'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const { index, name } = dayToChange(situation, action.day, false);
  const opened = withDayChanges(publishedDraw(season), index, { isClosed: undefined });
  const { ice } = dayOf({ ...situation, season: { ...season, draw: opened } });
  // Games that came forward from that day go back to it.
  const back = gamesThatAre('to-come', day, time).flatMap(({ id, start, published }) =>
    iceDayAt(ice, published.start).index === index && iceDayAt(ice, start).index < index ? id : [],
  );
  const fixtures = opened.fixtures.map((fixture) =>
    back.includes(fixture.id) ? { ...fixture, notBefore: fixture.published.start } : fixture,
  );
  const draw = { ...opened, fixtures };
  return {
    season: {
      ...season,
      draw: replan(draw, dayOf({ ...situation, season: { ...season, draw } }), { time }),
    },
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
