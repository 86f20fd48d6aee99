// Plays a whole tournament of random mishaps through the desk's own rules, and checks each save.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { dayOf } from '../../../src/tournament/actions/change';
import { decide } from '../../../src/tournament/actions/decide';
import { roundsToCome } from '../../../src/tournament/actions/delays';
import { hasPlayLeft } from '../../../src/tournament/actions/ice';
import { review, withDatesAndRules } from '../../../src/tournament/actions/review';
import { deskActionSchema } from '../../../src/tournament/actions/schema';
import { addDays } from '../../../src/tournament/calendar';
import { isOver } from '../../../src/tournament/game-state';
import { endOfPlay, openDays } from '../../../src/tournament/ice-days';
import { daysToShorten, finishPlans } from '../../../src/tournament/planning/finish-plans';
import { destinationsOf } from '../../../src/tournament/planning/moves';
import { isPlayoff } from '../../../src/tournament/pairings';
import { Unanswered } from '../../../src/tournament/questions';
import { seededRandom } from '../../../src/tournament/random';
import { Refused } from '../../../src/tournament/refused';
import { checkBookings, checkChampions } from './mishap-checks';
import { checkStory, isOpen } from './mishap-checks';
import { checkStep } from './step-checks';
import { DATE, defaultTournament } from './random-formats';

const STEPS = 10;
const dates = Array.from({ length: 30 }, (_, index) => addDays(DATE, index));
const fields = new Map();
const isToScore = ({ status, needsScore }) => status === 'ready' && needsScore;

/** A day of the default tournament. The draw is the slow part, so each field is drawn once. */
export function playDay({ seed, ...field }, look?) {
  const key = JSON.stringify(field);
  if (!fields.has(key)) fields.set(key, defaultTournament(field));
  return playTournament(fields.get(key), seed, look);
}

/** Returns how many of each action and answer were saved. `look` sees the day after each step. */
export function playTournament(drawn, seed, look = (_situation, _day) => {}) {
  const random = seededRandom(seed);
  const upTo = (count) => Math.floor(random() * count);
  const pick = (list) => list[upTo(list.length)];
  let { season } = drawn;
  let time = season.draw.format.start - 45;
  const saved = {};
  const count = (what) => (saved[what] = (saved[what] ?? 0) + 1);
  const situation = () => {
    const now = { date: dates[Math.floor(time / 1440)], time: time % 1440 };
    return { ...drawn, season, time, now };
  };
  const day = () => dayOf({ ...drawn, season });

  /** Answers each question at random. What the desk itself `offered` must not be refused. */
  function act(action, offered = false, changeFor = decide) {
    if (offered && changeFor === decide) deskActionSchema.parse(action);
    const before = situation();
    const [answers, asked] = [{}, []];
    for (;;) {
      try {
        const sent = { ...action, answers };
        const reviewed = review(before, changeFor(before, sent), sent).season;
        season = { ...withDatesAndRules(before, reviewed), divisions: drawn.divisions };
        break;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!(error instanceof Unanswered)) {
          // A refusal in the words of the check would mean that the planner made a bad day.
          const isFault =
            offered || /would share|cannot (start|be)(?! delayed)|must end/.test(error.message);
          ok(!isFault, `${JSON.stringify(action)} at ${time}: ${error.message}`);
          return;
        }
        const { question } = error;
        ok(
          !/undefined|NaN|null|Infinity/.test([question.heading, ...question.lines].join()),
          question.key,
        );
        answers[question.key] = pick(Object.keys(question.choices));
        asked.push({ ...question, answer: answers[question.key] });
      }
    }
    if (process.env.TRACE)
      console.log(
        time,
        JSON.stringify(action),
        asked.map(({ heading, answer }) => [heading, answer].join(' ')),
      );
    for (const what of [action.type, ...asked.map(({ answer }) => answer)]) count(what);
    // The log stores JSON, and undo restores from it.
    if (asked.length > 0) deepStrictEqual(JSON.parse(JSON.stringify(season.draw)), season.draw);
    checkBookings(day(), season.draw, time);
    checkStep(before, situation(), action, asked);
  }

  /** Several at once, as an import brings them. */
  function score(games) {
    if (games.length === 0) return;
    const results = { ...season.draw.results };
    for (const { id, stage, home, away } of games) {
      const sides = [home, away].map(({ team }) => ({ team, goals: upTo(4) }));
      const needsWinner = isPlayoff({ stage }) && sides[0].goals === sides[1].goals;
      results[id] = { sides, ...(needsWinner && { shootoutWinner: pick(sides).team }) };
    }
    const change = { season: { ...season, draw: { ...season.draw, results } }, what: 'Import' };
    act({ type: 'score', games: games.map(({ id }) => id) }, true, () => change);
  }

  function toss() {
    for (let teams; (teams = day().divisions.flatMap((own) => own.tossesNeeded)[0]);) {
      act({ type: 'coin-toss', order: random() < 0.5 ? teams : teams.toReversed() }, true);
    }
  }

  const someGame = (wanted) => pick(day().games.filter(wanted));
  const someSheet = (closed) =>
    pick(day().sheets.filter((one) => one.closed === closed))?.sheet ?? 1;
  const someDay = (isClosed) =>
    pick(day().ice.filter((one) => one.isClosed === isClosed))?.index ?? 0;
  const isInPlay = () => hasPlayLeft(day(), time) && !isOver(day(), time);
  const mishaps = {
    delay() {
      const round = pick(roundsToCome(day(), time));
      const minutes = upTo(120) - 30;
      if (round) act({ type: 'delay', fromRound: round.number, minutes });
    },
    resume() {
      const [today, ...later] = openDays(day().ice, time);
      const { index, start } = (random() < 0.2 && pick(later)) || today;
      const at = Math.max(time + 5, start - 30) + upTo(pick([20, 90, 300, 800]));
      if (!isInPlay() || at >= (index + 1) * 1440) return;
      act({ type: 'resume-play', at }, true);
      // The weather often clears sooner than was feared.
      if (random() < 0.3 && isInPlay())
        act({ type: 'resume-play', at: Math.max(time + 5, index * 1440, at - upTo(200)) }, true);
    },
    close: () => act({ type: 'close-sheet', sheet: someSheet(false) }),
    reopen: () => act({ type: 'reopen-sheet', sheet: someSheet(true) }),
    loseDay() {
      const index = someDay(false);
      act({ type: 'close-day', day: index });
      if (!day().ice[index].isClosed || random() < 0.4) return;
      time += upTo(120);
      act({ type: 'reopen-day', day: index });
    },
    regain: () => act(pick([{ type: 'reopen-day', day: someDay(true) }, { type: 'restore-plan' }])),
    leave: () =>
      act({ type: pick(['withdraw', 'withdraw', 'cancel-team']), team: pick(season.teams).id }),
    comeBack: () => act({ type: 'reinstate', team: (pick(season.draw.withdrawals) ?? {}).team }),
    forfeit: () =>
      act({ type: 'forfeit', game: someGame(isOpen)?.id, by: pick(['home', 'away', 'both']) }),
    clear: () => act({ type: 'clear-result', game: someGame(({ entered }) => entered)?.id }),
    correct: () => score([someGame(({ entered }) => entered) ?? []].flat()),
    replay: () =>
      act({
        type: 'replay-game',
        game: someGame((game) => isOpen(game) && game.start <= time)?.id,
      }),
    move() {
      const [game, days] = [someGame(isOpen), [pick(openDays(day().ice, time))]];
      const destination =
        game && isInPlay() && pick(destinationsOf(game, day(), situation(), days));
      if (destination) act({ type: 'move-games', moves: destination.moves }, true);
    },
    hurry() {
      const { index } = pick(daysToShorten({ day: day(), time })) ?? {};
      if (index === undefined || !isInPlay()) return;
      const by = Math.max(index * 1440 + 1, endOfPlay(day(), index) - 10 - upTo(120));
      const { plan, end } = pick(finishPlans({ ...season, day: day(), time }, by)) ?? {};
      if (!plan) return;
      act({ type: 'finish-by', plan }, true);
      ok(
        end <= by && (endOfPlay(day(), plan.days.at(-1)) ?? end) === end,
        'A plan ends when it said.',
      );
    },
    // Ending the day mostly finishes it, so playing on has to follow in the same step.
    end() {
      if (random() < 0.5) return;
      act({ type: 'end-day' });
      time += upTo(90);
      if (random() < 0.7) act({ type: 'resume-day' });
    },
  };

  // Some scores come at any later time, and so hold up the games that they feed.
  const lateness = new Map(day().games.map(({ id }) => [id, random() < 0.04 ? upTo(1500) : 0]));
  const stepsUntilEnd = random() < 0.35 ? upTo(STEPS) : STEPS;
  const stride = (2 * new Set(day().games.map(({ start }) => start)).size * 45) / STEPS;
  for (let step = 0; step < stepsUntilEnd && hasPlayLeft(day(), time); step += 1) {
    const next = day().games.find((game) => isOpen(game) && game.end > time);
    // A night mostly passes in one step.
    if (next?.start > time + 240 && random() < 0.7) time = next.start - 60;
    time += upTo(stride);
    const isDue = ({ id, end }) => end + (lateness.get(id) ?? 0) <= time;
    // A few are entered on a game that is still to come.
    score(day().games.filter((game) => isToScore(game) && random() < (isDue(game) ? 0.97 : 0.002)));
    if (random() < 0.7) toss();
    pick(Object.values(mishaps))();
    checkStory(day(), time + pick([0, upTo(60)]));
    look(situation(), day());
  }

  if (stepsUntilEnd < STEPS) {
    time += upTo(90);
    while (hasPlayLeft(day(), time) && season.draw.endedAt === undefined)
      act({ type: 'end-day' }, true);
  }
  for (toss(); !day().finished; toss()) {
    const ready = day().games.filter(isToScore);
    ok(ready.length > 0, 'The day can still be finished.');
    time = Math.max(time, ...ready.map(({ end }) => end));
    score(ready);
  }
  checkStory(day(), time);
  checkChampions(day(), season.draw);
  look(situation(), day());
  return saved;
}
