import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handouts } from '../../../src/documents/print/handouts';
import { pictureOf } from '../../../src/documents/print/picture';
import { poster } from '../../../src/documents/print/poster';
import { sampleContent, testDesk } from '../main/desk/support';
import { siteDataOf, siteOf } from '../main/publish/support';

const assets = { css: '', images: {} };
const HOSTILE = `</script><img src=x>"'&../`;
const idsIn = (page) => [...page.matchAll(/<(?:section|footer) id="(\w+)"/g)].map(([, id]) => id);
const textOf = (page) => page.replace(/<[^>]*>/g, '');
const eventIn = (page) => JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(page)[1]);

function brokenLinksIn(files) {
  const pages = [...files].filter(([name]) => name.endsWith('.html'));
  return pages.flatMap(([name, page]) =>
    [...page.matchAll(/(?:href="|url\()([\w./-]*)(?:#([\w-]+))?[")]/g)]
      .filter(([, file, id]) => {
        const target = files.get(file || name);
        return !target || (id && !target.includes(`id="${id}"`));
      })
      .map(([link]) => `${name}: ${link}`),
  );
}

async function everythingOf(desk) {
  const props = { data: siteDataOf(desk), assets };
  const files = [...(await siteOf(desk))].map(
    ([name, data]) => `${name}\n${Buffer.from(data).toString()}`,
  );
  return [...files, poster(props), await handouts(props), pictureOf(props, 'square')];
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

test('the page grows with the day, and links only to what is there', async () => {
  const desk = testDesk();
  async function sectionsNow() {
    const files = await siteOf(desk);
    expect(brokenLinksIn(files)).toEqual([]);
    return idsIn(files.get('index.html')).join(' ');
  }
  await desk.enter(8);
  expect(await sectionsNow()).toBe('hero details schedule contact towns policy footer');
  await desk.must('publish-draw', { shuffle: 1 });
  expect(await sectionsNow()).toBe(
    'hero teams schedule brackets details contact towns policy footer',
  );
  await desk.goTo('9:00');
  expect(await sectionsNow()).toBe(
    'hero now teams schedule standings brackets more details towns footer',
  );
  expect(pictureOf({ data: siteDataOf(desk), assets }, 'square')).not.toContain('champions');
  await desk.goTo('20:00');
  expect(await sectionsNow()).toBe('hero champions teams schedule standings brackets towns footer');
  expect(pictureOf({ data: siteDataOf(desk), assets }, 'square')).toMatch(
    /Tomcat champions.*Cat 1<.*Tugboat champions.*Tug 1</,
  );
});

test('a hidden section is gone, and so is every link to it', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const hide = ['details', 'schedule', 'register', 'counters', 'towns', 'policy'];
  desk.content = { ...sampleContent, hide };
  const files = await siteOf(desk);
  expect(idsIn(files.get('index.html'))).toEqual(['hero', 'teams', 'brackets', 'footer']);
  expect(brokenLinksIn(files)).toEqual([]);
  expect(textOf(files.get('index.html'))).not.toMatch(/Register|Cost/);
});

test('teams are invited until the deadline, and with none until the first day', async () => {
  const desk = testDesk();
  const contact = { ...sampleContent.contact, signUpLink: 'https://form.example/' };
  const invitationsOn = async (date, deadline) => {
    desk.now = { date, time: 5 };
    desk.content = { ...sampleContent, contact, registration: { deadline } };
    const page = (await siteOf(desk)).get('index.html');
    return (
      page.match(
        /Register\b(?!@|%)|Room for|invited|Bring a team|sign up|form\.example|subject=/gi,
      ) ?? []
    );
  };
  expect(await invitationsOn('2027-01-20', '2027-01-20')).toContain('form.example');
  expect(await invitationsOn('2027-01-21', '2027-01-20')).toEqual([]);
  expect(await invitationsOn('2027-02-12')).toContain('form.example');
  expect(await invitationsOn('2027-02-13')).toEqual([]);
  expect(await invitationsOn('2027-02-14')).toEqual([]);
});

test('the place links to the map, and addresses in the organizer’s text are links', async () => {
  const desk = testDesk();
  desk.content = {
    ...sampleContent,
    contact: {},
    venue: { name: 'Pond', location: '', mapLink: 'https://maps.example.com/pond' },
    payment: { ...sampleContent.payment, terms: 'Pay at pay.example.com/cup, by 5 p.m.' },
    slides: [
      { title: 'A', text: '(See http://example.org/a?b=1&c.) Or file:///C:/a', show: 'always' },
    ],
    footer: 'Write to sam@example.org.',
  };
  const page = (await siteOf(desk)).get('index.html');
  expect(new Set(page.match(/(?<=<a href=")\w+:[^"]*/g))).toEqual(
    new Set([
      'https://maps.example.com/pond',
      'https://pay.example.com/cup',
      'http://example.org/a?b=1&amp;c',
      'mailto:sam@example.org',
    ]),
  );
  expect(textOf(page)).toContain('(See http://example.org/a?b=1&amp;c.) Or file:///C:/a');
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

test('with website.url, previews and the 404 page use whole addresses', async () => {
  const desk = testDesk();
  desk.content = { ...sampleContent, website: { url: 'https://rink.example/cup' } };
  const files = await siteOf(desk);
  expect(files.get('index.html')).toContain('og:image" content="https://rink.example/cup/assets/');
  expect(files.get('404.html')).toContain('<a href="https://rink.example/cup/"');
  expect(eventIn(files.get('index.html')).image).toMatch(/^https:.*jpeg$/);
  expect(eventIn((await siteOf(testDesk())).get('index.html'))).not.toHaveProperty('image');
});

test('the site has the lobby’s colors', () => {
  const read = (path) => readFileSync(new URL(`../../../src/${path}`, import.meta.url), 'utf8');
  const colors = read('documents/styles/base.css').match(/(?<=--)\w+: #\w+;/g);
  expect(colors.length).toBe(10);
  for (const color of colors) expect(read('renderer/theme.css')).toContain(`--color-${color}`);
});
