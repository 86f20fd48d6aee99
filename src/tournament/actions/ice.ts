import { formatTime } from '../calendar';
import { sheetName } from '../format';
import { isSettled, nameOf, type Game } from '../game';
import type { GameDay } from '../game-day';
import { gamesThatAre, isOver } from '../game-state';
import { countOf } from '../names';
import type { Fixture } from '../pairings';
import { withBookings } from '../planning/bookings';
import { delayOptions, usualDelayOption, withDelay } from '../planning/delays';
import { withPace } from '../planning/finish-plans';
import { bookingsFor, illegalMoves } from '../planning/moves';
import { replan } from '../planning/replan';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import { dayOf, publishedDraw, withDraw, type Change, type Situation } from './change';
import type { ActionOf } from './schema';

export function delay(situation: Situation, { minutes, fromRound }: ActionOf<'delay'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const options = delayOptions(day, time);
  const option =
    fromRound === undefined
      ? usualDelayOption(options)
      : options.find(({ round }) => round.number === fromRound);
  if (!option)
    throw new Refused(
      fromRound ? `Round ${fromRound} cannot be delayed.` : 'No round is left to delay.',
    );
  const { round, least, most } = option;
  if (minutes < least)
    throw new Refused(
      `Round ${round.number} cannot start before ${formatTime(round.start + least)}.`,
    );
  if (minutes > most) throw new Refused('That would take the day past midnight.');

  const by = countOf(Math.abs(minutes), 'minute');
  const what = minutes < 0 ? `Take ${by} off the delay` : `Delay the day by ${by}`;
  const draw = withDelay(publishedDraw(season), day, round, minutes, time);
  return {
    season: minutes === 0 ? season : { ...season, draw },
    what: `${what}, from round ${round.number}`,
  };
}

export function closeSheet(situation: Situation, action: ActionOf<'close-sheet'>): Change {
  const { season, time } = situation;
  const { sheet } = action;
  const name = sheetName(situation.content, sheet);
  const day = dayInPlay(situation);
  const closedSheets = closedAfter(situation, sheet, true);
  if (closedSheets.length === day.sheets.length) {
    throw new Refused('That is the last open sheet. Delay the day instead.');
  }
  const last = day.games.findLast(
    (game) => game.takesIce && game.sheet === sheet && game.start <= time,
  );
  const stopped =
    last && !isSettled(last) && !last.isFinished && wasStopped(last, name, action) ? [last.id] : [];
  const isFinished = ({ id }: Fixture): boolean =>
    id === last?.id && stopped.length === 0 && time < last.end;
  const fixtures = publishedDraw(season).fixtures.map((game): Fixture =>
    isFinished(game) ? { ...game, isFinished: true } : game,
  );
  const draw = { ...publishedDraw(season), fixtures, closedSheets };
  const isInUse =
    stopped.length > 0 || gamesThatAre('to-come', day, time).some((game) => game.sheet === sheet);
  return {
    season: { ...season, draw: isInUse ? replan(draw, day.games, { time, stopped }).draw : draw },
    what: `Close ${name}`,
    confirm: { heading: `Close ${name}?`, lines: [], yes: 'Close it', isGrave: true },
  };
}

/** The clock cannot tell a game that was broken off from one whose score is on its way. */
function wasStopped(game: Game, sheet: string, answers: Answers): boolean {
  const choice = askStaff(answers, {
    heading: `Was ${nameOf(game)} finished?`,
    lines: [`It was due on ${sheet} at ${formatTime(game.start)}, and has no score yet.`],
    choices: { stopped: 'No, play it next', finished: 'Yes, its score is to come' },
  });
  return choice === 'stopped';
}

export function reopenSheet(situation: Situation, { sheet }: ActionOf<'reopen-sheet'>): Change {
  const name = sheetName(situation.content, sheet);
  return {
    season: withDraw(situation.season, {
      closedSheets: closedAfter(situation, sheet, false),
    }),
    what: `Reopen ${name}`,
    confirm: { heading: `Reopen ${name}?`, lines: [], yes: 'Reopen it' },
    freesIce: true,
  };
}

export function moveGames(
  situation: Situation,
  { moves }: Pick<ActionOf<'move-games'>, 'moves'>,
): Change {
  const { season, content, time } = situation;
  const day = dayOf(situation);
  const [illegal] = illegalMoves(moves, day, time, content);
  if (illegal) throw new Refused(illegal.reason);
  const names = day.games.filter(({ id }) => moves.some(({ game }) => game === id)).map(nameOf);
  const what = `Move ${names.length > 2 ? countOf(names.length, 'game') : names.join(' and ')}`;
  const draw = withBookings(publishedDraw(season), day.games, bookingsFor(moves, day), true);
  return { season: { ...season, draw }, what };
}

export function finishBy(situation: Situation, { pace }: ActionOf<'finish-by'>): Change {
  const { season, time } = situation;
  const standpoint = {
    teams: season.teams,
    divisions: situation.divisions,
    draw: publishedDraw(season),
    day: dayInPlay(situation),
    time,
  };
  const { draw, changes } = withPace(standpoint, pace);
  return {
    season: { ...season, draw },
    what: `Shorten the day: ${changes.join(', ')}`,
    confirm: { heading: 'Shorten the day?', lines: changes, yes: 'Shorten it' },
  };
}

export function endDay(situation: Situation): Change {
  const { season, time } = situation;
  const { games } = dayInPlay(situation);
  if (!games.some((game) => !isSettled(game) && game.end > time)) {
    throw new Refused('No game is left to call off. Enter the missing scores, or forfeits.');
  }
  const lines = [
    'Games that are not over are called off. In each division the best seed that has not lost a playoff game is champion.',
  ];
  return {
    season: withDraw(season, { endedAt: time }),
    what: 'End the day on the standings',
    confirm: { heading: 'End the day on the standings?', lines, yes: 'End the day', isGrave: true },
  };
}

export function resumeDay({ season }: Situation): Change {
  const { endedAt, ...draw } = publishedDraw(season);
  if (endedAt === undefined) throw new Refused('The day has not been ended.');
  return {
    season: { ...season, draw },
    what: 'Play on',
    confirm: { heading: 'Play the games that were called off?', lines: [], yes: 'Play on' },
  };
}

function dayInPlay(situation: Situation): GameDay {
  const day = dayOf(situation);
  if (day.finished) throw new Refused('Every game has been played.');
  if (isOver(day, situation.time)) throw new Refused('The day is over, so no game can move.');
  return day;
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
