import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { clockFacts } from '../../../src/documents/public-site-data';
import { tournaments } from '../../support/tournaments';
import { at, saturday, testDesk } from '../main/desk/support';
import { playedSite, siteDataOf, siteOf } from '../main/publish/support';

const textOf = (html) => html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
const sectionOf = (page, id) => new RegExp(`<section id="${id}".*?</section>`, 's').exec(page)[0];
const unfolded = (html) => html.replace(/(<details>.*?<\/summary>).*?<\/details>/gs, '$1');
const newsOn = (page) => textOf(/<body><aside.*?<\/aside>/s.exec(page)[0]);

test('only the round on the ice and the next are unfolded, and both are marked', async () => {
  const desk = await saturday('9:25');
  const schedule = textOf(unfolded(sectionOf((await siteOf(desk)).get('index.html'), 'schedule')));
  expect(schedule).toMatch(/Finished rounds 8:00 – 9:10 AM · 6 games .*Rounds to come/);
  expect(schedule.match(/Round \d+ \w+/g)).toEqual(['Round 3 Now', 'Round 4 Next']);

  const data = siteDataOf(desk);
  const factsIn = (minutes) => clockFacts(data, data.now + minutes * 60_000);
  expect(factsIn(24)).toEqual(factsIn(0));
  expect(factsIn(25)).not.toEqual(factsIn(0));
});

test('a round whose time has passed with no scores is not called finished', async () => {
  const desk = testDesk();
  await desk.draw(12);
  desk.now = { date: '2027-02-13', time: at('9:25') };
  const schedule = textOf(sectionOf((await siteOf(desk)).get('index.html'), 'schedule'));
  expect(schedule).toContain('Waiting for scores 8:00 – 9:10 AM');
  expect(schedule).not.toContain('Finished');
});

test('every page starts with a delay, and a moved game says where it was', async () => {
  const desk = await saturday('7:50');
  await desk.must('delay', { minutes: 15, fromRound: 1 });
  await desk.must('announce', { text: 'The plow is late' });
  const files = await siteOf(desk);
  for (const name of ['index.html', 'team-1.html']) {
    expect(newsOn(files.get(name))).toMatch(/The plow is late.*Running 15 minutes late/);
  }
  expect(files.get('index.html')).toContain('Moved from 8:00 AM');
  expect(textOf(files.get('team-1.html'))).toMatch(/You play at .* vs .* Next/);
});

test('a held-up game stays so long after its time', async () => {
  const desk = await saturday('14:15');
  const [quarterfinal] = desk.day().games.filter(({ stage }) => stage === 'quarterfinal');
  await desk.must('clear-result', { game: quarterfinal.id });
  desk.now = { date: '2027-02-13', time: at('19:00') };
  await desk.play((game) => game.id !== quarterfinal.id);
  const semifinal = desk.day().games.find(({ feeders }) => feeders.includes(quarterfinal.id));
  const waiting = semifinal.home.team ?? semifinal.away.team;

  const files = await siteOf(desk);
  const home = files.get('index.html');
  expect(newsOn(home)).toMatch(/held up\. Please tell the desk the score of Tomcat quarterfinal/);
  expect(textOf(sectionOf(home, 'now'))).toMatch(/Tomcat semifinal \d Held up/);
  expect(textOf(sectionOf(home, 'brackets'))).toMatch(/SF\d · [^·]+ · Sheet \d Held up/);
  expect(textOf(files.get(`${waiting}.html`))).toMatch(/Your next game is waiting.*Held up/);
  const events = new ICAL.Component(ICAL.parse(files.get(`${waiting}.ics`))).getAllSubcomponents();
  expect(events.at(-1).getFirstPropertyValue('status')).toBe('TENTATIVE');
});

test.each([
  [
    '2027-01-29T21:00',
    /Play resumes Saturday at 9:00 AM.*Friday’s results 24 games/,
    /You play Saturday at/,
  ],
  ['2027-01-30T12:10', /On the ice now.*Sat 12:\d\d PM.*Sunday - Playoff Rounds/, /Fri \d.*Sat \d/],
  [
    '2027-01-31T19:00',
    /Gold Cup champions.*Silver Cup champions.*Tin Cup champions/,
    /Sun \d.* Cup/,
  ],
])('a weekend at %s', async (now, onHomePage, onTeamPage) => {
  const { files } = await playedSite(tournaments.threeCups, now);
  const home = textOf(files.get('index.html'));
  expect(home).toMatch(onHomePage);
  expect(home.includes('See you next winter')).toBe(now.startsWith('2027-01-31'));
  expect(textOf(files.get('team-1.html'))).toMatch(onTeamPage);
});

test('the standings follow the tournament’s own rule, and a bracket has its bronze game', async () => {
  const home = (await playedSite(tournaments.youthBlocks, '2027-01-16T21:00')).files.get(
    'index.html',
  );
  const standings = textOf(sectionOf(home, 'standings'));
  expect(standings).toContain('Ranked by goal difference, then goals scored');
  expect(standings).not.toMatch(/Pts|Points/);
  expect(textOf(sectionOf(home, 'brackets'))).toMatch(
    /Under 8 Medals bracket Won by .*?Bronze · Sat/,
  );
});

test('after a postponement the site has the new date, and played games keep theirs', async () => {
  const desk = await saturday('9:15');
  desk.content = { ...desk.content, date: '2027-02-27' };
  await desk.must('postpone');
  const files = await siteOf(desk);
  const hero = textOf(sectionOf(files.get('index.html'), 'hero'));
  expect(hero).toContain('Saturday, February 27, 2027');
  expect(hero).not.toMatch(/February 13|Register/);
  expect(textOf(sectionOf(files.get('index.html'), 'schedule'))).toMatch(
    /February 13 - .*February 27 - /,
  );
  const days = (name) => files.get(name).match(/(?<=DTSTART:)\d{8}/g);
  expect(days('team-1.ics')).toEqual(['20270213', '20270227', '20270227']);
  expect(days('tournament.ics')).toEqual(['20270227']);
});
