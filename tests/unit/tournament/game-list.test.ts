import { expect, test } from 'vitest';
import { gameDay } from '../../../src/tournament/game-day';
import { NO_DIVISION } from '../../../src/tournament/pairings';
import { gamesThatFeed } from '../../../src/tournament/planning/conflicts';
import { division, format, rules, teamsCalled } from './support';

function entrantOf(text: string) {
  if (/^[A-Z]$/.test(text)) return { team: text };
  if (/^\d$/.test(text)) return { seed: Number(text) };
  if (/^\d[xy]$/.test(text)) return { place: Number(text[0]), pool: text[1] };
  if (/^[WL]:/.test(text)) return { [text[0] === 'W' ? 'winnerOf' : 'loserOf']: text.slice(2) };
  return { name: text };
}

/** Each line is "id stage home away", with a score such as "A3 B1" after it. Pools are x and y. */
function dayOf(
  pools: string[],
  lines: string[],
  { draw = {}, own = {}, scoring = {}, kept = {} } = {},
) {
  const results = {};
  const fixtures = lines.map((line, index) => {
    const [id, stage, home, away, ...score] = line.split(' ');
    const sides = score.map((side) => ({ team: side[0], goals: Number(side.slice(1)) }));
    if (sides.length > 0) results[id] = { sides };
    const time = { start: 480 + 40 * index, sheet: 1 };
    return {
      id,
      label: id,
      division: stage === 'between' ? NO_DIVISION : 'open',
      stage: { p: 'preliminary', between: 'preliminary', bronze: 'bronze game' }[stage] ?? stage,
      home: entrantOf(home),
      away: entrantOf(away),
      ...time,
      minutes: 30,
      round: index + 1,
      published: time,
      notBefore: time.start,
      keptTeams: kept[id],
    };
  });
  const day = gameDay(
    {
      teams: [...teamsCalled(pools.join('').split(''), 'open'), ...teamsCalled(['Z'], 'other')],
      divisions: [division('open', own), division('other')],
      draw: {
        format,
        formats: {},
        pools: pools.map((teams, at) => ({
          division: 'open',
          name: 'xy'[at],
          teams: teams.split(''),
        })),
        fixtures,
        results,
        resurfacings: [],
        withdrawals: [],
        tosses: [],
        closedSheets: [],
        ...draw,
      },
    },
    { ...rules, ...scoring },
  );
  const game = (id) => day.games.find((one) => one.id === id);
  const sides = (id) => `${game(id).home.name} v ${game(id).away.name}`;
  const [open] = day.divisions;
  const row = (id) => open.pools.flatMap(({ rows }) => rows).find(({ team }) => team === id);
  return { ...day, open, game, sides, row };
}

const semifinals = ['s1 semifinal 1x 2y', 's2 semifinal 1y 2x', 'f final W:s1 W:s2'];

test('a pool place is known when that pool is done, and waits for no other', () => {
  const day = dayOf(['AB', 'CD'], ['g1 p A B A1 B2', 'g2 p C D', ...semifinals, 'z playoff 1x 2x']);
  expect(day.sides('s1')).toBe('B v 2nd Pool y');
  expect(day.row('B')).toMatchObject({ qualified: true, seed: null });
  const feeding = (id) => gamesThatFeed(day.game(id), day.games).map((game) => game.id);
  expect(feeding('z')).toEqual(['g1']);
  expect(feeding('f')).toEqual(['g1', 'g2', 's1', 's2']);
});

test('a table counts crossover games, but no exhibition or game between divisions', () => {
  const day = dayOf(
    ['AB', 'CD'],
    [
      'g1 p A C A1 C0',
      'g2 exhibition A B A9 B0',
      'g3 between A Z A9 Z0',
      'g4 exhibition Kids Parents',
    ],
  );
  expect(day.row('A')).toMatchObject({ played: 1, goalsFor: 1 });
  expect(day.game('g3').status).toBe('played');
  expect(day.game('g4')).toMatchObject({ status: 'ready', takesIce: true, takesScore: false });
  expect(day.sides('g4')).toBe('Kids v Parents');
  expect(day.finished).toBe(true);
});

test('goals over the cap count for neither team, and the game is still won', () => {
  const day = dayOf(['AB'], ['g1 p A B A15 B12'], { scoring: { goalCap: 10 } });
  expect(day.row('A')).toMatchObject({
    wins: 1,
    goalsFor: 10,
    goalsAgainst: 10,
    goalDifference: 3,
  });
});

test('with scores off there is no table, playoff or champion, whatever is stored', () => {
  const day = dayOf(['AB'], ['g1 p A B A1 B0', 'f final 1 2'], { own: { scores: false } });
  expect(day.open).toMatchObject({ hasTable: false, cups: [], champion: null, tossesNeeded: [] });
  expect(day.games).toMatchObject([{ needsScore: false, home: { goals: null } }]);
});

test('a division of only playoff games has a bracket and a champion, and no table', () => {
  const { open } = dayOf(
    ['ABCD'],
    [
      's2 semifinal C D C0 D1',
      's1 semifinal A B A1 B0',
      'b bronze L:s1 L:s2',
      'f final W:s1 W:s2 A1 D2',
    ],
  );
  expect(open).toMatchObject({ hasTable: false, champion: { team: 'D', onStandings: false } });
  expect(open.cups[0].bracket.map(({ games }) => games.map(({ id }) => id))).toEqual([
    ['s1', 's2'],
    ['f'],
  ]);
  expect(open.cups[0].bronzeGame.home.name).toBe('B');
});

test('playoffs with a second chance are a list, and are filled in the order that they feed', () => {
  const day = dayOf(
    ['ABC'],
    ['f final W:one W:two', 'two playoff L:one C B2 C0', 'one playoff A B A1 B0'],
  );
  expect(day.open.cups).toMatchObject([{ isBracket: false, bracket: [] }]);
  expect(day.sides('f')).toBe('A v B');
});

test('a team that staff kept in the final is not also in the bronze game', () => {
  const day = dayOf(
    ['ABCD'],
    ['s1 semifinal A B A0 B1', 's2 semifinal C D C1 D0', 'b bronze L:s1 L:s2', 'f final W:s1 W:s2'],
    { kept: { f: { home: 'A', away: 'C' } } },
  );
  expect([day.sides('f'), day.sides('b')]).toEqual(['A v C', 'B v D']);
});

const levelMiddle = [
  'A B A1 B0',
  'A C A1 C0',
  'A D A1 D0',
  'B C B0 C0',
  'B D B1 D0',
  'C D C1 D0',
].map((game, index) => `g${index} p ${game}`);

test('two level teams that meet either way play with no toss, and get no seed', () => {
  const day = dayOf(['ABCD'], [...levelMiddle, 's1 semifinal 1 4', 's2 semifinal 2 3']);
  expect(day.open.tossesNeeded).toEqual([]);
  expect(day.sides('s2')).toBe('B v C');
  expect(day.row('C')).toMatchObject({ place: 2, seed: null, qualified: true, awaitsToss: false });

  const apart = dayOf(['ABCD'], [...levelMiddle, 's1 semifinal 1 3', 's2 semifinal 2 4']);
  expect(apart.open.tossesNeeded).toEqual([['B', 'C']]);
});

test('when play ends, the better pool winner is champion, and level ones need a toss', () => {
  const ended = (score, tosses = []) =>
    dayOf(['AB', 'CD'], ['g1 p A B A1 B0', `g2 p C D ${score}`, ...semifinals], {
      draw: { endedAt: 600, tosses },
    }).open;
  expect(ended('C3 D0').champion).toMatchObject({ team: 'C', onStandings: true });
  expect(ended('C1 D0')).toMatchObject({ champion: null, tossesNeeded: [['A', 'C']] });
  expect(ended('C1 D0', [['C', 'A']]).champion.team).toBe('C');
});

test('named breaks stand between the rounds with their own times', () => {
  const breaks = [
    { id: 'b1', name: 'Lunch', start: 512, minutes: 6 },
    { id: 'b2', name: 'Repairs', start: 485, minutes: 60, sheet: 2 },
  ];
  const { slots } = dayOf(['AB'], ['g1 p A B', 'g2 p B A'], { draw: { breaks } });
  expect(slots.map(({ kind, name, start, end }) => `${name ?? kind} ${start}-${end}`)).toEqual([
    'round 480-510',
    'Repairs 485-545',
    'break 510-512',
    'Lunch 512-518',
    'break 518-520',
    'round 520-550',
  ]);
});
