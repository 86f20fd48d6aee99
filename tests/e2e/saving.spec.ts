import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/tournament/random';
import { killGroup } from './support/processes';
import { expect, test, tomcats } from './support/staff';

// Each kill costs a start of Electron. kill.test.ts kills the log's own code far more often.
const KILLS = Number(process.env.KILLS ?? 3);

test(
  'a kiosk killed while saving keeps every acknowledged save',
  { tag: '@faults' },
  async ({ openDesk }) => {
    test.setTimeout((KILLS + 1) * 60_000);
    const random = seededRandom(Number(process.env.SEED ?? 20270213));
    let staff = await openDesk();
    await staff.publish(tomcats);
    let saved = 0;
    const saveNext = async () => {
      await staff.act({ type: 'announce', text: String(saved + 1) });
      saved += 1;
    };

    for (let kill = 0; kill < KILLS; kill += 1) {
      await saveNext();
      const child = staff.app.process();
      const exited = once(child, 'exit');
      setTimeout(() => killGroup(child), random() * 200);
      await expect(async () => {
        for (;;) await saveNext();
      }).rejects.toThrow(/closed|crashed/);
      await exited;

      staff = await openDesk({ dataDir: staff.dataDir });
      const { announcement, staff: facts } = (await staff.snapshot()).desk;
      // The save that was under way may or may not have got there.
      expect([saved, saved + 1]).toContain(Number(announcement));
      expect(facts.storageProblem).toBeNull();
      saved = Number(announcement);
    }
    await saveNext();
  },
);

test('a save is flushed to the disk before it is acknowledged', async ({ runFlags, tempDir }) => {
  test.skip(process.platform !== 'linux', 'Watches the system calls with strace.');
  const [sheet, trace] = [join(tempDir(), 'teams.csv'), join(tempDir(), 'trace')];
  writeFileSync(sheet, 'Team,Division\nLoons,Tugboat');
  const under = ['strace', '-y', '-s', '2000', '-e', 'trace=write,fsync', '-o', trace];
  await runFlags(['--import', sheet], { yaml: { desk: 'on' }, under });
  expect(readFileSync(trace, 'utf8')).toMatch(
    /write\(\d+<\S+season\.log>.*fsync\(\d+<\S+season\.log>\) += 0.*write\(1<[^\n]*Add Loons/s,
  );
});
