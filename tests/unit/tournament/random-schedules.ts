// Seeded schedules of the kind that organizers make by hand, published and ready for their first game.
import { deepEqual } from 'node:assert/strict';
import { buildSchedule } from '../../../src/tournament/own-schedule/build';
import { clashesIn } from '../../../src/tournament/own-schedule/check';
import { seededRandom, shuffled } from '../../../src/tournament/random';
import { firstSeason } from '../../../src/tournament/season';
import { division, format, rules, teamsCalled } from './support';

const DATE = '2027-02-13';
const DAY = 1440;

/** Each playoff game as [stage, label, home, away], for a division with at least that many teams. */
const playoffShapes = [
  [2, []],
  [2, [['final', 'Final', 'Seed 1', 'Seed 2']]],
  [
    3,
    [
      ['playoff', 'Play-in', 'Seed 2', 'Seed 3'],
      ['final', 'Final', 'Seed 1', 'Winner Play-in'],
    ],
  ],
  [
    4,
    [
      ['semifinal', 'SF1', 'Seed 1', 'Seed 4'],
      ['semifinal', 'SF2', 'Seed 2', 'Seed 3'],
      ['bronze game', 'Bronze', 'Loser SF1', 'Loser SF2'],
      ['final', 'Final', 'Winner SF1', 'Winner SF2'],
    ],
  ],
  // The Page system, in which the top two get a second chance.
  [
    4,
    [
      ['playoff', '1 v 2', 'Seed 1', 'Seed 2'],
      ['playoff', '3 v 4', 'Seed 3', 'Seed 4'],
      ['semifinal', 'SF1', 'Loser 1 v 2', 'Winner 3 v 4'],
      ['final', 'Final', 'Winner 1 v 2', 'Winner SF1'],
    ],
  ],
  [
    4,
    [
      ['final', 'B Final', 'Seed 3', 'Seed 4'],
      ['final', 'A Final', 'Seed 1', 'Seed 2'],
    ],
  ],
];
const crossovers = [
  ['semifinal', 'SF1', '1st Pool A', '2nd Pool B'],
  ['semifinal', 'SF2', '1st Pool B', '2nd Pool A'],
  ['final', 'Final', 'Winner SF1', 'Winner SF2'],
];

/**
 * A season with teams and no schedule yet, and entries that can be played: odd times and lengths,
 * rematches, uneven pools, games between divisions, exhibitions, breaks and any playoffs.
 */
function randomEntries(seed) {
  const random = seededRandom(seed + 2_000_000);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (list) => list[between(0, list.length - 1)];

  const divisions = Array.from({ length: pick([1, 1, 2, 2, 3]) }, (_, index) =>
    division(`d${index + 1}`, {
      minTeams: 3,
      maxTeams: between(3, 7),
      ...(random() < 0.25 && { scores: false }),
    }),
  );
  const teams = [];
  const [early, late] = [[], []];
  for (const { id, maxTeams, scores } of divisions) {
    const names = Array.from({ length: maxTeams }, (_, index) => `${id}-${index + 1}`);
    const inPoolA = maxTeams >= 5 && random() < 0.5 ? between(2, maxTeams - 2) : 0;
    const poolOf = (index) => (inPoolA ? (index < inPoolA ? 'A' : 'B') : '');
    teams.push(...teamsCalled(names, id).map((team, index) => ({ ...team, pool: poolOf(index) })));
    const game = ([stage, label, home, away]) => ({ stage, label, home, away, division: id });

    if (scores !== false && maxTeams === 3 && random() < 0.3) {
      late.push(game(['semifinal', 'SF1', names[1], names[2]]));
      late.push(game(['final', 'Final', names[0], 'Winner SF1']));
      continue;
    }
    for (let turn = between(1, 2); turn > 0; turn -= 1) {
      const order = shuffled(names, random);
      const pairs = order.map((name, index) => [name, order[(index + 1) % order.length]]);
      early.push(...pairs.map((pair) => game(['preliminary', '', ...pair])));
    }
    if (scores === false) continue;
    const shapes = playoffShapes.flatMap(([least, games]) => (maxTeams >= least ? [games] : []));
    late.push(...(inPoolA && random() < 0.6 ? crossovers : pick(shapes)).map(game));
  }
  const others = (stage, label, home, away) => ({ stage, label, home, away });
  const free = teams.filter((team) => early.some(({ home }) => home === team.name));
  const [one, other] = shuffled(free, random);
  if (one && one.division !== other.division)
    early.push(others('preliminary', '', one.name, other.name));
  if (random() < 0.4) early.push(others('exhibition', 'Kids’ game', 'Campers', 'Parents'));
  if (one && random() < 0.2) early.push(others('exhibition', 'Alumni', one.name, 'Old-timers'));

  const dayCount = pick([0, 0, 1, 2, 2]);
  const schedule = {
    ...format,
    start: between(30, 38) * 15,
    sheets: between(early.length > 24 ? 3 : early.length > 12 ? 2 : 1, 4),
    gameMinutes: pick([12, 15, 20]),
    breakMinutes: pick([0, 1, 5]),
  };
  const { games, breaks } = placed([...shuffled(early, random), ...late], schedule, {
    between,
    pick,
    secondDayFrom: dayCount === 2 ? between(1, early.length + late.length - 1) : Infinity,
  });
  schedule.days = Array.from({ length: dayCount }, (_, index) => {
    const ends = games.map(({ start, minutes }) => start + minutes - index * DAY);
    const last = Math.max(...ends.filter((end) => end <= DAY));
    return { start: schedule.start, end: Math.min(DAY - 1, last + pick([0, 20, 60, 240])) };
  });
  if (games.some(({ start, minutes }) => (start % DAY) + minutes > 22 * 60 || start % DAY < 240))
    return randomEntries(seed + 7_000_003);

  const cancellation = { oneYearWithinMonths: 1, twoYearsWithinWeeks: 2 };
  const content = { date: DATE, divisions, schedule, rules, cancellation, payment: {} };
  const season = { ...firstSeason, divisions, teams };
  const situation = { season, content, divisions, tournament: DATE, time: 0, now: { date: DATE } };
  return { situation, entries: { games, breaks } };
}

/** Gives the games ice in their order, with a gap now and then, and a break or two among them. */
function placed(list, schedule, { between, pick, secondDayFrom }) {
  const sheets = Array.from({ length: schedule.sheets }, () => schedule.start);
  const [games, breaks] = [[], []];
  const [lunchAt, repairAt] = [between(1, list.length * 2), between(1, list.length * 4)];
  const isTidy = pick([true, false]);
  const isPlayoff = ({ stage }) => !['preliminary', 'exhibition'].includes(stage);
  for (const [index, entry] of list.entries()) {
    if (index === secondDayFrom) sheets.fill(DAY + schedule.start);
    else if (index === lunchAt) {
      const lunch = { name: 'Lunch', start: Math.max(...sheets), minutes: pick([30, 45, 60]) };
      breaks.push(lunch);
      sheets.fill(lunch.start + lunch.minutes);
    } else if (index === repairAt) {
      breaks.push({ name: 'Public skate', start: sheets[0], minutes: 40, sheet: 1 });
      sheets[0] += 40;
    }
    const sides = [entry.home, entry.away];
    const waitsFor = games.filter((game) =>
      isPlayoff(entry)
        ? sides.some(
            (side) => side.endsWith(` ${game.label}`) && game.division === entry.division,
          ) ||
          (!isPlayoff(game) &&
            [game.home, game.away].some((side) => side.startsWith(entry.division)))
        : sides.includes(game.home) || sides.includes(game.away),
    );
    const ready = waitsFor.map(({ start, minutes }) => start + minutes + schedule.breakMinutes);
    const sheet = sheets.indexOf(Math.min(...sheets));
    const start = Math.max(sheets[sheet], ...ready) + (isTidy ? 0 : pick([0, 0, 0, 3, 11]));
    const extra = entry.stage === 'final' ? pick([0, 15]) : isTidy ? 0 : pick([0, 0, 0, 5]);
    const minutes = schedule.gameMinutes + extra;
    games.push({ ...entry, start, minutes, sheet: sheet + 1 });
    sheets[sheet] = start + minutes + schedule.breakMinutes;
  }
  return { games, breaks };
}

/** A situation at the midnight before play, in the same shape as `randomTournament` gives. */
export function randomSchedule(seed) {
  const { situation, entries } = randomEntries(seed);
  const built = buildSchedule(situation, entries);
  deepEqual([...built.problems.values(), ...clashesIn(situation, built).values()], []);
  return { ...situation, season: built.season };
}
