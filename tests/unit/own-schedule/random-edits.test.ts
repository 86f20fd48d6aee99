import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { decide } from '../../../src/tournament/actions/decide';
import { review } from '../../../src/tournament/actions/review';
import { deskActionSchema } from '../../../src/tournament/actions/schema';
import { hasBegun } from '../../../src/tournament/game-state';
import { entryOf } from '../../../src/tournament/own-schedule/entries';
import { isPlayoff } from '../../../src/tournament/pairings';
import { seededRandom } from '../../../src/tournament/random';
import { Refused } from '../../../src/tournament/refused';
import { checkBookings } from '../tournament/mishap-checks';
import { playTournament } from '../tournament/mishaps';
import { randomTournament } from '../tournament/random-formats';
import { randomSchedule } from '../tournament/random-schedules';

// DAYS=1000 is a long run, and FIRST_DAY=n DAYS=1 repeats one case.
const days = Number(process.env.DAYS ?? 20);
const first = Number(process.env.FIRST_DAY ?? 0);

/** One change that staff might tap in, whether or not it makes sense. */
function randomEdit({ season, time }, day, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [game, other] = [pick(day.games), pick(day.games)];
  const { id, ...fields } = entryOf(game, day.games);
  const place = { start: Math.max(time + 5, other.start + pick([0, 0, 7])), sheet: other.sheet };
  const save = (changes) => ({
    type: 'save-game',
    game: id,
    ...fields,
    countsOnlyFor: '',
    ...changes,
  });
  const pause = pick(day.breaks);
  return pick([
    save({ minutes: game.minutes + pick([-5, 10, 25]) }),
    save(place),
    save({ away: pick(season.teams).name }),
    save({ away: entryOf(other, day.games).home }),
    save({ ...place, game: undefined, label: '' }),
    { type: 'remove-game', game: id },
    { type: 'add-break', name: 'Flood', minutes: 30, ...place, sheet: pick([undefined, 1]) },
    { type: 'remove-break', start: pause?.start ?? 0, sheet: pause?.sheet },
  ]);
}

function checkEdit(before, random, saved) {
  const was = dayOf(before);
  const action = deskActionSchema.parse({ ...randomEdit(before, was, random), confirmed: true });
  let season;
  try {
    ({ season } = review(before, decide(before, action), action));
  } catch (error) {
    if (error instanceof Refused) return;
    throw error;
  }
  saved.add(action.type);
  const now = dayOf({ ...before, season });
  try {
    checkBookings(now, season.draw);
    expect(JSON.parse(JSON.stringify(season.draw))).toStrictEqual(season.draw);
    for (const old of was.games.filter(({ id }) => id !== action.game)) {
      const game = now.games.find(({ id }) => id === old.id);
      expect(game, 'no other game goes').toBeDefined();
      if (
        old.entered &&
        !isPlayoff(old) &&
        game.away.team === old.away.team &&
        game.home.team === old.home.team
      )
        expect(game.home.goals, 'no other score goes').toBe(old.home.goals);
      if (old.takesIce && old.start <= before.time && hasBegun(old, before.time) && !isPlayoff(old))
        expect(game.start, 'a game that has begun stays').toBe(old.start);
    }
  } catch (error) {
    throw new Error(`${JSON.stringify(action)} at ${before.time}: ${error.message}`, {
      cause: error,
    });
  }
}

test(
  'any change by touch, at any point of a day of mishaps, is refused or leaves a day that can be played',
  { timeout: 60_000 + days * 2000 },
  () => {
    const [saved, failures] = [new Set(), []];
    for (let seed = first; seed < first + days; seed += 1) {
      const random = seededRandom(seed);
      const published = seed % 4 === 0 ? randomTournament(seed) : randomSchedule(seed);
      try {
        playTournament(published, seed, (situation) => checkEdit(situation, random, saved));
      } catch (error) {
        failures.push(`FIRST_DAY=${seed}: ${error.message}`);
      }
    }
    expect(failures).toEqual([]);
    if (days >= 20) expect(saved.size).toBe(4);
  },
);
