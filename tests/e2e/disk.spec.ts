import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { editContent } from './support/content';
import { killRenderer } from './support/faults';
import { expect, test } from './support/kiosk';
import { pageText } from './support/looping';
import { withOwn } from './support/namespaces';
import { FULL_HD, untilFilled } from './support/windows';

for (const [state, yaml, title] of [
  ['with its file', { title: 'Frozen Folder Cup' }, 'Frozen Folder Cup'],
  ['and empty', undefined, 'Timberline Pond Hockey Classic'],
] as const) {
  test(`a data folder that is read-only ${state} shows content, and the spare log says why${yaml ? '' : ' @faults'}`, async ({
    launchUnwatched,
    tempDir,
  }) => {
    const dataDir = tempDir();
    const readOnly = withOwn('mount', 'mount --bind -o ro "$FOLDER" "$FOLDER"');
    const kiosk = await launchUnwatched({ ...readOnly, dataDir, yaml, env: { FOLDER: dataDir } });
    await untilFilled(kiosk.display, FULL_HD);
    expect(await pageText(kiosk)).toContain(title);

    const profile = await kiosk.inMain(({ app }) => app.getPath('userData'));
    const spareLog = readFileSync(join(profile, 'kiosk.log'), 'utf8');
    expect(spareLog).toMatch(/The log cannot be written in .*read-only file system.*\n.*Started/);
    expect(kiosk.log()).toBe('');
  });
}

test('on a full disk the kiosk starts, heals and says why, and logs again once there is room @faults', async ({
  launchUnwatched,
  tempDir,
}) => {
  const [disk, dataDir] = [tempDir(), tempDir()];
  // One small disk holds the data folder, the cache and the temporary files, as on a lobby PC.
  const fullDisk = withOwn(
    'mount',
    `mount -t tmpfs -o size=4m tmpfs "$TMPDIR"
     mkdir "$TMPDIR/data"
     cp "$FOLDER/tournament.yaml" "$TMPDIR/data"
     mount --bind "$TMPDIR/data" "$FOLDER"
     head -c 5M /dev/zero > "$TMPDIR/filler" || true`,
  );
  const kiosk = await launchUnwatched({
    ...fullDisk,
    dataDir,
    yaml: { title: 'Full House Cup' },
    env: { FOLDER: dataDir, TMPDIR: disk, XDG_CACHE_HOME: disk, XDG_CONFIG_HOME: disk },
  });
  await untilFilled(kiosk.display, FULL_HD);
  await killRenderer(kiosk);
  expect(await pageText(kiosk)).toContain('Full House Cup');
  expect(kiosk.printed.stderr).toMatch(/The log cannot be written in .*no space left on device/);

  const inside = (path: string) => join(`/proc/${kiosk.mainPid()}/root`, path);
  rmSync(inside(join(disk, 'filler')));
  editContent(inside(dataDir), { title: 'Elbow Room Cup' });
  await expect.poll(() => pageText(kiosk)).toContain('Elbow Room Cup');
  expect(readFileSync(inside(join(dataDir, 'kiosk.log')), 'utf8')).toContain('shows the change');
});
