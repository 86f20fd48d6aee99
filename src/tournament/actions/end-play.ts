import { dayIndexOf } from '../days';
import type { DivisionId } from '../division';
import { isSettled } from '../game';
import type { DivisionDay } from '../division-day';
import type { GameDay } from '../game-day';
import { isOver } from '../game-state';
import { groupBy } from '../group-by';
import { iceDayAt, withDayChanges } from '../ice-days';
import { joinWords, listOf } from '../names';
import { bookingOf, withBookings, withBreaks } from '../planning/bookings';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import { hasEnded, type Draw, type Season } from '../season';
import { askWhichWereFinished, isInDoubt, withFinished, type FinishedOrNot } from './ask-which';
import { dayOf, publishedDraw, type Change, type Situation } from './change';
import { hasPlayLeft } from './ice';

const divisionList = (divisions: DivisionDay[]): string =>
  listOf(
    divisions.map(({ name }) => name),
    'and',
  );

/** The ice is gone: the games that are left are called off, and the standings decide. */
export function endDay(situation: Situation, answers: Answers): Change {
  const day = dayOf(situation);
  if (!hasPlayLeft(day, situation.time)) throw new Refused('Every game has been played.');
  const only = divisionsOfTodayOnly(situation, answers);
  const ids = only?.map(({ division }) => division);
  const draw = withFinishedSaid(situation, ids, answers);
  const ended = ids ? withDivisionsEnded(draw, ids) : { ...draw, endedAt: situation.time };
  const season = { ...situation.season, draw: ended };

  const subject = only ? divisionList(only) : day.ice.length > 1 ? 'the tournament' : 'the day';
  const what = hasStandings(day) ? `End ${subject} on the standings` : `End ${subject}`;
  const lines = [
    joinWords(
      'Games that were not finished are called off.',
      hasStandings(day) ? 'The best seed that has not lost a playoff game is champion.' : '',
    ),
    ...missingChampions({ ...situation, season }, ids),
    'To play on another date instead, go back, and have the organizer change the date in Settings.',
  ];
  const yes = only ? 'End play' : `End ${subject}`;
  return { season, what, confirm: { heading: `${what}?`, lines, yes, isGrave: true } };
}

export function hasStandings({ divisions }: GameDay): boolean {
  return divisions.some(({ hasTable }) => hasTable);
}

/** Ends play in place of a change whose games do not fit. The games keep the times that they had. */
export function withLostGamesCalledOff(before: Situation, season: Season, answers: Answers): Draw {
  const was = publishedDraw(before.season);
  const draw = withFinishedSaid({ ...before, season }, undefined, answers);
  const { games } = dayOf({ ...before, season });
  const bookings = dayOf(before)
    .games.filter(({ id }) =>
      games.some((game) => game.id === id && game.start > before.time && !isSettled(game)),
    )
    .map(bookingOf);
  // No day stays called off, so that Play on has the same days as before.
  const { resurfacings, dayChanges = {} } = was;
  const ended = { ...draw, resurfacings, dayChanges, endedAt: before.time };
  return withBreaks(
    withBookings(ended, games, bookings),
    was.breaks ?? [],
    was.droppedBreaks ?? [],
  );
}

/** Divisions that were to finish today can end while others still play on a later day. */
function divisionsOfTodayOnly(situation: Situation, answers: Answers): DivisionDay[] | undefined {
  const { games, divisions, ice } = dayOf(situation);
  const open = games.filter((game) => !isSettled(game) && (game.needsScore || !game.isFinished));
  const today = iceDayAt(ice, situation.time).index;
  const later = open.filter(({ start }) => iceDayAt(ice, start).index > today);
  const has = (list: typeof games, { division }: DivisionDay): boolean =>
    list.some((game) => game.division === division);
  const todays = divisions.filter((one) => has(open, one) && !has(later, one));
  if (todays.length === 0 || later.length === 0) return undefined;
  const choice = askStaff(answers, {
    heading: 'Who is done playing?',
    lines: [
      `${divisionList(divisions.filter((one) => has(later, one)))} would play on a later day.`,
    ],
    choices: { today: `Only ${divisionList(todays)}`, all: 'The whole tournament' },
  });
  return choice === 'today' ? todays : undefined;
}

/**
 * Asks about each game that was due and has no score, in these divisions or else in all.
 * @param known What staff have just said of some of them.
 */
export function withFinishedSaid(
  situation: Situation,
  divisions: DivisionId[] | undefined,
  answers: Answers,
  known: FinishedOrNot = { finished: [], unfinished: [] },
): Draw {
  const inDoubt = dayOf(situation).games.filter(
    (game) =>
      (divisions?.includes(game.division) ?? true) &&
      // A score that staff promised earlier can be given up now.
      isInDoubt(
        { ...game, isFinished: game.needsScore ? undefined : game.isFinished },
        situation.time,
      ) &&
      ![...known.finished, ...known.unfinished].includes(game.id),
  );
  const said = askWhichWereFinished(situation, inDoubt, answers, (them) => `call ${them} off`);
  return [known, said].reduce(withFinished, publishedDraw(situation.season));
}

export function withDivisionsEnded(draw: Draw, divisions: DivisionId[]): Draw {
  return { ...draw, endedDivisions: [...new Set([...(draw.endedDivisions ?? []), ...divisions])] };
}

function missingChampions(after: Situation, ids?: DivisionId[]): string[] {
  const { divisions, games } = dayOf(after);
  const reasons = groupBy(
    divisions.filter(
      ({ division, keepsScores }) => keepsScores && (ids?.includes(division) ?? true),
    ),
    ({ division, tossesNeeded, hasTable, champion }) => {
      const own = games.filter((game) => game.division === division && game.needsScore);
      if (!own.every(isSettled)) return 'Champions are named once the missing scores are in';
      if (!own.some(({ entered }) => entered)) return 'No game has a result, so nobody is champion';
      if (!hasTable && !champion)
        return 'No team went further than all others, so nobody is champion';
      return tossesNeeded.length > 0 ? 'Teams are tied, so a coin toss comes next' : '';
    },
  );
  return [...reasons].flatMap(([reason, own]) =>
    reason ? `${reason}${divisionList(own) && `: ${divisionList(own)}`}.` : [],
  );
}

/** Takes back the last ending: the whole tournament's, or else that of single divisions. */
export function resumeDay(situation: Situation): Change {
  const { season, time } = situation;
  const day = dayOf(situation);
  const ended = publishedDraw(season);
  if (!day.divisions.some(({ division }) => hasEnded(ended, division)))
    throw new Refused('Play has not been ended.');
  if (isOver(day, time))
    throw new Refused('The last day is over. If a game was played after all, enter its score.');
  const { endedAt, ...goingOn } = ended;
  const { endedDivisions: _lifted, ...allGoingOn } = goingOn;
  const draw = endedAt === undefined ? allGoingOn : goingOn;
  // With every day that is left called off, playing on can only mean today after all.
  const today = dayIndexOf(time);
  const hasNoDay = day.ice[today] && day.ice.slice(today).every(({ isClosed }) => isClosed);
  return {
    season: {
      ...season,
      draw: hasNoDay ? withDayChanges(draw, today, { isClosed: undefined }) : draw,
    },
    what: 'Play on',
    confirm: { heading: 'Play the games that were called off?', lines: [], yes: 'Play on' },
  };
}
