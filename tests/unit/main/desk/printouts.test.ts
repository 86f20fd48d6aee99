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
    expect(page).toContain('&#60;b&#62;Hogs');
    expect(page.split('</style>')[1]).not.toMatch(/<b>Hogs|555-0100|null|false|undefined/);
  },
);

test('there is a score card for each game still to play', async () => {
  const desk = testDesk();
  await desk.draw(12);
  await desk.play(({ round }) => round === 1);
  const { file } = await desk.must('save-pdf', { document: 'score-cards' });
  expect(readFileSync(file, 'utf8').match(/class="card"/g)).toHaveLength(31);
});

test('the schedule marks a fourth game, and says what it counts for', async () => {
  const desk = testDesk();
  await desk.draw(5);
  const { file } = await desk.must('save-pdf', { document: 'schedule' });
  expect(readFileSync(file, 'utf8').match(/Cat \d\*|\* A fourth game/g)).toHaveLength(2);
});
