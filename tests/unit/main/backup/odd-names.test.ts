import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../temp-dir';
import { contentsOf, fixture, pc, usedPc } from './pcs';

describe.skipIf(process.platform === 'win32')('odd names', () => {
  const picture = readFileSync(fixture('content/pond.png'));
  const withLogo = (logo) => `title: Old Cup\nlook:\n  logo: '${logo}'\n`;

  test.each(['.png', 'a/b c/.hidden/LOGO.JFIF', 'backups/logo.png', './images/../logo.png'])(
    'the image %s is restored',
    async (logo) => {
      const drive = tempDir();
      const [old, fresh] = [pc(drive), pc(drive)];
      old.write(join(logo), picture);
      old.write('tournament.yaml', withLogo(logo));
      const { backup } = await fresh.must('restore', { backup: await old.backUp() });
      expect(backup).toMatchObject({ images: 1, warnings: [] });
    },
  );

  test('an image that is named through a link to the data folder stays inside the backup', async () => {
    const drive = tempDir();
    const old = pc(drive);
    const link = join(tempDir(), 'link');
    symlinkSync(old.dataDir, link);
    old.write('logo.png', picture);
    old.write('tournament.yaml', withLogo(join(link, 'logo.png')));
    const backup = await old.backUp();
    expect(readFileSync(join(backup, 'logo.png'))).toEqual(picture);
    expect(readdirSync(dirname(backup))).toEqual(['2027-02-13-1005']);
  });

  test('what an operating system drops among past seasons is restored', async () => {
    const drive = tempDir();
    const [old, fresh] = [usedPc(drive), pc(drive)];
    for (const name of ['.DS_Store', '._season.log', 'Thumbs.db', '~$teams.xlsx', 'a\u2028b'])
      old.write(`seasons/${name}`, name);
    await fresh.must('restore', { backup: await old.backUp() });
    expect(contentsOf(fresh.dataDir)).toEqual(contentsOf(old.dataDir));
  });

  test.each(['backups/Icon\r', 'seasons/old\\teams.csv', 'seasons/.../notes.txt', '.../logo.png'])(
    '%j is left out with a warning, and outlasts a restore',
    async (name) => {
      const drive = tempDir();
      const old = usedPc(drive);
      old.write(name, picture);
      if (name.endsWith('.png'))
        for (const file of ['tournament.yaml', 'tournament.last-good.yaml'])
          old.write(file, withLogo(name));
      const before = contentsOf(old.dataDir);
      const { folder, holds } = await old.must('back-up', { place: drive });
      expect(holds.warnings.at(-1)).toContain(
        `Left out, since a backup cannot hold such a name: ${name.replace('\r', '?')}.`,
      );
      await old.must('restore', { backup: folder });
      expect(contentsOf(old.dataDir)).toEqual(before);
    },
  );

  test('a restore deletes nothing through a link among the past seasons', async () => {
    const [drive, elsewhere] = [tempDir(), tempDir()];
    const old = usedPc(drive);
    const backup = await old.backUp();
    writeFileSync(join(elsewhere, 'notes.txt'), 'mine');
    symlinkSync(elsewhere, join(old.dataDir, 'seasons/link'));
    await old.must('restore', { backup });
    expect(readdirSync(elsewhere)).toEqual(['notes.txt']);
    expect(existsSync(join(old.dataDir, 'seasons/link'))).toBe(false);
  });
});
