import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { asked, deciding, importDesk } from './support';

const placesOf = (desk) =>
  Object.fromEntries(desk.day().games.map(({ id, start, sheet }) => [id, [start, sheet]]));

async function scheduleOf(desk, edit) {
  const rows = parse(await desk.exported('schedule.csv'), { bom: true, columns: true });
  edit(rows);
  return stringify(rows, { header: true });
}

const swapSheets = (rows) => ([rows[0].Sheet, rows[1].Sheet] = [rows[1].Sheet, rows[0].Sheet]);

test('differing times are reported and left, until they are asked for', async () => {
  const desk = await importDesk(12);
  const [before, [first, second]] = [placesOf(desk), desk.day().games];
  const file = await scheduleOf(desk, (rows) => {
    swapSheets(rows);
    rows.at(-1).Start = '5:00';
    Object.assign(rows[2], { 'Home score': 4, 'Away score': 1 });
  });
  const report = await desk.take(file);
  expect([report.changes.length, asked(report)]).toEqual([
    1,
    [expect.stringMatching(/another time or sheet for 3 games \(rows 2, 3 and 35\)/)],
  ]);
  expect(placesOf(desk)).toEqual(before);

  const last = desk.day().games.at(-1);
  expect((await desk.take(file, { times: true })).summary).toContain('3 games moved.');
  expect(placesOf(desk)).toEqual({
    ...before,
    [first.id]: before[second.id],
    [second.id]: before[first.id],
    [last.id]: [17 * 60, last.sheet],
  });
  expect(await desk.preview(file, { times: true })).toMatchObject({ changes: [], badRows: [] });
  await desk.must('undo');
  expect(placesOf(desk)).toEqual(before);
});

test('an illegal move is refused by row, and then nothing moves', async () => {
  const desk = await importDesk(12);
  const before = placesOf(desk);
  await desk.must('score', { game: desk.day().games[3].id, home: 1, away: 0 });
  const file = await scheduleOf(desk, (rows) => {
    rows[0].Sheet = rows[1].Sheet;
    rows[3].Start = '6:00 PM';
    rows[6].Start = 'noonish';
    rows[7].Sheet = '9';
    rows.at(-1).Start = '2:00 PM';
  });
  expect((await desk.refusal(file, { times: true })).split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Row 2: .* would share Sheet 2/),
    'Row 5: That game is settled, so it cannot move.',
    'Row 8: Start is "noonish". Write it like 8:40 AM.',
    'Row 9: Sheet 9 is not in the draw.',
    expect.stringMatching(/^Row 35: .* cannot start before/),
  ]);
  expect(placesOf(desk)).toEqual(before);
});

test('a move is told with the names of its sheets', async () => {
  const desk = await importDesk(12);
  const schedule = { ...desk.content.schedule, sheetNames: ['Bakery Rink'] };
  desk.content = { ...desk.content, schedule };
  const file = await scheduleOf(desk, swapSheets);
  const move = 'from 8:00 AM on Bakery Rink to 8:00 AM on Sheet 2';
  expect(asked(await desk.preview(file, { kind: 'results' }))[0]).toContain(move);
  expect((await desk.preview(file, { times: true })).changes[0].text).toContain(move);
});

test('a game that was added to a file of results is pointed out', async () => {
  const desk = await importDesk(4);
  const file = await scheduleOf(desk, (rows) => {
    Object.assign(rows[0], { 'Home score': 4, 'Away score': 1 });
    rows.push({ ...rows[1], Start: '6:00 PM', Home: 'Cat 1', Away: 'Tug 1' });
  });
  expect((await desk.preview(file)).warnings).toEqual([
    expect.stringMatching(/no game like row 20.*as a schedule/),
  ]);
});

test('half a swap cannot be left out', async () => {
  const desk = await importDesk(4);
  const file = await scheduleOf(desk, swapSheets);
  const { changes } = await desk.preview(file, { times: true });
  expect(
    await desk.refusal(file, { times: true, ...deciding('leave out', changes[0].id) }),
  ).toMatch(/Row 3: .* would share Sheet/);
});

test("the morning's export still brings results after a delay, and finds playoffs by their labels", async () => {
  const desk = await importDesk(4);
  const morning = await scheduleOf(desk, (rows) =>
    Object.assign(rows[0], { 'Home score': 4, 'Away score': 1 }),
  );
  const later = await scheduleOf(desk, (rows) => (rows.at(-1).Start = '2/13/2027 18:00'));
  await desk.must('delay', { minutes: 20, fromRound: 1 });
  const delayed = placesOf(desk);
  expect((await desk.take(morning)).summary).toMatch(/^1 result added/);
  expect(placesOf(desk)).toEqual(delayed);

  await desk.play(({ stage }) => stage !== 'final');
  const lines = later.trim().split('\n');
  await desk.take([lines[0], lines.at(-1)], { times: true });
  expect(desk.day().games.at(-1).start).toBe(18 * 60);
});

test('a list of times needs no scores, and a list of teams has no times', async () => {
  const desk = await importDesk(4);
  const [{ id, home, away }] = desk.day().games;
  await desk.take(['Time,Rink,Team 1,Team 2', `7 am,Rink 3,${away.name},${home.name}`], {
    times: true,
  });
  expect(placesOf(desk)[id]).toEqual([7 * 60, 3]);
  expect(await desk.refusal(['Team,Division', 'Loons,Tomcat'], { times: true })).toContain(
    'lists teams',
  );
});
