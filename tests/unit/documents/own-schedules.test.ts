import { expect, test } from 'vitest';
import { deskPrintout } from '../../../src/documents/print/desk/printouts';
import { handouts } from '../../../src/documents/print/handouts';
import { poster } from '../../../src/documents/print/poster';
import { scheduleLists } from '../../../src/documents/schedule-lists';
import { detailsWords } from '../../../src/shared/wording/details';
import { dayOf } from '../../../src/tournament/actions/change';
import { tournaments } from '../../support/tournaments';
import { testDesk } from '../main/desk/support';
import { playedSite, siteDataOf, siteOf } from '../main/publish/support';
import { openDesk, scheduled } from '../own-schedule/support';
import { randomSchedule } from '../tournament/random-schedules';

const assets = { css: '', images: {} };
const textOf = (html) =>
  html
    .replace(/<head>.*?<\/head>|<script.*?<\/script>/gs, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
const printed = (name, data) =>
  textOf(deskPrintout(name, { ...data, printedAt: data.written, assets }));
const formatOf = (data) => {
  const { lead, lines } = detailsWords(data).cards.format;
  return [lead, ...lines.map(({ text }) => text)];
};

test('a day with no scores has a timetable and thanks, and nothing about results', async () => {
  const desk = await scheduled('family-day');
  for (const time of ['7:00', '9:10', '10:45', '12:00']) {
    desk.setClock(time);
    const data = siteDataOf(desk);
    const pages = [...(await siteOf(desk))].filter(([name]) => /^(index|team).*html$/.test(name));
    const texts = [
      ...pages.map(([, page]) => textOf(page)),
      printed('schedule', data),
      textOf(await handouts({ data, assets })),
    ];
    const said = texts.join().replaceAll(desk.content.subtitle, '');
    expect(said.match(/score|standing|champion|playoff|ranked|round|\bpool/gi)).toBeNull();
    expect(textOf(pages.at(-1)[1]).includes('Thanks for playing!')).toBe(time === '12:00');
  }
  const data = siteDataOf(desk);
  expect(printed('schedule', data)).toMatch(/10:40 AM to 11:00 AM .*10:50 AM to 11:10 AM/);
  expect(() => printed('standings', data)).toThrow('No scores are kept');
  expect(() => printed('score-cards', data)).toThrow('No scores are kept');
});

test('lunch, an exhibition, a longer final and the cap on goals are on the site and on paper', async () => {
  const desk = await scheduled('charity-cup');
  const data = siteDataOf(desk);
  expect(formatOf(data).slice(0, 2)).toEqual([
    '3 games plus playoffs',
    '25-minute games, 40-minute final',
  ]);
  expect(textOf(poster({ data, assets }))).toContain('40-minute final');
  expect(printed('schedule', data)).toMatch(
    /11:30 AM.*Lunch, 60 minutes · 12:00 – 1:00 PM.*Campers Parents.*1st Pool A.*3:30 PM to 4:10 PM/,
  );
  expect(printed('score-cards', data)).not.toContain('Campers');
  expect(textOf(await handouts({ data, assets }))).toMatch(/Lunch at 12:00 PM.*At most 10 goals/);

  desk.setClock('12:10');
  for (const game of desk.day().games.filter(({ end }) => end < 720)) await desk.score(game, 12, 1);
  const files = await siteOf(desk);
  const unfolded = files.get('index.html').replace(/<details>.*?<\/details>/gs, '');
  expect(textOf(unfolded)).toMatch(/Lunch, 60 minutes.*At most 10 goals/);
  expect(textOf(files.get('team-1.html'))).toContain('At most 10 goals');
  expect(printed('standings', siteDataOf(desk))).toContain('At most 10 goals');
});

test('playoff games that form no bracket are a list, with no table', async () => {
  const desk = openDesk();
  await desk.mustImport('Team\nOwls\nJays\nLoons');
  await desk.take([
    'Start,End,Sheet,Stage,Game,Home,Away',
    '9:00 AM,9:20 AM,1,Playoff,P1,Owls,Jays',
    '10:00 AM,10:30 AM,1,Playoff,P2,Loser P1,Loons',
    '11:00 AM,11:40 AM,1,Final,Final,Winner P1,Winner P2',
  ]);
  await desk.score(desk.labeled('P1'), 2, 1);
  const data = siteDataOf(desk);
  expect(formatOf(data).slice(0, 2)).toEqual(['Playoff games only', 'Games of 20 to 40 minutes']);
  const home = textOf((await siteOf(desk)).get('index.html'));
  expect(home).toMatch(/The playoff games.*P1.*P2.*Final/);
  expect(printed('standings', data)).toMatch(/Playoffs.*P1.*P2.*Final/);
  expect(home + printed('standings', data)).not.toMatch(/W-L-T|Ranked/);
});

test('once teams are scheduled, their number is stated in place of the limits', async () => {
  const desk = testDesk();
  await desk.draw(9);
  const { lines } = detailsWords(siteDataOf(desk)).cards.teams;
  expect(lines.map(({ text }) => text)).toEqual(['Tomcat: 9 teams', 'Tugboat: 4 teams']);
});

test('divisions that play one after the other are printed in order of time', async () => {
  const { data } = await playedSite(tournaments.youthBlocks, '2027-01-10T12:00');
  const rounds = printed('schedule', data).match(/(?<=Round )\d+/g);
  expect(rounds.map(Number)).toEqual(rounds.map((_, at) => at + 1));
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'random schedule %i lists each game and break once, in order of time',
  (seed) => {
    const situation = randomSchedule(seed);
    const day = dayOf(situation);
    const rounds = scheduleLists(day.slots, situation.tournament).flatMap((list) => list.rounds);
    const starts = rounds.map(({ start }) => start);
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    const ids = (games) => games.map(({ id }) => id).toSorted();
    expect(ids(rounds.flatMap(({ games }) => games))).toEqual(ids(day.games));
    const pauses = rounds.flatMap(({ before, after }) => [...before, ...after]);
    expect(pauses.filter(({ kind }) => kind === 'named')).toHaveLength(day.breaks.length);
  },
);
