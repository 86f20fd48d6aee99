import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatTime } from '../../src/tournament/calendar';
import { expect, test } from '../e2e/support/staff';
import { median, report } from './support/figures';

const DIVISIONS = 'Ash Birch Cedar Elm Fir Larch Oak Pine'.split(' ');
const TEAMS = 'Bears Crows Ducks Eagles Foxes Geese Hares Lynx Moose Otters Ravens Wolves'.split(
  ' ',
);
const DAYS = ['2027-02-19', '2027-02-20', '2027-02-21'];
const RUNS = 5;

const yaml = {
  date: DAYS[0],
  divisions: DIVISIONS.map((name) => ({ name, maxTeams: TEAMS.length })),
  schedule: {
    sheets: 8,
    gameMinutes: 25,
    days: DAYS.map(() => ({ start: '8:00 AM', end: '7:00 PM' })),
  },
};

/** Each division has a sheet, with 42 preliminary games and 8 playoff games over three days. */
function scheduleOf(laterBy: number) {
  const pairs = Array.from({ length: 42 }, (_, game) => {
    const [round, table] = [Math.floor(game / 6), game % 6];
    return [table === 0 ? 11 : (round + table) % 11, (round + 11 - table) % 11];
  });
  const playoffs = [
    ...[1, 2, 3, 4].map((seed) => `Quarterfinal,QF${seed},Seed ${seed},Seed ${9 - seed}`),
    'Semifinal,SF1,Winner QF1,Winner QF4',
    'Semifinal,SF2,Winner QF2,Winner QF3',
    'Bronze game,Bronze,Loser SF1,Loser SF2',
    'Final,Final,Winner SF1,Winner SF2',
  ];
  const rows = DIVISIONS.flatMap((division, sheet) =>
    [
      ...pairs.map((pair) => `,,${pair.map((team) => `${division} ${TEAMS[team]}`).join()}`),
      ...playoffs,
    ].map((game, slot) => {
      const start = formatTime(8 * 60 + (slot % 17) * 35 + sheet * 3 + laterBy);
      return `${DAYS[Math.floor(slot / 17)]},${start},${sheet + 1},${division},${game}`;
    }),
  );
  return ['Date,Start,Sheet,Division,Stage,Game,Home,Away', ...rows].join('\n');
}

test('a file of 400 games is checked and saved', async ({ openDesk }) => {
  const staff = await openDesk({ yaml, now: '2027-02-12T12:00' });
  const file = join(staff.dataDir, 'schedule.csv');
  const secondsToImport = async (laterBy: number) => {
    writeFileSync(file, scheduleOf(laterBy));
    const start = performance.now();
    const { summary } = await staff.act({ type: 'import', file, choices: { kind: 'schedule' } });
    expect(summary).toContain('400 games');
    return (performance.now() - start) / 1000;
  };

  // The very first run also loads the code that reads spreadsheets.
  const [fresh, revised] = [[], []];
  for (let run = 0; run < RUNS; run += 1) {
    fresh.push(await secondsToImport(0));
    revised.push(await secondsToImport(7));
    await staff.act({ type: 'undo' });
    await staff.act({ type: 'undo' });
  }
  for (const [name, times] of [
    ['400 games with 96 new teams', fresh],
    ['the same file with every game moved', revised],
  ] as const) {
    const detail = `median ${median(times).toFixed(2)}`;
    report(`${name}, slowest of ${RUNS}, s`, Math.max(...times), { atMost: 1 }, detail);
  }
});
