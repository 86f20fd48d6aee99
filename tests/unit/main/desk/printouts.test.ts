import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testDesk } from './support';

test.each(['schedule', 'score-cards', 'standings'])(
  '%s: names stay text, and no contact is shown',
  async (document) => {
    const desk = testDesk();
    expect((await desk.send('save-pdf', { document })).message).toBe('No draw is published yet.');
    await desk.must('add-team', { name: '<b>Hogs</b>', division: 'tomcat', phone: '555-0100' });
    await desk.draw(3);
    const page = readFileSync((await desk.must('save-pdf', { document })).file, 'utf8');
    expect(page).toContain('&lt;b&gt;Hogs');
    expect(page.split('</style>')[1]).not.toMatch(/<b>Hogs|555-0100|null|false|undefined/);
  },
);

test('there is a score card for each game still to play', async () => {
  const desk = testDesk();
  await desk.draw(12);
  await desk.play(({ round }) => round === 1);
  const { file } = await desk.must('save-pdf', { document: 'score-cards' });
  expect(readFileSync(file, 'utf8').match(/class="score-card"/g)).toHaveLength(31);
});

test('the schedule marks an extra game, and says what it counts for', async () => {
  const desk = testDesk();
  await desk.draw(5);
  const { file } = await desk.must('save-pdf', { document: 'schedule' });
  expect(readFileSync(file, 'utf8').match(/Cat \d\*|\* An extra game/g)).toHaveLength(2);
});

async function printed(desk, document, fields = {}) {
  const { file } = await desk.must('save-pdf', { document, ...fields });
  return readFileSync(file, 'utf8').split('</style>')[1];
}

test('the standings and the score card mark it too, and a record is W-L-T', async () => {
  const desk = testDesk();
  await desk.draw(7);
  expect(await printed(desk, 'score-cards')).toMatch(/Cat \d\*.*\* An extra game/s);
  await desk.play();
  const page = await printed(desk, 'standings');
  expect(page.match(/Extra game does not count/g)).toHaveLength(1);
  expect(page).toMatch(/W-L-T.*Cat 1<.*?>3-0-0<.*Tug 4<.*?>0-3-0</s);
});

test('with no date set, the morning after and a past season still have their own year', async () => {
  const desk = testDesk();
  desk.content = { ...desk.content, date: undefined };
  await desk.draw(4);
  desk.now = { date: '2027-02-13', time: 17 * 60 };
  await desk.play();
  desk.now = { date: '2027-02-14', time: 600 };
  expect(await printed(desk, 'standings')).toContain('Saturday, February 13, 2027');
  await desk.must('new-season');
  desk.now = { date: '2028-01-10', time: 600 };
  const archive = desk.snapshot().staff.pastSeasons[0].id;
  expect(await printed(desk, 'schedule', { archive })).toContain('Saturday, February 13, 2027');
});

test('sheets go by their names, and sponsors are thanked on every kind of page', async () => {
  const desk = testDesk();
  const schedule = { ...desk.content.schedule, sheetNames: ['<North>'] };
  desk.content = { ...desk.content, schedule, sponsors: [{ name: 'Bait & Tackle' }] };
  await desk.draw(4);
  await desk.play(({ stage }) => stage === 'preliminary');
  for (const document of ['schedule', 'score-cards', 'standings']) {
    const page = await printed(desk, document);
    expect(page).toContain('&lt;North&gt;');
    expect(page).not.toContain('Sheet 1');
    expect(page).toContain('Bait &amp; Tackle');
  }
});
