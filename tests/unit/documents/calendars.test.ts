import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { siteAddress } from '../../../src/shared/site-address';
import { teamCode } from '../../../src/shared/wording/qr-links';
import { sampleContent, testDesk } from '../main/desk/support';
import { siteDataOf, siteOf } from '../main/publish/support';

const AWKWARD = 'Łódź; ice, snow \\n & 🏒 END:VEVENT';

function eventsIn(text) {
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  return events.map((component) => {
    const { uid, summary, location, description, startDate, endDate } = new ICAL.Event(component);
    return {
      uid,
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
  expect(await read()).toHaveLength(2);
});

test('a team’s QR code is one entry with its games and sheets, or else its page', async () => {
  const { content, date, teams } = siteDataOf(await drawnDesk());
  const team = teams.find((one) => one.standing.team === 'team-1');
  const [entry, ...others] = eventsIn(teamCode(content, date, team).text);
  expect(others).toEqual([]);
  expect(entry.summary).toContain(AWKWARD);
  const line = expect.stringMatching(/^\d+:\d\d [AP]M (North|Middle|South) vs Cat \d+$/);
  expect(entry.description.split('\n')).toEqual([line, line, line]);

  const published = { ...content, website: { url: 'https://rink.example/cup' } };
  expect(teamCode(published, date, team).text).toBe('https://rink.example/cup/team-1.html');
});

test.each(['cup', 'cup/', 'cup/index.html', 'cup?from=poster', 'cup/#schedule'])(
  'finds a file of the site at rink.example/%s',
  (path) => {
    expect(siteAddress(`https://rink.example/${path}`, 'a.ics')).toBe(
      'https://rink.example/cup/a.ics',
    );
  },
);
