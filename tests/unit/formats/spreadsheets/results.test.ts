import { expect, test } from 'vitest';
import { describeGame } from '../../../../src/tournament/game';
import { preliminary, testDesk } from '../../main/desk/support';

const results = (...rows) => ['Home,Away,Home score,Away score', ...rows].join('\n');
const pool = [
  'Cat 1,Cat 2,1,0',
  'Cat 3,Cat 1,0,2',
  'cat 1,CAT 4,3.0,0',
  'Cat 2,Cat 3,4,0',
  'Cat 4,Cat 2,0,5',
  'Cat 3,Cat 4,6,0',
];
const playoffs = ['Cat 4,Cat 1,7,0', 'Cat 2,Cat 3,8,0', 'Cat 2,Cat 4,0,9'];
const texts = ({ changes }) => changes.map(({ text }) => text);
const champion = (desk) => desk.day().divisions[0].champion?.name;

async function drawn(size = 4) {
  const desk = testDesk();
  await desk.draw(size);
  return desk;
}

test('results are read with the teams in either order, and exported as standings', async () => {
  const desk = await drawn();
  expect((await desk.mustImport(results(...pool, 'Tug 1,Tug 2,,'))).summary).toMatch(
    /^6 results added/,
  );
  expect((await desk.exported('standings.csv')).split('\r\n').slice(1, 3)).toEqual([
    expect.stringMatching(/^Tomcat,A,1,1,Cat 1,3,3,0,0,6,0,6,6,/),
    expect.stringMatching(/^Tomcat,A,2,2,Cat 2,3,2,0,1,9,1,8,4,/),
  ]);
});

test('every bad row is named, and the good ones wait', async () => {
  const desk = await drawn();
  const bad = [
    'Cat 1,Dogs,1,0',
    'Cat 1,Tug 1,1,0',
    'Cat 1,Cat 3,2,',
    'Cat 1,Cat 4,-1,0',
    'Cat 2,Cat 1,5,5',
  ];
  expect((await desk.import(results(pool[0], ...bad))).message.split('\n')).toEqual([
    'Nothing is imported, because of 5 bad rows.',
    'Row 3: There is no team called "Dogs".',
    'Row 4: Cat 1 and Tug 1 have no game between them so far.',
    'Row 5: Away score is empty. Write 0 for no goals.',
    'Row 6: Home score is "-1". Write a whole number from 0 to 99.',
    'Row 7: Cat 2 and Cat 1 already have a result in row 2, and no other game so far.',
  ]);
  expect(desk.snapshot().draw.results).toEqual({});
});

test.each([
  ['one file', [[...pool, ...playoffs]]],
  ['a file that grows', [pool, [...pool, ...playoffs]]],
  ['a file of playoffs', [pool, playoffs]],
  ['a file of playoffs, final first', [pool, playoffs.toReversed()]],
])('rematches in the playoffs are told apart in %s', async (_, files) => {
  const desk = await drawn();
  for (const rows of files) await desk.mustImport(results(...rows));
  expect(champion(desk)).toBe('Cat 4');
  for (const rows of [pool, ...files]) {
    expect((await desk.mustImport(results(...rows))).changes).toEqual([]);
  }
});

test('a correction for teams that met twice needs its stage or an answer', async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool, ...playoffs));
  expect((await desk.import(results('Cat 2,Cat 3,3,1'))).message).toMatch(/Which game is row 2\?/);
  const staged = 'Stage,Home,Away,Home score,Away score\nSemi-final,Cat 2,Cat 3,3,1';
  expect(texts(await desk.mustImport(staged))).toEqual(['Tomcat SF2: Cat 2 3–1 Cat 3, was 8–0']);
});

test('an import that changes who is in a played playoff game asks first', async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool, ...playoffs));
  const file = desk.file(results('Cat 3,Cat 4,0,6'));
  expect((await desk.must('preview-import', file)).warnings).toHaveLength(3);
  expect((await desk.send('import', file)).question.lines).toHaveLength(4);
  expect(champion(desk)).toBe('Cat 4');
  await desk.must('import', { ...file, confirmed: true });
  expect(champion(desk)).toBeUndefined();
});

test.each([7, 12])(
  'the schedule of %i teams imports back, forfeits and shootouts too',
  async (size) => {
    const [desk, other] = [await drawn(size), await drawn(size)];
    await desk.must('forfeit', { game: 'game-1', by: 'away' });
    await desk.must('forfeit', { game: 'game-5', by: 'both' });
    expect((await desk.mustImport(await desk.exported('schedule.csv'))).changes).toEqual([]);
    await desk.play(preliminary);
    await desk.must('score', { game: 'tomcat-qf1', home: 2, away: 2, shootoutWinner: 'away' });
    await desk.play();

    const csv = await desk.exported('schedule.csv');
    expect((await desk.mustImport(csv)).changes).toEqual([]);
    await other.mustImport(csv);
    expect(other.day().finished).toBe(true);
    expect(other.day().games.map(describeGame)).toEqual(desk.day().games.map(describeGame));
  },
);

test('a score is read however its cell was formatted, and dashes are no score', async () => {
  const desk = await drawn();
  const rows = ['Cat 1,Cat 2,1.1E+01,"2,00"', 'Cat 3,Cat 4,-,-', 'Total,,11,2'];
  const changes = texts(await desk.mustImport(results(...rows)));
  expect(changes).toEqual([expect.stringMatching(/Cat 1 11–2 Cat 2|Cat 2 2–11 Cat 1/)]);
  for (const goals of ['1.5', '1.5E+00', '3.000', '100', '1E+02']) {
    expect((await desk.import(results(`Cat 1,Cat 3,${goals},0`))).message).toMatch(/whole number/);
  }
});

test('a misspelled team is not guessed at, but the likely one is named', async () => {
  const { message } = await (await drawn()).import(results('Kat 1,Cat 2,1,0'));
  expect(message).toContain('There is no team called "Kat 1". Did you mean Cat 1?');
});

test('a file sorted newest first does not swap a rematch with the preliminary game', async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool));
  const { summary } = await desk.mustImport(results(...[...pool, ...playoffs].toReversed()));
  expect(summary).toBe('3 results added, 0 changed, 6 unchanged.');
  expect(champion(desk)).toBe('Cat 4');
});

test('two new scores for one pair need their stages or an answer', async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool));
  const { message } = await desk.import(results('Cat 1,Cat 4,4,0', 'Cat 1,Cat 4,9,0'));
  expect(message).toMatch(/Which game is row 2\?.*Which game is row 3\?/s);
  const staged = 'Stage,Home,Away,Home score,Away score\nRound robin,Cat 1,Cat 4,4,0';
  expect(texts(await desk.mustImport(staged))).toEqual([expect.stringContaining('Tomcat game')]);
});

test('a playoff row that a later correction unpairs is a bad row', async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool));
  const { message } = await desk.import(
    'Stage,Home,Away,Score\nSemifinal,Cat 1,Cat 4,9-0\n,Cat 3,Cat 4,0-6',
  );
  expect(message).toContain('Row 2: Other rows in this file make Tomcat SF1 Cat 1 vs Cat 3.');
});

test("the day's file still imports after a team in it has withdrawn", async () => {
  const desk = await drawn();
  await desk.mustImport(results(...pool.slice(0, 3)));
  await desk.must('withdraw', { team: desk.team('Cat 4').id });
  expect(await desk.mustImport(results(...pool.slice(0, 4)))).toMatchObject({
    changes: { length: 1 },
    warnings: ['Row 4 is left out: Cat 4 has withdrawn, so that game is a forfeit.'],
  });
});

test('standings with a team that has withdrawn import back with no question', async () => {
  const desk = await drawn();
  await desk.must('withdraw', { team: desk.team('Cat 4').id });
  const standings = await desk.exported('standings.csv');
  expect(standings).toContain('Withdrawn');
  expect(await desk.mustImport(standings)).toMatchObject({ changes: [], warnings: [] });
});

test('an unchecked box, a dash or N/A is no forfeit and no shootout', async () => {
  const header = 'Home,Away,Home score,Away score,Forfeit,Shootout winner';
  const rows = [header, 'Cat 1,Cat 2,1,0,-,N/A', 'Cat 1,Cat 3,,,FALSE,'];
  const { summary } = await (await drawn()).mustImport(rows.join('\n'));
  expect(summary).toMatch(/^1 result added/);
});
