import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { publicSiteData } from '../../../src/documents/public-site-data';
import { folderCalendarKey } from '../../../src/main/calendar-key';
import { buildSite } from '../../../src/main/publish/build-site';
import { ImageRenderer } from '../../../src/main/publish/image-renderer';
import { pc } from '../main/backup/pcs';
import { at, sampleContent, saturday, tempDir, testDesk } from '../main/desk/support';
import { canvas, siteOf } from '../main/publish/support';
import { scheduled } from '../own-schedule/support';

/** A calendar app, which replaces an entry only if the new one has a higher SEQUENCE. */
function phone() {
  const entries = new Map();
  return {
    take(text) {
      for (const event of new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent')) {
        const { uid, sequence, summary, startDate } = new ICAL.Event(event);
        const held = entries.get(uid);
        expect(sequence).toBeGreaterThanOrEqual(held?.sequence ?? 0);
        if (held && sequence === held.sequence) continue;
        const status = event.getFirstPropertyValue('status');
        entries.set(uid, { uid, sequence, summary, status, start: startDate.toString() });
      }
    },
    all: () => [...entries.values()],
    shown: () =>
      [...entries.values()]
        .filter(({ status }) => status !== 'CANCELLED')
        .sort((a, b) => a.start.localeCompare(b.start)),
  };
}

function following(desk, team) {
  const own = phone();
  return { ...own, update: async () => own.take((await siteOf(desk)).get(`${team}.ics`)) };
}

test('a corrected score cancels the next game of the team that now lost, and undo brings it back', async () => {
  const desk = await saturday('14:15');
  const game = desk.day().games.find(({ stage }) => stage === 'quarterfinal');
  const winner = game.home.won ? game.home : game.away;
  const own = following(desk, winner.team);
  await own.update();
  const before = own.shown().map(({ uid }) => uid);
  expect(before).toHaveLength(5);

  await desk.must('score', { game: game.id, home: game.away.goals, away: game.home.goals });
  await own.update();
  expect(own.shown().map(({ uid }) => uid)).toEqual(before.slice(0, 4));

  await desk.must('undo');
  await own.update();
  expect(own.shown().map(({ uid }) => uid)).toEqual(before);
});

test('a redraw with fewer games moves those that stay, and cancels the rest', async () => {
  const desk = testDesk();
  await desk.draw(12);
  const own = following(desk, 'team-1');
  await own.update();
  const divisions = desk.content.divisions.map((division) => ({ ...division, games: 2 }));
  desk.content = { ...desk.content, divisions };
  await desk.must('publish-draw', { shuffle: 2 });
  await own.update();
  expect(own.all()).toHaveLength(3);
  const opponents = desk
    .day()
    .games.filter(({ home, away }) => [home.team, away.team].includes('team-1'))
    .map(({ home, away }) => `Cat 1 vs ${home.team === 'team-1' ? away.name : home.name}`);
  expect(own.shown().map(({ summary }) => summary)).toEqual(opponents);
});

test('a team that leaves the draw keeps a file of canceled games, until they are past', async () => {
  const desk = testDesk();
  await desk.draw(13);
  const own = following(desk, 'team-1');
  await own.update();
  await desk.must('replace-team', { team: 'team-1', replacement: 'team-13' });
  await own.update();
  expect(own.all().map(({ status }) => status)).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED']);
  desk.now = { date: '2027-02-14', time: 0 };
  expect((await siteOf(desk)).has('team-1.ics')).toBe(false);
});

test('SEQUENCE rises only for the game that changed, and also when the clock has fallen back', async () => {
  const desk = await saturday('7:00');
  const own = following(desk, 'team-1');
  await own.update();
  const before = own.all();
  desk.now = { date: '2027-02-13', time: at('7:30') };
  await desk.must('announce', { text: 'Cocoa is ready' });
  await own.update();
  expect(own.all()).toEqual(before);

  const [, opponent] = before[1].summary.split(' vs ');
  await desk.must('edit-team', { team: desk.team(opponent).id, name: 'Owls' });
  desk.now = { date: '2020-01-01', time: 0 };
  await own.update();
  expect(own.all()).toEqual([
    before[0],
    { ...before[1], summary: 'Cat 1 vs Owls', sequence: before[1].sequence + 1 },
    before[2],
  ]);
});

test('a new date in the settings moves the entries, with no save at the desk', async () => {
  const desk = testDesk();
  await desk.draw(12);
  const own = following(desk, 'team-1');
  for (const date of ['2027-02-13', '2027-02-27', '2026-12-26']) {
    desk.content = { ...desk.content, date };
    await own.update();
    expect(own.shown().map(({ start }) => start.slice(0, 10))).toEqual([date, date, date]);
  }
});

test('in a revised schedule, games that stay keep their entries', async () => {
  const desk = await scheduled('charity-cup');
  const own = following(desk, desk.team('Canoes').id);
  await own.update();
  const before = own.shown();
  await desk.take(`${desk.schedule}8:00 AM,8:25 AM,Main Rink,Preliminary,,Canoes,Trail Crew\n`);
  await own.update();
  expect(own.shown()).toMatchObject([{ summary: 'Canoes vs Trail Crew' }, ...before]);
  await desk.take(desk.schedule);
  await own.update();
  expect(own.shown()).toEqual(before);
});

async function deskOffCalendar(dataDir, content, now = '2026-11-01') {
  const key = folderCalendarKey(dataDir, content.title);
  const data = publicSiteData({ ...content, desk: false }, null, Date.parse(now), key);
  const { files } = await buildSite(data, {}, new ImageRenderer(canvas, dataDir), dataDir);
  return files.get('tournament.ics');
}

test('with the desk off, a new title keeps the entry, and two rinks never share one', async () => {
  const [own, dataDir] = [phone(), tempDir()];
  own.take(await deskOffCalendar(dataDir, sampleContent));
  own.take(await deskOffCalendar(dataDir, { ...sampleContent, title: 'Our Cup' }));
  expect(own.all()).toMatchObject([{ summary: 'Our Cup' }]);
  own.take(await deskOffCalendar(tempDir(), { ...sampleContent, title: 'Our Cup' }));
  expect(own.all()).toHaveLength(2);
});

test('next year’s tournament is a new entry, and last year’s is not canceled', async () => {
  const [own, dataDir] = [phone(), tempDir()];
  own.take(await deskOffCalendar(dataDir, sampleContent));
  own.take(await deskOffCalendar(dataDir, { ...sampleContent, date: '2028-02-12' }, '2027-02-15'));
  expect(own.shown()).toHaveLength(2);
});

test.each(['', '{"calendars":', '{"calendars":{"../a.ics":[]},"pages":{}}'])(
  'a history damaged to %j is started again, with the same UIDs',
  async (text) => {
    const desk = await saturday('7:00');
    const own = following(desk, 'team-1');
    await own.update();
    writeFileSync(join(desk.dataDir, 'published.json'), text);
    await own.update();
    expect(own.all()).toHaveLength(3);
  },
);

test('a folder of an earlier release keeps the UID that its title gave', async () => {
  const [own, dataDir] = [phone(), tempDir()];
  writeFileSync(join(dataDir, 'tournament.last-good.yaml'), 'title: Old Cup\n');
  own.take(await deskOffCalendar(dataDir, { ...sampleContent, title: 'Old Cup' }));
  own.take(await deskOffCalendar(dataDir, { ...sampleContent, title: 'New Cup' }));
  expect(own.all()).toMatchObject([{ uid: '2027-OldCup', summary: 'New Cup' }]);
});

/** A drawn tournament on a PC that can back it up, and a phone that follows its first team. */
async function backedUpDraw(drive) {
  const machine = pc(drive);
  const desk = testDesk({ dataDir: machine.dataDir });
  await desk.draw(13);
  const own = phone();
  const update = async (from) => own.take((await siteOf(from)).get('team-1.ics'));
  await update(desk);
  return { machine, desk, own, update, backup: await machine.backUp() };
}

test('after a move to another PC, whose clock is behind, a dropped game is still canceled', async () => {
  const drive = tempDir();
  const { own, update, backup } = await backedUpDraw(drive);
  const other = pc(drive);
  await other.must('restore', { backup });
  const moved = testDesk({ dataDir: other.dataDir });
  moved.now = { date: '2026-10-01', time: 0 };
  await moved.must('replace-team', { team: 'team-1', replacement: 'team-13' });
  await update(moved);
  expect(own.all()).toHaveLength(3);
  expect(own.shown()).toEqual([]);
});

test('a restore on the same PC brings back the backup’s games with a higher SEQUENCE', async () => {
  const { machine, desk, own, update, backup } = await backedUpDraw(tempDir());
  const summaries = () => own.shown().map(({ summary }) => summary);
  const before = summaries();
  for (const shuffle of [2, 3]) {
    await desk.must('publish-draw', { shuffle });
    await update(desk);
  }
  expect(summaries()).not.toEqual(before);
  await machine.must('restore', { backup });
  desk.restart();
  await update(desk);
  expect(summaries()).toEqual(before);
});

test('two PCs that gave one SEQUENCE to different games agree after a restore', async () => {
  const drive = tempDir();
  const { machine, desk, own, update, backup } = await backedUpDraw(drive);
  const other = pc(drive);
  await other.must('restore', { backup });
  const moved = testDesk({ dataDir: other.dataDir });
  await moved.must('edit-team', { team: 'team-1', name: 'Owls' });
  await siteOf(moved);
  await desk.must('edit-team', { team: 'team-1', name: 'Loons' });
  await update(desk);

  await machine.must('restore', { backup: await other.backUp() });
  desk.restart();
  await update(desk);
  expect(own.shown().map(({ summary }) => summary.split(' ')[0])).toEqual(['Owls', 'Owls', 'Owls']);
});
