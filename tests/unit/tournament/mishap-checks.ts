// What must hold on any day. It is written from the games' times and teams, without the planner's
// own helpers.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { latestResults } from '../../../src/tournament/game-day';
import { nowAndNext, phaseAt, stateAt, teamDay } from '../../../src/tournament/game-state';
import { roundsOf } from '../../../src/tournament/timetable';

const DAY = 24 * 60;
export const isOpen = ({ status }) => status === 'ready' || status === 'waiting';
const teamsOf = ({ home, away }) => [home.team, away.team].filter(Boolean);
const hoursOf = ({ days, start }, index) => days[index] ?? { start, end: DAY };

/** `ok` would build its message for every pair of games. */
function check(isTrue, message) {
  if (!isTrue) throw new Error(message());
}

export function checkFirstPlan(day, { draw }, divisions) {
  for (const game of day.games) {
    const index = Math.floor(game.start / DAY);
    const hours = hoursOf(draw.format, index);
    const own = divisions.find(({ id }) => id === game.division);
    ok(index < Math.max(1, draw.format.days.length), `${game.id} is on no day`);
    ok(game.start % DAY >= Math.max(hours.start, own.start ?? 0), `${game.id} starts too early`);
    ok(game.end - index * DAY <= hours.end, `${game.id} ends after its day's hours`);
    equal(index + 1, own.day ?? index + 1, `${game.id} is not on its division's day`);
  }
  checkBookings(day, draw);
  checkPairings(day, divisions);
}

/** No rematch, and the promised games for every team. An extra one counts only for the opponent. */
export function checkPairings({ games }, divisions) {
  const preliminaries = games.filter(({ stage }) => stage === 'preliminary');
  const pairs = preliminaries.map((game) => teamsOf(game).map(String).sort().join());
  equal(new Set(pairs).size, pairs.length, 'Two teams meet twice.');
  for (const { id, games: promised } of divisions) {
    const own = preliminaries.filter(({ division }) => division === id);
    const teams = new Set(own.flatMap(teamsOf));
    for (const team of teams) {
      const counted = own.filter((game) => teamsOf(game).includes(team) && game.extraFor !== team);
      equal(counted.length, Math.min(promised, teams.size - 1), `The games of ${String(team)}`);
    }
  }
}

export function checkBookings({ games, slots }, { keptSeeds }) {
  const onIce = games.filter(({ takesIce }) => takesIce);
  onIce.forEach((a, index) => {
    const next = onIce[index + 1];
    check(
      !next || (a.start === next.start ? a.round === next.round : a.round < next.round),
      () => `${a.id} and ${next.id}: a round is one start`,
    );
    for (let later = index + 1; onIce[later]?.start < a.end; later += 1) {
      const b = onIce[later];
      check(a.sheet !== b.sheet, () => `${a.id} and ${b.id} share a sheet`);
      const isShared = teamsOf(a).some((team) => teamsOf(b).includes(team));
      check(!isShared, () => `${a.id} and ${b.id} share a team`);
    }
  });

  const open = onIce.filter(isOpen);
  const above = ({ feeders }) =>
    feeders.flatMap((id) => [id, ...above(games.find((game) => game.id === id))]);
  for (const game of open.filter(({ stage, keptTeams }) => stage !== 'preliminary' && !keptTeams)) {
    // No preliminary game has a say in a bracket whose seeds were kept.
    const isSeeded = keptSeeds?.[game.division];
    const ids = above(game);
    const late = open.find(
      ({ id, division, stage, end }) =>
        end > game.start &&
        (ids.includes(id) || (division === game.division && stage === 'preliminary' && !isSeeded)),
    );
    check(!late, () => `${game.id} starts before ${late.id}, which feeds it`);
  }
  const listed = new Set(roundsOf(slots).flatMap((round) => round.games));
  ok(
    onIce.every((game) => listed.has(game)),
    'The schedule has every game.',
  );
}

/** What one save may do. `asked` has each question that it put, with the answer. */
export function checkStep(before, after, { time, season: { draw } }, action, asked) {
  const old = new Map(before.games.map((game) => [game.id, game]));
  for (const now of after.games) {
    const was = old.get(now.id) ?? { ...now, start: Infinity, takesIce: false };
    const says = (what) => () => `${action.type} at ${time}, ${now.id}: ${what}`;
    const hasMoved = was.start !== now.start || was.sheet !== now.sheet;
    if (isOpen(now) && now.takesIce) {
      if (hasMoved || !was.takesIce) check(now.start >= time, says('in the past'));
      if (hasMoved) {
        const wasShown = asked.some(({ comparison }) => comparison?.moves.length);
        check(wasShown, says('moved unasked'));
        checkHours(now, was, before, draw, action, asked, says);
      }
      const isCalledEarly = now.start < was.start && action.type !== 'move-games';
      if (isCalledEarly) check(now.start >= time + 30, says('no notice'));
      if (now.start > time) check(!after.sheets[now.sheet - 1].closed, says('on a closed sheet'));
    }
    if (was.status === 'played' && now.status === 'played' && was.start <= time)
      check(!hasMoved, says('a played game moved'));

    const hadBegun = was.entered || (was.status === 'ready' && was.start <= time);
    if (hadBegun && teamsOf(was).some((team) => !teamsOf(now).includes(team))) {
      const wasAsked = asked.some(({ choices }) => choices.change);
      check(wasAsked, says('other teams, unasked'));
    }
    if (was.status === 'waiting' && was.start <= time && now.status === 'ready' && !hasMoved) {
      const wasSaid = asked.some(
        ({ heading, lines, answer }) =>
          heading.endsWith('played?') &&
          answer === 'were' &&
          lines.some((line) => line.includes(`${now.home.name} vs ${now.away.name}`)),
      );
      check(wasSaid, says('held up, and now taken for played'));
    }
  }
}

/** A game leaves its day's hours, or its division's day and start, only if staff were told. */
function checkHours(now, was, before, draw, action, asked, says) {
  const { format, dayChanges = {}, formats } = draw;
  const lastOpen = format.days.findLastIndex((_, index) => !dayChanges[index]?.isClosed);
  const dayOf = ({ start }) => Math.min(Math.floor(start / DAY), Math.max(0, lastOpen));
  const index = dayOf(now);
  const hours = hoursOf(format, index);
  check(!dayChanges[index]?.isClosed, says('on a day that is called off'));
  check(now.start >= index * DAY + hours.start, says('before its day opens'));

  const endBefore = Math.max(
    0,
    ...before.games.filter((game) => game.takesIce && dayOf(game) === index).map(({ end }) => end),
  );
  if (format.days.length > 0 && now.end > Math.max(index * DAY + hours.end, endBefore)) {
    const wasTold = asked.some(({ comparison }) =>
      comparison?.ends.some(({ pastHours }) => pastHours),
    );
    const hadChoice = asked.some(({ answer }) => answer === 'late');
    check(wasTold, says('past its hours, untold'));
    check(
      hadChoice || index === lastOpen || action.type === 'move-games',
      says('late, with no choice'),
    );
  }

  const { day = 1, start = 0 } = formats[now.division];
  if (action.type === 'move-games' || action.type === 'delay') return;
  const opening = index * DAY + start;
  const wasEarly = dayOf(was) === index && was.start < opening;
  check(now.start >= opening || wasEarly, says("before its division's start"));
  check(index + 1 >= day || index >= dayOf(was), says("before its division's day"));
}

/** The headline, the strip, each team's page and the list of games say the same. */
export function checkStory(day, time) {
  const strip = nowAndNext(day, time);
  const inStrip = strip.flatMap(({ now }) => now ?? []);
  const ids = (games) => games.map(({ id }) => id).sort();
  deepStrictEqual(ids(inStrip), ids(day.games.filter((game) => stateAt(game, time) === 'on-ice')));
  ok(
    inStrip.every(({ status, start, end }) => status === 'ready' && start <= time && time < end),
    'Only a game that is due is on the ice.',
  );
  const heldUp = day.games.filter(({ status, start }) => status === 'waiting' && start <= time);
  ok(
    heldUp.every(({ sheet }) => strip[sheet - 1].heldUp),
    'A held-up game stays in the strip.',
  );
  const phase = phaseAt(day, time);
  ok((phase.kind === 'playing') === inStrip.length > 0, 'The headline agrees with the strip.');
  ok(phase.kind !== 'finished' || day.finished, 'The day is not over while a score is missing.');
  ok(latestResults(day).every(({ entered }) => entered));

  for (const { pools, seeds, champion, cups } of day.divisions) {
    const champions = [champion, ...cups.map((cup) => cup.champion)].map((one) => one?.team);
    for (const row of pools.flatMap(({ rows }) => rows)) {
      const page = teamDay(day, row.team, time);
      const playing = inStrip.filter((game) => teamsOf(game).includes(row.team));
      ok(
        page.now ? playing.includes(page.now) : playing.length === 0,
        'A page agrees with the strip.',
      );
      ok(!page.next || page.next.start > time, 'Nobody is sent to a game that has started.');
      ok(
        row.seed === (seeds.indexOf(row.team) + 1 || null),
        'The standings agree with the bracket.',
      );
      ok(!row.missedCut || !seeds.includes(row.team));
      ok((page.outlook === 'champion') === champions.includes(row.team));
    }
  }
}

/** Once everything is settled, each cup has a champion, unless it has no result or no team left. */
export function checkChampions(day, { withdrawals, endedAt, endedDivisions = [] }) {
  const isThere = (team) => team !== null && withdrawals.every((gone) => gone.team !== team);
  for (const { division, cups, champion, seeds, pools } of day.divisions) {
    const games = day.games.filter((game) => game.division === division);
    if (games.every(({ home }) => home.goals === null)) continue;
    const teams = pools.flatMap(({ rows }) => rows.map(({ team }) => team));
    if (cups.length === 0) ok(champion || !teams.some(isThere), `${division} has no champion`);
    const wasEnded = endedAt !== undefined || endedDivisions.includes(division);
    for (const cup of cups) {
      const hasTeams = cup.seeds.some((seed) => isThere(seeds[seed - 1]));
      const allForfeited = cup.bracket.some((stage) =>
        stage.games.some(({ home, away }) => home.forfeited && away.forfeited),
      );
      const isExcused = !hasTeams || (allForfeited && !wasEnded);
      ok(cup.champion || isExcused, `${division} ${cup.name} has no champion`);
    }
    const winners = cups.flatMap((cup) => cup.champion?.team ?? []);
    equal(new Set(winners).size, winners.length, 'No team wins two cups.');
  }
}
