import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { playedFolder, tournaments } from '../../../support/tournaments';
import { asked, deciding, deskFor, textsOf } from './support';

const withDivisions = (...names) =>
  deskFor(
    `title: Cup\ndate: 2027-02-13\ndivisions:\n${names.map((name) => `  - { name: ${name}, maxTeams: 4 }`).join('\n')}`,
  );

test('a division is known by its name, and by nothing that only suits the default ones', async () => {
  const desk = await withDivisions('A', 'B+', 'B', 'Open', 'Open 40', 'Élite');
  const readings = {
    'Division A': 'A',
    'b+': 'B+',
    'B (no checking)': null,
    'Open (all ages)': 'Open',
    'Open 40 - masters': 'Open 40',
    Elite: 'Élite',
    'Open or Elite': null,
    'Just a beginner': null,
    Tomcat: null,
  };
  const rows = Object.keys(readings).map((text, index) => `T${index},${text}`);
  const report = await desk.preview(['Team,Division', ...rows]);
  expect(textsOf(report.changes)).toEqual(
    Object.values(readings).flatMap((name, index) => (name ? `Add T${index} (${name})` : [])),
  );
  expect(asked(report)).toEqual(
    Object.entries(readings).flatMap(([text, name]) =>
      name ? [] : `What does "${text}" mean under "Division"?`,
    ),
  );
});

test('with one division none is needed, asked about or named, but the export keeps the column', async () => {
  const desk = await withDivisions('Open');
  expect(textsOf((await desk.take(['Team', 'Loons'])).changes)).toEqual(['Add Loons']);
  expect(await desk.take(['Team,Level,League', 'Owls,Gold,Rec'])).toMatchObject({
    changes: [{ text: 'Add Owls' }],
  });
  expect(await desk.exported('teams.csv')).toContain('Owls,Open,');
});

test('after a rename, a sheet and its remembered choices still use the old name', async () => {
  const desk = await withDivisions('Elk', 'Moose');
  await desk.take(['Team,Division', 'Loons,Gold'], deciding('Elk', 'Gold'));
  const [elk, moose] = desk.content.divisions;
  desk.content = { ...desk.content, divisions: [{ ...elk, name: 'Wapiti' }, moose] };
  const { changes } = await desk.take(['Team,Division', 'Loons,Gold', 'Owls,Elk', 'Yaks,Gold']);
  expect(textsOf(changes)).toEqual(['Add Owls (Wapiti)', 'Add Yaks (Wapiti)']);
});

test('an unchanged sheet moves no team after divisions swap names or are joined', async () => {
  const desk = await withDivisions('Elk', 'Moose', 'Hare');
  const sheet = ['Team,Division', 'Loons,Elk', 'Owls,Moose', 'Yaks,Hare'];
  await desk.take(sheet);
  const [elk, moose] = desk.content.divisions;
  const swapped = [
    { ...elk, name: 'Moose' },
    { ...moose, name: 'Elk' },
  ];
  desk.content = { ...desk.content, divisions: swapped };
  await desk.must('move-division', { from: 'hare', to: 'elk' });
  expect(textsOf((await desk.take([...sheet, 'Jays,Elk'])).changes)).toEqual(['Add Jays (Elk)']);
  expect((await desk.take(sheet)).changes).toEqual([]);

  const { changes } = await desk.take(['Team,Division', 'Jays,Moose']);
  expect(textsOf(changes)).toEqual(['Change Jays. Division: Elk to Moose']);
});

/** A desk a week before the tournament, whose season is played up to `now`. */
async function playedDesk(yaml, now) {
  const desk = await deskFor(yaml);
  playedFolder(desk.dataDir, yaml, now);
  desk.restart();
  return desk;
}
const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

test.each(Object.entries(tournaments))(
  'the exports of %s import back unchanged',
  async (_, yaml) => {
    const desk = await playedDesk(yaml, '2027-03-01T12:00');
    const unchanged = {
      changes: [],
      warnings: [],
      isReady: true,
      badRows: [],
      changesSeason: false,
    };
    for (const [name, choices] of [
      ['teams.csv', {}],
      ['standings.csv', {}],
      ['schedule.csv', {}],
      ['schedule.csv', { times: true }],
    ]) {
      const report = await desk.preview(await desk.exported(name), choices);
      expect([report, asked(report)], name).toMatchObject([unchanged, []]);
    }
  },
);

const weekend = `title: Cup
date: 2027-02-13
desk: on
divisions:
  - { name: Open, maxTeams: 8, playoffTeams: 4, bronzeGame: on, cups: [Gold Cup, Bronze Cup] }
schedule:
  sheets: 2
  days: [{ start: 9:00 AM, end: 5:00 PM }, { start: 9:00 AM, end: 5:00 PM }]
`;

test('the schedule names days, cups and bronze games, and its scores fill a new desk', async () => {
  const played = await playedDesk(weekend, '2027-03-01T12:00');
  const csv = await played.exported('schedule.csv');
  const rows = rowsOf(csv);
  expect(Object.keys(rows[0]).slice(-2)).toEqual(['Note', 'Date']);
  expect([rows[0].Date, rows.at(-1).Date]).toEqual(['2027-02-13', '2027-02-14']);
  expect(
    rows
      .filter(({ Stage }) => Stage === 'Bronze game')
      .map(({ Game }) => String(Game))
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['Bronze Cup Bronze', 'Gold Cup Bronze']);

  const desk = await playedDesk(weekend, '2027-02-01T12:00');
  expect(await desk.preview(await desk.exported('schedule.csv'), { times: true })).toMatchObject({
    changes: [],
    badRows: [],
  });
  await desk.take(csv);
  expect(await desk.exported('schedule.csv')).toBe(csv);
});

test('a Date moves a game to another day, however a spreadsheet writes it', async () => {
  const desk = await playedDesk(weekend, '2027-02-01T12:00');
  const rows = rowsOf(await desk.exported('schedule.csv'));
  const last = rows.findLast(({ Stage }) => Stage === 'Preliminary');
  const moved = (cells) => stringify([{ ...last, Start: '8:00 AM', ...cells }], { header: true });
  const dates = [
    '2027-02-14',
    '2/14/2027',
    '14.02.27',
    '14-Feb',
    '14-Feb-27',
    'Feb 14',
    'Sunday, February 14, 2027',
    'Sun',
  ];
  for (const cells of [...dates.map((Date) => ({ Date })), { Date: '', Start: '2/14/2027 8:00' }]) {
    expect(await desk.preview(moved(cells), { times: true }), JSON.stringify(cells)).toMatchObject({
      badRows: [],
      changes: [{ text: expect.stringMatching(/from Saturday .* to Sunday 8:00 AM/) }],
    });
  }
  expect(await desk.refusal(moved({ Date: '2026-02-14' }), { times: true })).toContain(
    'is no day of the tournament',
  );

  // A file with no Date, as released versions wrote it, leaves each game on its own day.
  const undated = stringify(
    rows.map(({ Date: _date, ...cells }) => cells),
    { header: true },
  );
  expect((await desk.preview(undated, { times: true })).changes).toEqual([]);
  await desk.take(moved({ Date: '2027-02-14' }), { times: true });
  expect(rowsOf(await desk.exported('schedule.csv'))).toContainEqual(
    expect.objectContaining({
      Home: last.Home,
      Away: last.Away,
      Date: '2027-02-14',
      Start: '8:00 AM',
    }),
  );
});
