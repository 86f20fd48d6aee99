import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../../../src/main/store';
import { tempDir } from '../temp-dir';
import { log, usedPc } from './pcs';

describe('a running kiosk', () => {
  async function run(dataDir) {
    const store = await Store.open({ dataDir, log });
    onTestFinished(() => store.close());
    const shown = () => store.snapshot('staff', 'in');
    return { store, shown, soon: (read) => expect.poll(() => read(shown()), { timeout: 20_000 }) };
  }

  test('follows a restore by another process, even to settings that stop sooner', async () => {
    const drive = tempDir();
    const old = usedPc(drive);
    const backup = await old.backUp();
    const yaml = readFileSync(join(old.dataDir, 'tournament.yaml'), 'utf8');
    old.write('tournament.yaml', `${yaml}subtitle: Later\nfooter: Later\ndate: 2027-02-20\n`);
    const { store, shown, soon } = await run(old.dataDir);
    const { announcement } = shown().desk;
    await store.runDeskAction({ type: 'announce', text: 'After the backup' });

    await old.must('restore', { backup });
    await soon(({ desk }) => desk.announcement).toBe(announcement);
    await soon(({ content }) => content.subtitle).not.toBe('Later');
    expect(shown().contentFile.problems).toEqual([]);
    expect(shown().desk.staff.storageProblem).toBeNull();
    expect((await store.runDeskAction({ type: 'announce', text: 'Goes on' })).ok).toBe(true);
  });

  test('writes back its settings, login and season when its folder is deleted', async () => {
    const { dataDir } = usedPc(tempDir());
    const { shown } = await run(dataDir);
    const { content, desk } = shown();
    rmSync(dataDir, { recursive: true });
    const kept = expect.arrayContaining(['tournament.yaml', 'admin.json', 'season.log']);
    await expect.poll(() => readdirSync(dataDir), { timeout: 20_000 }).toEqual(kept);

    const restarted = await run(dataDir);
    expect(restarted.shown()).toMatchObject({ content, desk: { teams: desk.teams } });
    expect(restarted.store.login.isOwn).toBe(true);
  });
});
