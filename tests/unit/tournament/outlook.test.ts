// Leaves a few games of a small field open, and tries every way in which they could end.
import { expect, test } from 'vitest';
import { dayOf } from '../../../src/tournament/actions/change';
import { teamsIn } from '../../../src/tournament/game';
import { gameDay } from '../../../src/tournament/game-day';
import { outlookOf } from '../../../src/tournament/outlook';
import { isPlayoff } from '../../../src/tournament/pairings';
import { seededRandom } from '../../../src/tournament/random';
import { bigEvent, playedSeason } from '../../support/tournaments';

/** Before the first game, so that every game with no score is still to come. */
const MORNING = 0;

const ENDINGS = [[0, 0], [9, 9], [1, 0], [0, 1], [30, 0], [0, 30], 'both forfeit'];

const RULES = [
  {},
  { win: 3, tie: 2, loss: 1 },
  { ranking: ['wins', 'goals for', 'goals against'], goalCap: 4 },
  { ranking: ['goal difference', 'goals for'], marginCap: 2 },
  { ranking: ['goals against', 'head to head'], goalCap: 3 },
  { ranking: ['goals for'] },
  { ranking: ['head to head', 'points'] },
];

/** The same games, ranked in pools of these sizes, so that some games are between pools. */
const inPools =
  (...sizes) =>
  (draw) => {
    const teams = draw.pools.flatMap((pool) => pool.teams);
    const pools = sizes.map((size, at) => ({
      ...draw.pools[0],
      name: 'ABC'[at],
      teams: teams.splice(0, size),
    }));
    return { ...draw, pools };
  };

/** Seeds 1 to 4 become 1st Pool A, 1st Pool B, 2nd Pool A and 2nd Pool B. */
function byPoolPlaces(draw) {
  const side = (entrant) =>
    entrant.seed ? { pool: 'BA'[entrant.seed % 2], place: Math.ceil(entrant.seed / 2) } : entrant;
  const fixtures = draw.fixtures.map((one) => ({
    ...one,
    home: side(one.home),
    away: side(one.away),
  }));
  return { ...draw, fixtures };
}

const FIELDS = {
  'one pool of four': ['maxTeams: 4, playoffTeams: 2'],
  'one table of five, with an extra game': ['maxTeams: 5, playoffTeams: 2'],
  'two pools of four': ['maxTeams: 8, playoffTeams: 6'],
  'three pools of three': ['maxTeams: 9, games: 2, playoffTeams: 4'],
  'two cups': ['maxTeams: 6, games: 2, playoffTeams: 2, cups: [Gold, Tin]'],
  'unequal pools that meet': ['maxTeams: 6, playoffTeams: 4', inPools(4, 2)],
  'places by pool': ['maxTeams: 6, playoffTeams: 4', (draw) => byPoolPlaces(inPools(3, 3)(draw))],
};

function resultOf({ home, away }, ending) {
  const sides = [home, away].map(({ team }, at) =>
    ending === 'both forfeit' ? { team, goals: 0, forfeited: true } : { team, goals: ending[at] },
  );
  return { sides };
}

function everyEnding([game, ...rest], results) {
  if (!game) return [results];
  return ENDINGS.flatMap((ending) =>
    everyEnding(rest, { ...results, [game.id]: resultOf(game, ending) }),
  );
}

const TRIALS = Number(process.env.DAYS ?? 21);

test.each(Object.keys(FIELDS))(
  'no result proves a call of in or out wrong: %s',
  { timeout: 60_000 + TRIALS * 1000 },
  (name) => {
    const [format, change = (draw) => draw] = FIELDS[name];
    const yaml = `title: Cup\ndate: 2027-02-13\ndesk: on\ndivisions: [{ name: Open, ${format} }]`;
    const { season, content } = playedSeason(yaml, '2027-01-01T12:00');
    const draw = change(season.draw);
    const ids = season.teams.map(({ id }) => id);
    const random = seededRandom(1);
    const called = { qualified: 0, 'missed-cut': 0, 'may-qualify': 0 };

    for (let trial = 0; trial < TRIALS; trial += 1) {
      const rules = { ...content.rules, ...RULES[trial % RULES.length] };
      const dayWith = (results, tosses = []) =>
        gameDay(
          { ...season, draw: { ...draw, results, tosses }, divisions: content.divisions },
          rules,
        );
      const games = draw.fixtures
        .filter(({ stage }) => stage === 'preliminary')
        .map((game) => ({ ...game, order: random() }))
        .sort((a, b) => a.order - b.order);
      const open = games.splice(0, 1 + (trial % 3));
      const goals = () => Math.floor(random() * 4);
      const results = Object.fromEntries(
        games.map((game) => [game.id, resultOf(game, [goals(), goals()])]),
      );
      const [today, endings] = [dayWith(results), everyEnding(open, results)];
      const days = endings.map((ending) => dayWith(ending));

      for (const team of ids) {
        const outlook = outlookOf(today, team, MORNING);
        if (!(outlook.kind in called)) continue;
        called[outlook.kind] += 1;
        // A toss that is due is both won and lost.
        const others = ids.filter((id) => id !== team);
        const firstGames = days
          .flatMap((day, at) =>
            day.divisions[0].tossesNeeded.length === 0
              ? day
              : [
                  dayWith(endings[at], [[team, ...others]]),
                  dayWith(endings[at], [[...others, team]]),
                ],
          )
          .map((day) => day.games.find((game) => isPlayoff(game) && teamsIn(game).includes(team)));
        const fates = new Set(firstGames.map((game) => (game ? 'qualified' : 'missed-cut')));
        const where = `${team} in trial ${trial}`;
        if (outlook.kind !== 'may-qualify') expect([...fates], where).toEqual([outlook.kind]);
        const earliest = Math.min(...firstGames.map((game) => game?.start ?? Infinity));
        expect(earliest, where).toBeGreaterThanOrEqual(outlook.first?.start ?? Infinity);
      }
    }
    // Saying "if you qualify" to everyone would pass the checks above.
    for (const [kind, count] of Object.entries(called)) expect(count, kind).toBeGreaterThan(0);
  },
);

test('a team is in if the rivals who could catch it play each other', () => {
  const night = playedSeason(bigEvent, '2027-02-06T19:00');
  const day = dayOf(night);
  const { rows } = day.divisions[2].pools[1];
  expect(rows.map(({ played, points }) => [played, points])).toEqual([
    [3, 4],
    [3, 2],
    [2, 2],
    [2, 2],
  ]);
  const kinds = rows.map(({ team }) => outlookOf(day, team, night.time).kind);
  expect(kinds).toEqual(['qualified', 'may-qualify', 'to-come', 'to-come']);
});
