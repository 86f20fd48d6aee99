import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handouts } from '../../../src/documents/print/handouts';
import { pictureOf } from '../../../src/documents/print/picture';
import { poster } from '../../../src/documents/print/poster';
import { at, preliminary, sampleContent, testDesk } from '../main/desk/support';
import { siteDataOf, siteOf } from '../main/publish/support';

const assets = { css: '', images: {} };
const HOSTILE = `</script><img src=x>"'&../`;
const idsIn = (page) => [...page.matchAll(/<(?:section|footer) id="(\w+)"/g)].map(([, id]) => id);
const eventIn = (page) => JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(page)[1]);

async function everythingOf(desk) {
  const props = { data: siteDataOf(desk), assets };
  const files = [...(await siteOf(desk))].map(
    ([name, data]) => `${name}\n${Buffer.from(data).toString()}`,
  );
  return [...files, poster(props), handouts(props), pictureOf(props, 'square')];
}

test('nothing that only staff know is in any file', async () => {
  const desk = testDesk();
  await desk.enter(12, 3);
  const secrets = {
    captain: 'Secret Sam',
    email: 'secret@x.org',
    phone: '555-0199',
    note: 'secret',
  };
  const add = (name, division) => desk.must('add-team', { name, division, paid: true, ...secrets });
  await add('Secret Quitters', 'tugboat');
  desk.now = { date: '2027-02-10', time: 600 };
  await desk.must('cancel-team', { team: desk.team('Secret Quitters').id });
  await add('Tug 4', 'tugboat');
  await add('Secret Waiters', 'tomcat');
  await desk.must('publish-draw', { shuffle: 1 });
  expect(desk.snapshot().staff.bans).toHaveLength(1);

  const everything = (await everythingOf(desk)).join('\n');
  expect(everything).toContain('Tug 4');
  expect(everything).toContain('Full, 1 waiting');
  // A font's base64 holds any short word by chance.
  expect(everything.replace(/base64,[^)]*/g, '')).not.toMatch(/secret|555-0199|paid|admin|login/i);
});

test('users’ text stays text in pages, event data and file names', async () => {
  const desk = testDesk();
  desk.content = {
    ...sampleContent,
    title: HOSTILE,
    subtitle: HOSTILE,
    venue: { name: HOSTILE, location: HOSTILE },
    schedule: { ...sampleContent.schedule, sheetNames: [HOSTILE] },
    slides: [{ title: HOSTILE, text: HOSTILE, show: 'always' }],
    sponsors: [{ name: HOSTILE, link: 'https://example.com/"><img src=x>' }],
  };
  await desk.draw(4);
  await desk.must('edit-team', { team: desk.team('Cat 1').id, name: HOSTILE });
  await desk.must('announce', { text: HOSTILE });

  const pages = (await everythingOf(desk)).filter((text) => !text.includes('BEGIN:VCALENDAR\r\n'));
  for (const page of pages) expect(page).not.toContain('<img src=x');
  const files = await siteOf(desk);
  for (const name of files.keys()) expect(name).toMatch(/^(assets\/)?[a-z\d][a-z\d.-]+$/);
  expect(files.get('team-1.html')).toContain('&lt;/script&gt;&lt;img src=x&gt;');
  expect(eventIn(files.get('index.html'))).toMatchObject({
    '@type': 'SportsEvent',
    name: HOSTILE,
    startDate: '2027-02-13T08:00:00-07:00',
  });
});

test('the page grows with the day, links only to what is there, and tells no “now”', async () => {
  const desk = testDesk();
  const home = async () => (await siteOf(desk)).get('index.html');
  const rest = ['contact', 'towns', 'policy', 'footer'];
  await desk.enter(8);
  expect(idsIn(await home())).toEqual(['hero', 'details', 'schedule', ...rest]);
  expect(await home()).toContain('<b>8</b> of 12');

  await desk.must('publish-draw', { shuffle: 1 });
  const wordsAt = async (time) => {
    desk.now = { date: '2027-02-13', time };
    const files = await siteOf(desk);
    return [files.get('index.html'), files.get('team-1.html')].join().replace(/<time.*?time>/g, '');
  };
  expect(await wordsAt(8 * 60 + 10)).toBe(await wordsAt(20 * 60));
  expect(await home()).toContain('Feb 13, 2027, 8:00 PM');

  await desk.play(preliminary);
  expect(pictureOf({ data: siteDataOf(desk), assets }, 'square')).not.toContain('champions');
  await desk.play();
  const played = ['champions', 'teams', 'schedule', 'standings', 'brackets'];
  expect(idsIn(await home())).toEqual(['hero', ...played, 'towns', 'footer']);
  expect(pictureOf({ data: siteDataOf(desk), assets }, 'square')).toMatch(
    /Tomcat champions.*Cat 1<.*Tugboat champions.*Tug 1</,
  );

  const files = await siteOf(desk);
  const links = [...files.values()].join().matchAll(/(?:href="|url\()([\w./-]+)[#")]/g);
  expect(
    [...new Set(Array.from(links, ([, name]) => name))].filter((name) => !files.has(name)),
  ).toEqual([]);
});

test.each([
  ['with no draw, when the last game is due to end', 'enter', '16:19', '16:20'],
  ['with scores missing, at midnight', 'draw', '23:59', '24:00'],
])('the invitation and its links go %s', async (_when, prepare, before, after) => {
  const desk = testDesk();
  await desk[prepare](12);
  const homeAt = async (time) => {
    desk.now = { date: '2027-02-13', time: at(time) };
    return (await siteOf(desk)).get('index.html');
  };
  const inviting = (page) => page.match(/(?<= id="|href="#)(details|contact|policy)(?=")/g) ?? [];

  const open = await homeAt(before);
  expect(inviting(open)).toHaveLength(6);
  expect(open).toContain('See you on the ice');
  const over = await homeAt(after);
  expect(inviting(over)).toEqual([]);
  expect(over).toContain('See you next winter');

  desk.content = { ...desk.content, date: '2027-02-20' };
  expect(inviting(await homeAt(after))).toHaveLength(6);
});

test('a new season keeps the champions, and no team’s page', async () => {
  const desk = testDesk();
  await desk.draw(4);
  desk.now = { date: '2027-02-13', time: 20 * 60 };
  await desk.play();
  await desk.must('new-season');
  const files = await siteOf(desk);
  expect(files.get('index.html')).toMatch(/Past champions.*2027.*Cat 1<.*Tug 1</);
  expect([...files.keys()].join()).not.toContain('team-');
});

test('a moved game says where it was', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.must('delay', { minutes: 15, fromRound: 1 });
  expect((await siteOf(desk)).get('index.html')).toContain('Moved from 8:00 AM');
});

test('with website.url, previews and the 404 page use whole addresses', async () => {
  const desk = testDesk();
  desk.content = { ...sampleContent, website: { url: 'https://rink.example/cup' } };
  const files = await siteOf(desk);
  expect(files.get('index.html')).toContain('og:image" content="https://rink.example/cup/assets/');
  expect(files.get('404.html')).toContain('<a href="https://rink.example/cup/"');
});

test('the site has the lobby’s colors', () => {
  const read = (path) => readFileSync(new URL(`../../../src/${path}`, import.meta.url), 'utf8');
  const colors = read('documents/styles/base.css').match(/(?<=--)\w+: #\w+;/g);
  expect(colors.length).toBeGreaterThan(10);
  for (const color of colors) expect(read('renderer/theme.css')).toContain(`--color-${color}`);
});
