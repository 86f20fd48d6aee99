import { expect, test } from 'vitest';
import { at, saturday } from '../main/desk/support';
import { siteOf } from '../main/publish/support';

const changedIn = (after, before) =>
  [...after.keys()].filter(
    (name) => !Buffer.from(after.get(name)).equals(Buffer.from(before.get(name) ?? '')),
  );
const asOf = (page) => /As of <time[^>]*>(.*?)<\/time>/.exec(page)[1];
const versionOf = (page) => /data-version="(\w+)"/.exec(page)[1];
const setClock = (desk, time) => (desk.now = { date: '2027-02-13', time: at(time) });

test('a site that is written again later has the same bytes', async () => {
  const desk = await saturday('9:25');
  const before = await siteOf(desk);
  setClock(desk, '9:40');
  expect(changedIn(await siteOf(desk), before)).toEqual([]);
});

test('the first score changes only its pool’s pages, which then say so', async () => {
  const desk = await saturday('8:10');
  setClock(desk, '8:31');
  const before = await siteOf(desk);
  setClock(desk, '8:33');
  const [game] = desk.day().games;
  await desk.must('score', { game: game.id, home: 3, away: 1 });
  const after = await siteOf(desk);

  const pool = desk.snapshot().draw.pools.find(({ teams }) => teams.includes(game.home.team));
  expect(new Set(changedIn(after, before))).toEqual(
    new Set([
      'index.html',
      'latest.json',
      `${game.home.team}.ics`,
      `${game.away.team}.ics`,
      ...pool.teams.map((team) => `${team}.html`),
    ]),
  );
  expect(asOf(after.get('index.html'))).toBe('Feb 13, 2027, 8:33 AM');
  expect(asOf(after.get('team-16.html'))).toBe('Feb 13, 2027, 8:31 AM');

  const latest = JSON.parse(after.get('latest.json'));
  expect([...after.keys()].at(-1)).toBe('latest.json');
  expect(latest.asOf.text).toBe('Feb 13, 2027, 8:33 AM');
  expect(latest.versions).toContain(versionOf(after.get('team-16.html')));
  expect(latest.versions).not.toContain(versionOf(before.get('index.html')));
});

test('a page never keeps the later time of a rehearsal', async () => {
  const desk = await saturday('7:00');
  await siteOf(desk);
  setClock(desk, '6:30');
  expect(asOf((await siteOf(desk)).get('team-1.html'))).toBe('Feb 13, 2027, 6:30 AM');
});
