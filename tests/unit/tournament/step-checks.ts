// What one save may do to the schedule. It is written from the games' times and teams, without the
// planner's own helpers.
import { deepStrictEqual } from 'node:assert/strict';
import { dayOf } from '../../../src/tournament/actions/change';
import { formatTime } from '../../../src/tournament/calendar';
import { replan } from '../../../src/tournament/planning/replan';
import { check, DAY, hoursOf, isOpen, teamsOf } from './mishap-checks';

const dayIndex = ({ start }) => Math.floor(start / DAY);
const isPlanChosen = (asked) =>
  asked.some(({ answer }) => /^(plan-|restore|back|standings)/.test(answer));

/** `asked` has each question that the save put, with its answer. */
export function checkStep(earlier, situation, action, asked) {
  const { time, season } = situation;
  const [before, after] = [dayOf(earlier), dayOf(situation)];
  const step = { before, after, time, draw: season.draw, action, asked };
  const old = new Map(before.games.map((game) => [game.id, game]));
  for (const now of after.games) {
    const was = old.get(now.id) ?? { ...now, start: Infinity, takesIce: false };
    checkGame(was, now, step, (what) => () => `${action.type} at ${time}, ${now.id}: ${what}`);
  }
  if (asked.length === 0) return;
  checkBreaks(step);
  if (['close-sheet', 'delay', 'resume-play'].includes(action.type) && !isPlanChosen(asked))
    checkOrder(step, old);
  checkNothingMovesUnprovoked(step);
}

function checkGame(was, now, step, says) {
  const { after, time, action, asked, draw } = step;
  const hasMoved = was.start !== now.start || was.sheet !== now.sheet;
  if (isOpen(now) && now.takesIce) {
    if (hasMoved || !was.takesIce) check(now.start >= time, says('in the past'));
    if (hasMoved) {
      check(
        asked.some(
          ({ comparison }) => comparison?.[was.start < Infinity ? 'moves' : 'outcomes'].length,
        ),
        says('moved unasked'),
      );
      checkHours(was, now, step, says);
    }
    const isCalledEarly = now.start < was.start && action.type !== 'move-games';
    if (isCalledEarly) check(now.start >= time + 30, says('no notice'));
    if (now.start > time) {
      check(!after.sheets[now.sheet - 1].closed, says('on a closed sheet'));
      check(now.end <= (dayIndex(now) + 1) * DAY, says('past midnight'));
      check(dayIndex(now) < after.ice.length, says('after the last day'));
      check(!draw.dayChanges?.[dayIndex(now)]?.isClosed, says('on a day that is called off'));
    }
    const full = (game) => game.fullMinutes ?? game.minutes;
    check(full(now) === full(was), says('lost its own length'));
    if (now.minutes < was.minutes)
      check(draw.dayChanges?.[dayIndex(now)]?.pace, says('shortened with no plan'));
  }
  if (was.status === 'played' && now.status === 'played' && was.start <= time)
    check(!hasMoved, says('a played game moved'));

  // A due game is moved or called off only when staff have said that it was not played.
  const stillStands = !hasMoved && now.status !== 'called-off';
  const hadBegun = was.entered || (was.status === 'ready' && was.start <= time && stillStands);
  if (hadBegun && teamsOf(was).some((team) => !teamsOf(now).includes(team)))
    check(
      asked.some(({ choices }) => choices.change),
      says('other teams, unasked'),
    );
  if (was.status === 'waiting' && was.start <= time && now.status === 'ready' && !hasMoved) {
    // Among several rounds, a full one is given by its time and its number of games.
    const isListed = (line) =>
      line.includes(`${now.home.name} vs ${now.away.name}`) ||
      (line.startsWith(formatTime(now.start)) && /: \d+ games\.$/.test(line));
    const wasSaid = asked.some(
      ({ heading, lines, answer }) =>
        /(played|finished)\?$/.test(heading) && answer === 'were' && lines.some(isListed),
    );
    check(wasSaid, says('held up, and now taken for played'));
  }
}

/** A game leaves its day's hours, or its division's day and start, only if staff were told. */
function checkHours(was, now, { before, draw, action, asked }, says) {
  const index = dayIndex(now);
  const hours = hoursOf(draw.format, index);
  // Staff may name any time for play to resume.
  const opens = Math.min(
    index * DAY + hours.start,
    draw.dayChanges?.[index]?.resumesAt ?? Infinity,
  );
  check(now.start >= opens, says('before its day opens'));

  const ends = before.games.map((game) =>
    game.takesIce && dayIndex(game) === index ? game.end : 0,
  );
  if (now.end > Math.max(index * DAY + hours.end, ...ends)) {
    const wasTold = asked.some(({ comparison }) => comparison?.ends.some((end) => end.pastHours));
    const hadChoice = asked.some(({ answer }) => /^(late|plan-)/.test(answer));
    check(wasTold, says('past its hours, untold'));
    check(hadChoice || action.type === 'move-games', says('late, with no choice'));
  }

  const { day = 1, start = 0 } = draw.formats[now.division] ?? {};
  if (
    action.type === 'move-games' ||
    (now.start >= now.notBefore && dayIndex({ start: now.notBefore }) === index)
  )
    return;
  const opening = index * DAY + start;
  const wasEarly = dayIndex(was) === index && was.start < opening;
  check(now.start >= opening || wasEarly, says("before its division's start"));
  const isLastOpen = draw.format.days.every(
    (_, other) => other <= index || draw.dayChanges?.[other]?.isClosed,
  );
  check(
    index + 1 >= day || index >= dayIndex(was) || isLastOpen,
    says("before its division's day"),
  );
}

/** A break keeps its length and its day. It goes only with the end of its day, and staff see that. */
function checkBreaks({ before, after, time, asked, action, draw }) {
  for (const was of before.breaks) {
    const says = (what) => () => `${action.type} at ${time}, ${was.name}: ${what}`;
    const now = after.breaks.find(({ id }) => id === was.id);
    if (now?.start === was.start) continue;
    check(was.start > time, says('changed after it began'));
    check(
      asked.some(({ comparison }) => comparison?.breaks.length),
      says('changed unasked'),
    );
    if (now) {
      check(now.minutes === was.minutes && dayIndex(now) === dayIndex(was), says('not the same'));
      continue;
    }
    const isCutShort =
      draw.dayChanges?.[dayIndex(was)]?.isClosed ||
      asked.some(({ answer, heading }) => answer === 'morning' || heading.includes('midnight')) ||
      after.games.some((game) => dayIndex(game) === dayIndex(was) && game.end % DAY > 22 * 60);
    check(isCutShort, says('dropped'));
  }
}

/** Lost time or ice leaves each team's games in their order, and each game on its side of a break. */
function checkOrder({ before, after, time, action }, old) {
  const toCome = after.games.filter(
    (game) => game.takesIce && isOpen(game) && old.get(game.id).start > time,
  );
  const says = (game, what) => () => `${action.type} at ${time}, ${game.id}: ${what}`;
  const lastStart = new Map();
  for (const game of toCome) {
    const was = old.get(game.id);
    for (const team of teamsOf(game)) {
      check(was.start > (lastStart.get(team) ?? -1), says(game, 'out of order'));
      lastStart.set(team, was.start);
    }
    if (action.type !== 'close-sheet') continue;
    check(game.start >= was.start, says(game, 'earlier, with less ice'));
    for (const pause of after.breaks.filter(({ sheet }) => !sheet)) {
      const wasBefore = was.start < before.breaks.find(({ id }) => id === pause.id).start;
      const isThatDay = [was, game].every((one) => dayIndex(one) === dayIndex(pause));
      check(!isThatDay || wasBefore === game.start < pause.start, says(game, 'passed a break'));
    }
  }
}

/** Whatever state the day is in, a replan with no cause leaves every game and break where it is. */
function checkNothingMovesUnprovoked({ after, draw, time, action }) {
  const places = ({ fixtures, breaks = [] }) =>
    [...fixtures, ...breaks].map(({ id, start, sheet, minutes }) =>
      [id, start, sheet, minutes].join(),
    );
  const was = new Set(places(draw));
  const changed = places(replan(draw, after, { time, aim: 'stay' })).filter((one) => !was.has(one));
  deepStrictEqual(
    changed,
    [],
    `After ${action.type} at ${time}, a replan would move ${changed[0]}`,
  );
}
