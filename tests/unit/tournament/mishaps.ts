// Plays a whole day of random mishaps through the desk's own rules, and checks it after each step.
// The checks are written from the games' times and teams, without the planner's own helpers.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { dayOf } from '../../../src/tournament/actions/change';
import { decide } from '../../../src/tournament/actions/decide';
import { review, stamped } from '../../../src/tournament/actions/review';
import { latestResults } from '../../../src/tournament/game-day';
import { nowAndNext, phaseAt, stateAt, teamDay } from '../../../src/tournament/game-state';
import { delayOptions } from '../../../src/tournament/planning/delays';
import { finishPlans } from '../../../src/tournament/planning/finish-plans';
import { destinationsOf } from '../../../src/tournament/planning/moves';
import { Unanswered } from '../../../src/tournament/questions';
import { seededRandom } from '../../../src/tournament/random';
import { Refused } from '../../../src/tournament/refused';
import { firstSeason } from '../../../src/tournament/season';
import { roundsOf } from '../../../src/tournament/timetable';
import { field, format, rules, anySizes } from './support';

const drawn = new Map();
const DATE = '2027-02-13';
const isOpen = ({ status }) => status === 'ready' || status === 'waiting';
const teamsOf = ({ home, away }) => [home.team, away.team].filter(Boolean);
const overlap = (a, b) => a.start < b.end && b.start < a.end;

/** Returns how many of each action were saved. `look` sees the day after each step. */
export function playDay({ tomcat, tugboat, sheets, seed }, look = (_situation, _day) => {}) {
  const random = seededRandom(seed);
  const upTo = (count) => Math.floor(random() * count);
  const pick = (list) => list[upTo(list.length)];

  const content = {
    date: DATE,
    divisions: anySizes,
    schedule: { ...format, sheets, ...(sheets === 1 && { gameMinutes: 10, breakMinutes: 2 }) },
    rules,
    cancellation: { oneYearWithinMonths: 1, twoYearsWithinWeeks: 2 },
  };
  let season = { ...firstSeason, teams: field(tomcat, tugboat) };
  let time = format.start - 45;
  const saved = {};
  const situation = () => ({
    season,
    content,
    divisions: anySizes,
    time,
    tournament: DATE,
    now: { date: DATE, time },
  });
  const day = () => dayOf(situation());

  /** Answers each question at random. What the desk itself `offered` must not be refused. */
  function act(action, offered = false) {
    const before = situation();
    const [answers, questions] = [{}, []];
    for (;;) {
      try {
        const sent = { ...action, answers };
        season = stamped(before, review(before, decide(before, sent), sent).season);
        break;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!(error instanceof Unanswered)) {
          // A refusal in the words of the check would mean that the planner made a bad day.
          ok(
            !offered && !/would share|cannot (start|be on)|must end/.test(error.message),
            `${JSON.stringify(action)}: ${error.message}`,
          );
          return;
        }
        questions.push(error.question);
        answers[error.question.key] = pick(Object.keys(error.question.choices));
      }
    }
    saved[action.type] = (saved[action.type] ?? 0) + 1;
    // The log stores JSON, and undo restores from it.
    if (questions.length > 0) deepStrictEqual(JSON.parse(JSON.stringify(season)), season);
    checkBookings(day(), season.draw);
    if (before.season.draw) checkStep(dayOf(before), day(), time, action, questions);
  }

  function score(game) {
    const [home, away] = [upTo(3), upTo(3)];
    const needsWinner = game.stage !== 'preliminary' && home === away;
    act(
      {
        type: 'score',
        game: game.id,
        home,
        away,
        ...(needsWinner && { shootoutWinner: pick(['home', 'away']) }),
      },
      true,
    );
  }

  function toss() {
    for (let teams; (teams = day().divisions.flatMap((own) => own.tossesNeeded)[0]);) {
      act({ type: 'coin-toss', order: random() < 0.5 ? teams : teams.toReversed() }, true);
    }
  }

  const someGame = (wanted) => pick(day().games.filter(wanted));
  const someSheet = (closed) =>
    pick(day().sheets.filter((one) => one.closed === closed))?.sheet ?? 1;
  const mishaps = {
    delay() {
      const option = pick(delayOptions(day(), time).slice(0, 4));
      if (!option || time >= 24 * 60) return;
      const minutes = Math.min(option.least + upTo(40), option.most);
      act({ type: 'delay', fromRound: option.round.number, minutes }, true);
    },
    close: () => act({ type: 'close-sheet', sheet: someSheet(false) }),
    reopen: () => act({ type: 'reopen-sheet', sheet: someSheet(true) }),
    leave: () =>
      act({ type: pick(['withdraw', 'withdraw', 'cancel-team']), team: pick(season.teams).id }),
    comeBack: () => act({ type: 'reinstate', team: (pick(season.draw.withdrawals) ?? {}).team }),
    forfeit: () =>
      act({ type: 'forfeit', game: someGame(isOpen)?.id, by: pick(['home', 'away', 'both']) }),
    clear: () => act({ type: 'clear-result', game: someGame(({ entered }) => entered)?.id }),
    correct() {
      const game = someGame(({ entered }) => entered);
      if (game) score(game);
    },
    move() {
      const game = someGame(isOpen);
      const destination = game && pick(destinationsOf(game, day(), time));
      if (destination) act({ type: 'move-games', moves: destination.moves }, true);
    },
    hurry() {
      const by = day().end - 10 - upTo(120);
      const plan = pick(finishPlans({ ...season, day: day(), time }, by));
      if (!plan) return;
      act({ type: 'finish-by', pace: JSON.parse(JSON.stringify(plan.pace)) }, true);
      ok(day().end <= by, 'A plan ends when it said it would.');
    },
    // Ending the day mostly finishes it, so playing on has to follow in the same step.
    end() {
      if (random() < 0.5) return;
      act({ type: 'end-day' });
      time += upTo(90);
      if (random() < 0.6) act({ type: 'resume-day' });
    },
  };

  // The search for a draw is the slow part, and depends only on these three numbers.
  const shape = [tomcat, tugboat, sheets].join();
  if (!drawn.has(shape)) {
    act({ type: 'publish-draw', shuffle: 1 }, true);
    drawn.set(shape, season);
  }
  season = drawn.get(shape);
  for (let step = 0; step < 14 && !day().finished; step += 1) {
    time += upTo(75);
    // Some scores come late, and a few are entered on a game that is still to come.
    for (const { id } of day().games) {
      const game = day().games.find((one) => one.id === id);
      if (game.status === 'ready' && random() < (game.end <= time ? 0.85 : 0.01)) score(game);
    }
    if (random() < 0.7) toss();
    pick(Object.values(mishaps))();
    checkStory(day(), time);
    checkStory(day(), time + upTo(60));
    look(situation(), day());
  }

  for (toss(); !day().finished; toss()) {
    const game = day().games.find(({ status }) => status === 'ready');
    ok(game, 'The day can still be finished.');
    time = Math.max(time, game.end);
    score(game);
  }
  checkStory(day(), time);
  look(situation(), day());
  return saved;
}

function checkBookings({ games, slots }, { keptSeeds }) {
  const onIce = games.filter(({ takesIce }) => takesIce);
  onIce.forEach((a, index) => {
    for (const b of onIce.slice(index + 1)) {
      ok(
        (a.start === b.start) === (a.round === b.round),
        `${a.id} and ${b.id}: a round is one start`,
      );
      if (!overlap(a, b)) continue;
      ok(a.sheet !== b.sheet, `${a.id} and ${b.id} share a sheet`);
      ok(!teamsOf(a).some((team) => teamsOf(b).includes(team)), `${a.id} and ${b.id} share a team`);
    }
  });
  for (const game of onIce.filter(
    (one) => isOpen(one) && one.stage !== 'preliminary' && !one.keptTeams,
  )) {
    // No preliminary game has a say in a bracket whose seeds were kept.
    const isSeeded = keptSeeds?.[game.division];
    const feeders = onIce.filter(
      ({ id, division, stage }) =>
        game.feeders.includes(id) ||
        (division === game.division && stage === 'preliminary' && !isSeeded),
    );
    ok(
      feeders.every((feeder) => !isOpen(feeder) || feeder.end <= game.start),
      `${game.id} starts before a game that feeds it`,
    );
  }
  const listed = roundsOf(slots).flatMap((round) => round.games);
  ok(
    onIce.every((game) => listed.includes(game)),
    'The schedule has every game.',
  );
}

function checkStep(before, after, time, action, questions) {
  for (const now of after.games) {
    const was = before.games.find(({ id }) => id === now.id);
    const says = `${action.type} at ${time}, ${now.id}`;
    const hasMoved = was.start !== now.start || was.sheet !== now.sheet;
    if (isOpen(now) && now.takesIce) {
      if (hasMoved || !was.takesIce) ok(now.start >= time, `${says}: in the past`);
      if (hasMoved)
        ok(
          questions.some(({ comparison }) => comparison?.moves.length),
          `${says}: moved unasked`,
        );
      const isCalledEarly = now.start < was.start && action.type !== 'move-games';
      if (isCalledEarly) ok(now.start >= time + 30, `${says}: no notice`);
      if (now.start > time) ok(!after.sheets[now.sheet - 1].closed, `${says}: on a closed sheet`);
    }
    if (was.status === 'played' && now.status === 'played' && was.start <= time)
      ok(!hasMoved, `${says}: a played game moved`);
    const hadBegun = was.entered || (was.status === 'ready' && was.start <= time);
    if (hadBegun && teamsOf(was).some((team) => !teamsOf(now).includes(team))) {
      ok(
        questions.some(({ choices }) => choices.keep),
        `${says}: other teams, unasked`,
      );
    }
  }
}

/** The headline, the strip, each team's page and the list of games say the same. */
function checkStory(day, time) {
  const onIce = day.games.filter(
    (game) => game.status === 'ready' && game.takesIce && game.start <= time && time < game.end,
  );
  const inStrip = nowAndNext(day, time).flatMap(({ now }) => now ?? []);
  const ids = (games) => games.map(({ id }) => id).sort();
  deepStrictEqual(ids(inStrip), ids(day.games.filter((game) => stateAt(game, time) === 'on-ice')));
  ok(
    inStrip.every((game) => onIce.includes(game)),
    'Only a game that is due is on the ice.',
  );
  const phase = phaseAt(day, time);
  ok((phase.kind === 'playing') === inStrip.length > 0, 'The headline agrees with the strip.');
  ok(phase.kind !== 'finished' || day.finished, 'The day is not over while a score is missing.');
  ok(latestResults(day).every(({ entered }) => entered));

  for (const { pools, seeds, champion } of day.divisions) {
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
      ok((page.outlook === 'champion') === (champion?.team === row.team));
    }
  }
}
