import { MIDNIGHT } from '../calendar';
import { dayIndexOf } from '../days';
import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { dayName, gamesOn, iceDayAt, midnightAfter, timeName } from '../ice-days';
import { countOf } from '../names';
import { republished, spanOf, withBreaks, withFixtures } from '../planning/bookings';
import { withPlayHeld, withRoomFor } from '../planning/delays';
import { gamesLeftOn } from '../planning/pace';
import { withOtherDraw } from '../planning/replan';
import type { Answers } from '../questions';
import { Refused } from '../refused';
import type { Season } from '../season';
import { roundsOf, type Round } from '../timetable';
import { askWhichGamesWere, isInDoubt, itOrThem, withFinished, wordsForPlayed } from './ask-which';
import { dayOf, publishedDraw, type Change, type Situation } from './change';
import { dayInSentence, drawInPlay } from './ice';
import type { ActionOf } from './schema';

/** Staff's answer to "When does play resume?". A time sooner than the last takes back a delay. */
export function resumePlay(situation: Situation, action: ActionOf<'resume-play'>): Change {
  const { at } = action;
  const { ice } = dayOf(situation);
  const index = dayIndexOf(at);
  if (at <= situation.time) throw new Refused(`${timeName(situation, ice, at)} has passed.`);
  if (!ice[index]) throw new Refused('The tournament is over by then.');
  if (ice[index].isClosed) throw new Refused(`${dayName(situation, ice, index)} is called off.`);

  const { change, lines } = held(situation, situation.time, at, action);
  const time = timeName(situation, ice, at);
  return {
    ...change,
    what: `Resume play at ${time}`,
    confirm: { heading: `Resume play at ${time}?`, lines, yes: 'Go ahead' },
  };
}

/** The rounds from which the rest of their day can be delayed. */
export function roundsToCome(day: GameDay, time: TournamentTime): Round<Game>[] {
  return roundsOf(day.slots).filter(({ start, games }) => start > time && !games.every(isSettled));
}

/** Delays the next round, or a later one, with the rest of its day. Below 0 takes some back. */
export function delay(situation: Situation, action: ActionOf<'delay'>): Change {
  const { minutes, fromRound } = action;
  const { day, time } = drawInPlay(situation);
  const round = roundsToCome(day, time).find(({ number }) => number === (fromRound ?? number));
  if (!round)
    throw new Refused(
      fromRound ? `Round ${fromRound} cannot be delayed.` : 'No round is left to delay.',
    );
  const iceDay = iceDayAt(day.ice, round.start);
  const until = Math.max(round.start + minutes, time + 1, iceDay.index * MIDNIGHT);
  if (until >= midnightAfter(iceDay)) throw new Refused('That would take the day past midnight.');

  const { change, lines } = held(situation, round.start, until, action);
  const by = countOf(Math.abs(minutes), 'minute');
  const subject = dayInSentence(situation, day, iceDay.index);
  const verb = minutes < 0 ? `Take ${by} off the delay` : `Delay ${subject} by ${by}`;
  const what = `${verb}, from round ${round.number}`;
  return { ...change, what, confirm: { heading: `${what}?`, lines, yes: 'Go ahead' } };
}

/** No game of that day that is set for `from` or later starts before `until`. */
function held(
  situation: Situation,
  from: TournamentTime,
  until: TournamentTime,
  answers: Answers,
): { change: Omit<Change, 'what'>; lines: string[] } {
  const before = drawInPlay(situation);
  const { day, time } = before;
  const iceDay = iceDayAt(day.ice, until);
  const toCome = roundsToCome(day, time);
  const next = gamesLeftOn(before, iceDay.index).find(({ start }) => start >= from);
  // While other games come first, play has not stopped, and the due games are not in question.
  const hasStopped = !toCome.some(({ start }) => start < (next?.start ?? until));
  const due = hasStopped ? day.games.filter((game) => isInDoubt(game, time) && game.takesIce) : [];
  const played = askWhichGamesWere(
    situation,
    due,
    {
      verb: 'played',
      choices: (own) => ({
        were: wordsForPlayed(own, time),
        'were-not': `No, play ${itOrThem(own)} first`,
      }),
    },
    answers,
  );
  const finished = played.flatMap(({ id, end }) => (end <= time ? id : []));
  const now = withOtherDraw(before, withFinished(before.draw, { finished, unfinished: [] }));
  const unplayed = now.day.games.filter(({ id }) =>
    due.some((game) => game.id === id && !played.includes(game)),
  );

  const draw = withPlayHeld(now, { day: iceDay, from, until, unplayed });
  const season = { ...situation.season, draw };
  const isSooner = next !== undefined && until < next.start;
  return {
    change: { season, pushesGames: true, ...(isSooner && { takesBackDelay: true }) },
    lines: whyNotThen({ ...situation, season }, until),
  };
}

/** Says so if no game starts at the time that staff named. */
function whyNotThen(after: Situation, until: TournamentTime): string[] {
  const day = dayOf(after);
  const first = gamesOn(day, iceDayAt(day.ice, until).index).find(({ start }) => start >= until);
  if (!first || first.start === until) return [];
  const pause = day.breaks.find((one) => !one.sheet && spanOf(one).end === first.start);
  const time = timeName(after, day.ice, first.start);
  return [`The first games start at ${time}${pause ? `, after ${pause.name}` : ''}.`];
}

/**
 * Pushes back the games and breaks that are in the way of these, which staff have just added or
 * made longer. Before the first day this is still planning, so the new times are the published ones.
 */
export function withRoomMade(situation: Situation, fixed: string[]): Season {
  const { season, divisions, time } = situation;
  const [was, day] = [publishedDraw(season), dayOf(situation)];
  const draw = withRoomFor({ teams: season.teams, divisions, draw: was, day, time }, fixed);
  if (time >= 0) return { ...season, draw };
  const moved = draw.fixtures.flatMap(({ id, start }, index) =>
    start === was.fixtures[index]?.start ? [] : id,
  );
  const breaks = (draw.breaks ?? []).map(({ movedFrom: _stated, delay: _none, ...pause }) => pause);
  const published = withFixtures(draw, moved, republished);
  return { ...season, draw: withBreaks(published, breaks, draw.droppedBreaks ?? []) };
}
