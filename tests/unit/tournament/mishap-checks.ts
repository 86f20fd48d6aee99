// What must hold on any day. It is written from the games' times and teams, without the planner's
// own helpers.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { latestResults } from '../../../src/tournament/game-day';
import { nowAndNext, phaseAt, stateAt, teamDay } from '../../../src/tournament/game-state';
import { outlookOf } from '../../../src/tournament/outlook';
import { isPlayoff } from '../../../src/tournament/pairings';
import { roundsOf } from '../../../src/tournament/timetable';

export const DAY = 24 * 60;
export const isOpen = ({ status }) => status === 'ready' || status === 'waiting';
export const teamsOf = ({ home, away }) => [home.team, away.team].filter(Boolean);
export const hoursOf = ({ days, start }, index) => days[index] ?? { start, end: DAY };

/** `ok` would build its message for every pair of games. */
export function check(isTrue, message) {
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

/** Every team has the promised games. An extra one counts only for the opponent. */
function checkPairings({ games }, divisions) {
  for (const { id, games: promised } of divisions) {
    const own = games.filter(({ division, stage }) => division === id && stage === 'preliminary');
    for (const team of new Set(own.flatMap(teamsOf))) {
      const counted = own.filter((game) => teamsOf(game).includes(team) && game.extraFor !== team);
      equal(counted.length, promised, `The games of ${String(team)}`);
    }
  }
}

export function checkBookings({ games, slots, breaks }, { keptSeeds }, time = -1) {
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
      // Only the results showed that a team of an exhibition would also be in a playoff game then.
      const wasUnknown = b.start <= time && [a, b].some(isPlayoff) && a.needsScore !== b.needsScore;
      check(!isShared || wasUnknown, () => `${a.id} and ${b.id} share a team`);
    }
  });

  const open = onIce.filter(isOpen);
  for (const { name, start, minutes, sheet } of breaks) {
    const during = open.find(
      (game) =>
        game.start < start + minutes && start < game.end && game.sheet === (sheet ?? game.sheet),
    );
    check(!during, () => `${during.id} is played during ${name}`);
  }
  const above = ({ feeders }) =>
    feeders.flatMap((id) => [id, ...above(games.find((game) => game.id === id))]);
  for (const game of open.filter(({ stage, keptTeams }) => isPlayoff({ stage }) && !keptTeams)) {
    // No preliminary game has a say in a bracket whose seeds were kept.
    const isSeeded = keptSeeds?.[game.division];
    const ids = above(game);
    const deciding = [game.id, ...ids].flatMap(
      (id) => games.find((one) => one.id === id).decidedBy,
    );
    const late = open.find(
      ({ id, end }) =>
        end > game.start && (ids.includes(id) || (deciding.includes(id) && !isSeeded)),
    );
    check(!late, () => `${game.id} starts before ${late.id}, which feeds it`);
  }
  const listed = new Set(roundsOf(slots).flatMap((round) => round.games));
  ok(
    onIce.every((game) => listed.has(game)),
    'The schedule has every game.',
  );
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

  for (const { pools, berths, champion, cups } of day.divisions) {
    const champions = [champion, ...cups.map((cup) => cup.champion)].map((one) => one?.team);
    for (const row of pools.flatMap(({ rows }) => rows)) {
      const page = teamDay(day, row.team, time);
      const playing = inStrip.filter((game) => teamsOf(game).includes(row.team));
      ok(
        page.now ? playing.includes(page.now) : playing.length === 0,
        'A page agrees with the strip.',
      );
      ok(!page.next || page.next.start > time, 'Nobody is sent to a game that has started.');
      const berth = Object.values(berths).includes(row.team);
      ok(!berth || (row.qualified && !row.missedCut), 'The standings agree with the bracket.');
      ok(outlookOf(day, row.team, time).kind !== 'champion' || champions.includes(row.team));
    }
  }
}

/** Once everything is settled, each cup has a champion, unless it has no result or no team left. */
export function checkChampions(day, { withdrawals, endedAt, endedDivisions = [] }) {
  const isThere = (team) => team !== null && withdrawals.every((gone) => gone.team !== team);
  for (const { division, cups, champion, pools, hasTable } of day.divisions) {
    const games = day.games.filter((game) => game.division === division && game.needsScore);
    if (games.every(({ home }) => home.goals === null)) continue;
    const teams = pools.flatMap(({ rows }) => rows.map(({ team }) => team));
    if (cups.length === 0) ok(champion || !teams.some(isThere), `${division} has no champion`);
    const wasEnded = endedAt !== undefined || endedDivisions.includes(division);
    for (const cup of cups) {
      const hasTeams = cup.games.flatMap(teamsOf).some(isThere);
      const allForfeited = cup.games.some(({ home, away }) => home.forfeited && away.forfeited);
      // With no table, teams that went equally far cannot be told apart.
      const isExcused = !hasTeams || (wasEnded && !hasTable) || (allForfeited && !wasEnded);
      ok(cup.champion || isExcused, `${division} ${cup.name} has no champion`);
    }
    const winners = cups.flatMap((cup) => cup.champion?.team ?? []);
    equal(new Set(winners).size, winners.length, 'No team wins two cups.');
  }
}
