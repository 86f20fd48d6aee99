import { cpSync } from 'node:fs';
import { join } from 'node:path';
import ICAL from 'ical.js';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { siteAddress } from '../../../src/shared/site-address';
import { teamCode, tournamentCode } from '../../../src/shared/wording/qr-links';
import { tournaments } from '../../support/tournaments';
import { sampleContent, tempDir, testDesk } from '../main/desk/support';
import { playedSite, siteDataOf, siteOf } from '../main/publish/support';

const AWKWARD = 'Łódź; ice, snow \\n & 🏒 END:VEVENT';

function eventsIn(text) {
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  return events.map((component) => {
    const { uid, summary, location, description, startDate, endDate } = new ICAL.Event(component);
    return {
      uid,
      status: component.getFirstPropertyValue('status'),
      summary,
      location,
      description,
      start: startDate.toString(),
      end: endDate.toString(),
    };
  });
}

async function drawnDesk() {
  const desk = testDesk();
  const schedule = { ...sampleContent.schedule, sheetNames: ['North', 'Middle', 'South'] };
  desk.content = { ...sampleContent, title: `${AWKWARD} ${AWKWARD}\nCup`, schedule };
  await desk.draw(12);
  await desk.must('edit-team', { team: 'team-1', name: AWKWARD });
  return desk;
}

test('the tournament’s file is one event, in UTC', async () => {
  const desk = await drawnDesk();
  expect(eventsIn((await siteOf(desk)).get('tournament.ics'))).toMatchObject([
    {
      summary: desk.content.title,
      location: 'Lantern Pond, Alder Gulch, Colorado',
      start: '2027-02-13T15:00:00Z',
      end: '2027-02-13T23:20:00Z',
    },
  ]);
});

test('a team’s file has its games, which keep their ids when they move', async () => {
  const desk = await drawnDesk();
  const read = async () => eventsIn((await siteOf(desk)).get('team-1.ics'));
  const games = () => siteDataOf(desk).teams.find((one) => one.standing.team === 'team-1').games;
  const utc = (time) => new Date(Date.UTC(2027, 1, 13, 7, time)).toISOString().replace('.000', '');
  const expected = () =>
    games().map(({ start, end, sheet, home, away }) => ({
      summary: `${AWKWARD} vs ${home.team === 'team-1' ? away.name : home.name}`,
      location: `${desk.content.schedule.sheetNames[sheet - 1]}, Lantern Pond, Alder Gulch, Colorado`,
      start: utc(start),
      end: utc(end),
    }));
  const before = await read();
  expect(new Set(before.map(({ uid }) => uid)).size).toBe(3);
  expect(before).toMatchObject(expected());

  await desk.must('delay', { minutes: 15, fromRound: 1 });
  const after = await read();
  expect(after).toMatchObject(expected());
  expect(after[0].start).not.toBe(before[0].start);
  expect(after.map(({ uid }) => uid)).toEqual(before.map(({ uid }) => uid));

  await desk.must('forfeit', { game: games()[2].id, by: 'home' });
  expect((await read()).map(({ status }) => status)).toEqual([
    'CONFIRMED',
    'CONFIRMED',
    'CANCELLED',
  ]);
});

const uidsIn = (files, ...names) =>
  names.flatMap((name) => eventsIn(files.get(name)).map(({ uid }) => uid));

test('UIDs outlast a redraw and a new title, and never hold the sample’s', async () => {
  const desk = testDesk();
  const read = async () => uidsIn(await siteOf(desk), 'tournament.ics', 'team-1.ics', 'team-2.ics');
  await desk.draw(12);
  const before = await read();
  expect(new Set(before).size).toBe(7);
  desk.content = { ...desk.content, title: 'Another Name' };
  await desk.must('publish-draw', { shuffle: 2 });
  expect(await read()).toEqual(before);
  expect(before.join()).not.toMatch(/timberline|tomcat/i);
  expect(eventsIn(tournamentCode(siteDataOf(desk)).text)[0].uid).toBe(before[0]);
});

test('a season drawn by the last release keeps the UIDs that it wrote', async () => {
  const dataDir = tempDir();
  cpSync(join(import.meta.dirname, '../../fixtures/release-2/data'), dataDir, { recursive: true });
  const desk = testDesk({ dataDir });
  desk.content = { ...sampleContent, title: 'Fixture Cup' };
  desk.now = { date: '2027-02-13', time: 720 };
  await desk.must('announce', { text: 'The first save of this release' });
  desk.content = { ...sampleContent, title: 'Another Name' };
  const endings = ['game-1', 'game-7', 'game-12', 'tomcat-qf1'];
  expect(uidsIn(await siteOf(desk), 'tournament.ics', 'team-12.ics')).toEqual([
    '2027-FixtureCup',
    ...endings.map((ending) => `2027-FixtureCup-team-12-${ending}`),
  ]);
});

test('a withdrawn team’s file is still a calendar, of canceled games', async () => {
  const desk = testDesk();
  await desk.draw(5);
  await desk.must('withdraw', { team: 'team-1' });
  const statuses = eventsIn((await siteOf(desk)).get('team-1.ics')).map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set(['CANCELLED']));
});

test('a weekend is an entry for each day, and its games are on their own days', async () => {
  const { data, files } = await playedSite(tournaments.threeCups, '2027-01-28T12:00');
  const days = (text) => eventsIn(text).map(({ start }) => start.slice(5, 10));
  expect(days(files.get('tournament.ics'))).toEqual(['01-29', '01-30', '01-31']);
  expect(new Set(uidsIn(files, 'tournament.ics')).size).toBe(3);
  expect(days(files.get('team-1.ics'))).toEqual(['01-29', '01-29', '01-30', '01-30']);
  const weekend = { start: '2027-01-29', end: '2027-02-01' };
  expect(eventsIn(tournamentCode(data).text)).toMatchObject([weekend]);
  const [{ description }] = eventsIn(teamCode(data.content, data.date, data.teams[0], data).text);
  expect(description).toMatch(/^Fri .*\nFri .*\nSat .*\nSat .*$/);
});

test('the tournament’s QR code is light, and lighter still with a site', () => {
  const data = { ...siteDataOf(testDesk()), calendarSequences: { tournament: 29_900_000 } };
  const sideOf = (content) => encode(tournamentCode({ ...data, content }).text, { border: 0 }).size;
  expect(sideOf(data.content)).toBeLessThanOrEqual(57);
  expect(sideOf({ ...data.content, website: { url: 'https://rink.example/cup' } })).toBe(29);
});

test('a team’s QR code is one entry with its games and sheets, or else its page', async () => {
  const { content, date, teams, calendarKey } = siteDataOf(await drawnDesk());
  const team = teams.find((one) => one.standing.team === 'team-1');
  const [entry, ...others] = eventsIn(teamCode(content, date, team, { calendarKey }).text);
  expect(entry.uid).toBe(`2027-${calendarKey}-team-1`);
  expect(others).toEqual([]);
  expect(entry.summary).toContain(AWKWARD);
  const line = expect.stringMatching(/^\d+:\d\d [AP]M (North|Middle|South) vs Cat \d+$/);
  expect(entry.description.split('\n')).toEqual([line, line, line]);

  const published = { ...content, website: { url: 'https://rink.example/cup' } };
  expect(teamCode(published, date, team, {}).text).toBe('https://rink.example/cup/team-1.html');
});

test.each(['cup', 'cup/', 'cup/index.html', 'cup?from=poster', 'cup/#schedule'])(
  'finds a file of the site at rink.example/%s',
  (path) => {
    expect(siteAddress(`https://rink.example/${path}`, 'a.ics')).toBe(
      'https://rink.example/cup/a.ics',
    );
  },
);
