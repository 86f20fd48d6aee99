import { formatDate, formatTime, MIDNIGHT, timeOn, yearOf } from '../calendar';
import { dateAt, dayIndexOf } from '../days';
import type { IsoDate } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { countOf } from '../names';
import { withBookings, withFixtures } from '../planning/bookings';
import { conflictsIn, gamesThatFeed } from '../planning/conflicts';
import { atPublishedTimes, hasWeatherChanges, republished, withPlayShifted } from '../postponement';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import { hasEnded, type Draw } from '../season';
import {
  hasOldDatesDelays,
  hasRecordedPlay,
  isLaterYear,
  isLongOver,
  wantedDate,
} from '../season-date';
import { dayOf, type Change, type Situation } from './change';

const long = (date: IsoDate): string => formatDate(date, { dateStyle: 'long' });

/** Gives the season the settings' date, earlier or later, with its teams, draw and scores. */
export function moveSeason(situation: Situation, answers: Answers): Change {
  const { season, content, tournament, now } = situation;
  const date = wantedDate(content, tournament, now.date);
  if (date === tournament) return settleOldDelays(situation, answers);

  const what = `Move the season to ${long(date)}`;
  const lines = ['Its teams, its draw and every score stay.'];
  const isOtherYear = isLaterYear(date, tournament);
  if (isOtherYear) {
    lines.push(
      `Do this only if ${long(tournament)} was a mistake, or that tournament was not played. Otherwise go back, and start a new season.`,
    );
  }
  let { draw, bans } = season;
  if (draw) {
    const moved = movedDraw(situation, draw, date, answers);
    draw = moved.draw;
    lines.push(...moved.lines);
  }
  // A ban counts from the year of the tournament that the team canceled.
  bans = bans.map((ban) => (ban.season === season.number ? { ...ban, year: yearOf(date) } : ban));
  return {
    season: { ...season, draw, bans, expectedDate: date, ...(hasRecordedPlay(draw) && { date }) },
    what,
    confirm: { heading: `${what}?`, lines, yes: 'Move it', isGrave: isOtherYear },
    isNewDraw: true,
  };
}

/**
 * Games that take no score are over by the clock alone. This records them, and so fixes the season's
 * date as a result would. It is for the moment when the settings get another date.
 * @param situation With the settings as they were.
 */
export function recordScorelessPlay(situation: Situation): Change | undefined {
  const { season, tournament, now, time } = situation;
  if (!season.draw || isLongOver(tournament, now.date)) return undefined;
  const over = dayOf(situation).games.flatMap(({ id, needsScore, status, end }) =>
    !needsScore && status === 'ready' && end <= time ? id : [],
  );
  if (over.length === 0 || hasRecordedPlay(season.draw)) return undefined;
  const draw = withFixtures(season.draw, over, (game) => ({ ...game, isFinished: true }));
  return {
    season: { ...season, draw, date: tournament },
    what: `Keep the season on ${long(tournament)}, since play has begun`,
  };
}

/** A season with no results has followed the settings by itself, and brought its delays along. */
function settleOldDelays(situation: Situation, answers: Answers): Change {
  const { season, tournament, now } = situation;
  if (!season.draw || !hasOldDatesDelays(season, tournament, now.date)) {
    throw new Refused(`The season is on ${long(tournament)} already. Set another date first.`);
  }
  const choice = askStaff(answers, {
    heading: `Clear the delays and closures for ${long(tournament)}?`,
    lines: ['Every sheet and day opens again, and the games return to their published times.'],
    choices: { clear: 'Clear them', keep: 'Keep them' },
  });
  const draw = choice === 'clear' ? withoutWeather(situation, season.draw) : season.draw;
  return {
    season: { ...season, draw, expectedDate: tournament },
    what: `${choice === 'clear' ? 'Clear' : 'Keep'} the old date’s delays and closures`,
    isNewDraw: true,
  };
}

function movedDraw(
  situation: Situation,
  old: Draw,
  date: IsoDate,
  answers: Answers,
): { draw: Draw; lines: string[] } {
  const played = playedGames(situation);
  const minutes = shiftOfPlayedGames(situation, played, date, answers);
  // A game with no score to show for it is to be played again, once it lies ahead.
  const reopened = played.filter(
    ({ needsScore, division, start }) =>
      !needsScore && !hasEnded(old, division) && start + minutes > timeOn(date, situation.now),
  );
  const shifted = withFixtures(
    withPlayShifted(old, new Set(played.map(({ id }) => id)), minutes),
    reopened.map(({ id }) => id),
    ({ isFinished: _wasOver, ...game }) => game,
  );
  // A date that is only corrected on the day, or afterward, keeps what happened on that day.
  const isNewStart = minutes !== 0 || (date > situation.now.date && hasWeatherChanges(old));
  const draw = isNewStart ? withoutWeather({ ...situation, tournament: date }, shifted) : shifted;
  const keepsDates = minutes === timeOn(date, { date: situation.tournament, time: 0 });
  const hasNewTimes = draw.fixtures.some(
    ({ start, sheet }, index) =>
      start !== shifted.fixtures[index]?.start || sheet !== shifted.fixtures[index].sheet,
  );

  const { games } = dayOf({ ...situation, season: { ...situation.season, draw } });
  const next = games.find((game) => game.takesIce && game.start >= 0 && !isSettled(game));
  const lines = [
    isNewStart && hasWeatherChanges(old) && 'The old date’s delays and closures are cleared.',
    played.length > 0 && !keepsDates && 'Played games move with the season.',
    hasNewTimes && 'Games that were moved return to their published times.',
    next &&
      `The ${played.length > 0 ? 'next' : 'first'} game is on ${formatDate(dateAt(date, next.start))}, at ${formatTime(next.start)}.`,
  ];
  return { draw, lines: lines.filter((line) => typeof line === 'string') };
}

/** The played games, in order of time. A score from before its game's start was a rehearsal. */
function playedGames(situation: Situation): Game[] {
  const { games } = dayOf(situation);
  const begun = games.filter(({ start }) => start < 0 || start <= situation.time);
  const isPlayed = (game: Game): boolean => game.start < 0 || game.entered || !!game.isFinished;
  const lastStart = begun.findLast(isPlayed)?.start ?? -Infinity;
  // A game that a played one got its teams from was played too, even if its score is missing.
  const feeders = begun
    .filter(isPlayed)
    .flatMap((game) => gamesThatFeed(game, games).filter((one) => !isSettled(one)));
  return begun.filter(
    (game) =>
      isPlayed(game) || feeders.includes(game) || (!game.needsScore && game.start <= lastStart),
  );
}

/** The minutes to add to the played games, so that they keep their date or move with the season. */
function shiftOfPlayedGames(
  situation: Situation,
  played: Game[],
  date: IsoDate,
  answers: Answers,
): number {
  const [first] = played;
  if (!first) return 0;
  const { tournament } = situation;
  const toStay = timeOn(date, { date: tournament, time: 0 });
  const toMove = Math.max(0, -dayIndexOf(first.start)) * MIDNIGHT;
  const hasGamesLeft = dayOf(situation).games.some(
    (game) => !isSettled(game) && !played.includes(game),
  );
  const canStay =
    played.every(({ start }) => start + toStay < 0) &&
    !isLaterYear(date, tournament) &&
    hasGamesLeft;
  if (!canStay) return toMove;

  const playedOn = long(dateAt(tournament, first.start));
  const choice = askStaff(answers, {
    heading: `Did play begin on ${playedOn}?`,
    lines: [`${countOf(played.length, 'game')} ${played.length > 1 ? 'have' : 'has'} been played.`],
    choices: {
      stay: 'Yes, played games keep their date',
      move: 'No, that date was wrong: move all games',
    },
  });
  return choice === 'stay' ? toStay : toMove;
}

/** Games that staff added or made longer may not fit at the published times, and then none moves. */
function withoutWeather(situation: Situation, old: Draw): Draw {
  const dayWith = (draw: Draw): GameDay =>
    dayOf({ ...situation, season: { ...situation.season, draw } });
  const published = atPublishedTimes(old);
  const ids = published.fixtures.flatMap(({ id, start }) => (start >= 0 ? id : []));
  const fits = conflictsIn(dayWith(published), ids, { ...situation, time: 0 }).length === 0;
  const draw = fits ? published : republished(old);
  // With no bookings, this only numbers the rounds again.
  return withBookings(draw, dayWith(draw).games, []);
}
