import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { storeHost } from '../../src/main/upload/stored-host';
import { stillLoop, untilWhole } from '../e2e/support/landing';
import { expect, staffAt, test } from '../e2e/support/staff';
import { startTwoOutputs } from '../e2e/support/two-outputs';
import { zoneWhereHourIs } from '../support/real-clock';
import { playedFolder, tournaments } from '../support/tournaments';
import { protocols, startWebHost } from '../support/web-host/web-host';
import { median, report } from './support/figures';

/** A pause that is shorter passes for a slow frame. A saved score may take as long to reach the TV. */
const STALL = { atMost: 300 };

/** 96 teams on their first morning, on the real clock, with a TV and a touchscreen. */
async function bigEvent({ launch, tempDir, afterTest }, dataDir) {
  const { timeZone, today, now } = zoneWhereHourIs(11);
  const yaml = tournaments.eightDivisions
    .replace(/^date: .*/m, `date: ${today}`)
    .replace(/^timeZone: .*/m, `timeZone: ${timeZone}`);
  const screens = { displays: { lobby: 1, staff: 2 }, loop: { ...stillLoop, loginSeconds: 600 } };
  playedFolder(dataDir, yaml + stringify(screens), now);
  const display = await startTwoOutputs(tempDir());
  afterTest(() => display.stop());
  await display.plug(0, { x: 0, y: 0, width: 1920, height: 1080 });
  await display.plug(1, { x: 1920, y: 0, width: 1280, height: 800 });
  const staff = await staffAt(await launch({ dataDir, display, args: ['--route', '/admin'] }));
  await expect.poll(() => staff.app.windows().length).toBe(2);
  const tv = staff.app.windows().find((page) => page !== staff.page);
  await untilWhole(tv);
  await staff.skipLogin();
  return { ...staff, tv };
}

/** The longest that main and the lobby's page each stood still during `work`, in ms. */
async function pausesDuring({ app, tv }, work) {
  function watch() {
    const watcher = { last: performance.now(), longest: 0, timer: undefined };
    watcher.timer = setInterval(() => {
      watcher.longest = Math.max(watcher.longest, performance.now() - watcher.last);
      watcher.last = performance.now();
    }, 10);
    return watcher;
  }
  const watchers = [await app.evaluateHandle(watch), await tv.evaluateHandle(watch)];
  await work();
  // The TV redraws a while after a save has been confirmed.
  await tv.waitForTimeout(3000);
  const [main, lobby] = await Promise.all(
    watchers.map((watcher) => watcher.evaluate((it) => (clearInterval(it.timer), it.longest))),
  );
  return { main, lobby };
}

function reportPauses(name, { main, lobby }) {
  report(`${name}: main's longest pause, ms`, main, STALL);
  report(`${name}: the lobby's longest pause, ms`, lobby, STALL);
}

/** An upload gives a file a new inode, so this changes for each file that was sent. */
function stampsIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.flatMap((name) => {
    const stats = statSync(join(folder, name));
    return stats.isFile() ? `${name} ${stats.ino} ${stats.mtimeMs}` : [];
  });
}

for (const protocol of protocols) {
  test(`a score reaches the web host by ${protocol}`, async ({ launch, tempDir, afterTest }) => {
    const host = await startWebHost(protocol, afterTest);
    const dataDir = tempDir();
    await storeHost(dataDir, host.account, host.password);
    const staff = await bigEvent({ launch, tempDir, afterTest }, dataDir);
    const until = (check) => expect.poll(check, { intervals: [50], timeout: 120_000 });
    const untilUpToDate = () =>
      until(async () => {
        const { value } = await staff.send({ type: 'web-host', action: { type: 'status' } });
        return value.upload.state;
      }).toBe('up-to-date');
    await untilUpToDate();
    host.line.delayMs = 100;

    const [delays, shares] = [[], []];
    const games = (await staff.day()).games.filter(({ status }) => status === 'ready').slice(0, 5);
    const pauses = await pausesDuring(staff, async () => {
      for (const { id } of games) {
        const before = stampsIn(host.folder);
        const latest = () => statSync(join(host.folder, 'latest.json')).mtimeMs;
        const [start, latestBefore] = [Date.now(), latest()];
        await staff.act({ type: 'score', game: id, home: 3, away: 2 });
        // The last file of an upload, so every page is there by then.
        await until(latest).not.toBe(latestBefore);
        delays.push(Date.now() - start);
        await untilUpToDate();
        const after = stampsIn(host.folder);
        shares.push((100 * after.filter((stamp) => !before.includes(stamp)).length) / after.length);
      }
    });
    const name = `${protocol.toUpperCase()}, 96 teams, 100 ms added`;
    const typical = `median ${median(delays)}`;
    report(
      `${name}: score to host, slowest of 5, ms`,
      Math.max(...delays),
      { atMost: 5000 },
      typical,
    );
    report(`${name}: most files sent for a score, %`, Math.max(...shares), { atMost: 25 });
    reportPauses(name, pauses);
  });
}

test('the heaviest work at the desk does not stall the lobby', async ({
  launch,
  tempDir,
  afterTest,
}) => {
  const staff = await bigEvent({ launch, tempDir, afterTest }, tempDir());
  const website = async (action) => {
    const outcome = await staff.send({ type: 'website', action });
    expect(outcome, outcome.message).toMatchObject({ ok: true });
    return outcome.value;
  };
  const { places } = await website({ type: 'list-choices' });
  const save = () => website({ type: 'save', item: 'handouts', place: places.at(-1).path });
  reportPauses('Saving 96 handouts', await pausesDuring(staff, save));
  async function close() {
    const before = await staff.tv.locator('body').textContent();
    await staff.act({ type: 'close-sheet', sheet: 2 });
    await expect.poll(() => staff.tv.locator('body').textContent()).not.toBe(before);
  }
  reportPauses('Closing a sheet, 96 teams', await pausesDuring(staff, close));
});
