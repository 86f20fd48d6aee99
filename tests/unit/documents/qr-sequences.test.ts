import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import sample from '../../../resources/tournament.yaml?raw';
import { sourceInStore, sourceOnDisk } from '../../../src/main/publish/load-site-data';
import { Store } from '../../../src/main/store';
import { teamCode, tournamentCode } from '../../../src/shared/wording/qr-links';
import { pc } from '../main/backup/pcs';
import { quietLog, tempDir } from '../main/desk/support';
import { fixture } from '../own-schedule/support';

const sequenceOf = ({ text }) => Number(/SEQUENCE:(\d+)/.exec(text)[1]);
const teamSequences = (data) =>
  Object.fromEntries(
    data.teams.map((team) => [
      team.standing.name,
      sequenceOf(teamCode(data.content, data.date, team, data)),
    ]),
  );

test('with the desk off, the tournament’s code rises for an earlier date, whatever the clock says', () => {
  const dataDir = tempDir();
  const sequenceWith = (settings, today) => {
    writeFileSync(join(dataDir, 'tournament.yaml'), `title: Cup\n${settings}\n`);
    return sequenceOf(tournamentCode(sourceOnDisk(dataDir, { date: today, time: 0 }).data));
  };
  const first = sequenceWith('date: 2027-02-13', '2026-11-01');
  expect(sequenceWith('date: 2027-02-13\nsubtitle: Cocoa', '2026-11-02')).toBe(first);
  expect(sequenceWith('date: 2027-02-06', '2020-01-01')).toBe(first + 1);
  expect(sequenceWith('date: 2027-02-13', '2020-01-01')).toBe(first + 2);
});

test.each(['', 'null', '{"entries":{"tournament":null}}', '{"entries":{"tournament":{}}}'])(
  'a record damaged to %j is started again, from the clock',
  (text) => {
    const dataDir = tempDir();
    writeFileSync(join(dataDir, 'tournament.yaml'), sample);
    const sequenceOn = (date) =>
      sequenceOf(tournamentCode(sourceOnDisk(dataDir, { date, time: 0 }).data));
    const first = sequenceOn('2026-11-01');
    writeFileSync(join(dataDir, 'calendar-codes.json'), text);
    expect(sequenceOn('2026-11-02')).toBeGreaterThan(first);
  },
);

async function kioskOn(dataDir, time = 7 * 60) {
  const [date] = /(?<=date: )\S+/.exec(readFileSync(join(dataDir, 'tournament.yaml'), 'utf8'));
  const store = await Store.open({ dataDir, log: quietLog, now: { date, time } });
  onTestFinished(() => store.close());
  return {
    close: () => store.close(),
    data: () => sourceInStore(store).data,
    sequences: () => teamSequences(sourceInStore(store).data),
    async must(type, fields) {
      const outcome = await store.runDeskAction({ type, ...fields, confirmed: true });
      expect(outcome).toMatchObject({ ok: true });
    },
  };
}

async function charityCup(drive = tempDir()) {
  const own = pc(drive);
  own.writeSettings(fixture('charity-cup', 'tournament.yaml').replace(/^website:\n( .*\n)*/m, ''));
  for (const name of ['teams.csv', 'schedule.csv']) own.write(name, fixture('charity-cup', name));
  const kiosk = await kioskOn(own.dataDir);
  await kiosk.must('import', { file: join(own.dataDir, 'teams.csv') });
  await kiosk.must('import', {
    file: join(own.dataDir, 'schedule.csv'),
    choices: { kind: 'schedule' },
  });
  const game = kiosk.data().day.games.findLast(({ stage }) => stage === 'preliminary');
  return { own, kiosk, game };
}

const risen = (before, after) => {
  for (const name of Object.keys(before)) expect(after[name]).toBeGreaterThanOrEqual(before[name]);
  return Object.keys(before).filter((name) => after[name] > before[name]);
};

test('a team’s code rises when its games change, also by undo, and for nothing else', async () => {
  const { own, kiosk, game } = await charityCup();
  const first = kiosk.sequences();
  await kiosk.must('announce', { text: 'Cocoa is ready' });
  await kiosk.must('score', { game: kiosk.data().day.games[0].id, home: 2, away: 1 });
  expect(kiosk.sequences()).toEqual(first);

  await kiosk.must('remove-game', { game: game.id });
  const second = kiosk.sequences();
  expect(risen(first, second)).toEqual(['Cooks', 'Trail Crew']);
  await kiosk.must('undo');
  expect(risen(second, kiosk.sequences())).toEqual(['Cooks', 'Trail Crew']);

  // Setup prints the handouts from the folder, and must give the same codes as the lobby.
  const printed = sourceOnDisk(own.dataDir, { date: '2020-01-01', time: 0 }).data;
  expect(teamSequences(printed)).toEqual(kiosk.sequences());
});

test('a restore lowers no code, on the same PC or on another whose clock is behind', async () => {
  const drive = tempDir();
  const { own, kiosk, game } = await charityCup(drive);
  const [backedUp, backup] = [kiosk.sequences(), await own.backUp()];
  await kiosk.must('remove-game', { game: game.id });
  const latest = kiosk.sequences();
  kiosk.close();

  await own.must('restore', { backup });
  const restored = (await kioskOn(own.dataDir, 0)).sequences();
  expect(risen(latest, restored)).toEqual(['Cooks', 'Trail Crew']);

  const other = pc(drive);
  await other.must('restore', { backup });
  expect((await kioskOn(other.dataDir, 0)).sequences()).toEqual(backedUp);
});
