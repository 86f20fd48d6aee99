import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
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
    expect(readdirSync(dirname(backup))).toEqual([expect.stringMatching(/^2027-02-1\d-\d{4}$/)]);
  });

  test('what an operating system drops among past seasons is restored', async () => {
    const drive = tempDir();
    const [old, fresh] = [usedPc(drive), pc(drive)];
    for (const name of ['.DS_Store', '._season.log', 'Thumbs.db', '~$teams.xlsx', 'a\u2028b'])
      old.write(`seasons/${name}`, name);
    await fresh.must('restore', { backup: await old.backUp() });
    expect(contentsOf(fresh.dataDir)).toEqual(contentsOf(old.dataDir));
  });

  function pcWithOddNames(drive) {
    const old = usedPc(drive);
    const logos = [
      'Screenshot 10:15:32.png',
      'logo.png',
      'Logo.png',
      'IMAGES/a.png',
      'images/b.png',
      'aux.png',
      'renamed/2.png',
      '.../🏒.png',
    ];
    const others = ['backups/Icon\r', 'seasons/old\\teams.csv', 'seasons/why?/notes.'];
    for (const name of [...logos, ...others])
      old.write(name, Buffer.concat([picture, Buffer.from(name)]));
    rmSync(join(old.dataDir, 'images/Crème logo.png'));
    const sponsors = logos.map((logo, at) => `  - name: Sponsor ${at}\n    logo: '${logo}'\n`);
    old.writeSettings(`title: Old Cup\nsponsors:\n${sponsors.join('')}`);
    return old;
  }

  test.runIf(process.platform === 'linux')(
    'any name is stored as exFAT allows, and comes back',
    async () => {
      const drive = tempDir();
      const [old, fresh] = [pcWithOddNames(drive), pc(drive)];
      const { folder, holds } = await old.must('back-up', { place: drive });
      expect(holds).toMatchObject({ images: 8, warnings: [] });
      const stored = readdirSync(folder, { recursive: true });
      expect(stored.filter((name) => /[^\w ./-]|\.(\/|$)|aux/.test(name))).toEqual([]);
      expect(new Set(stored.map((name) => name.toLowerCase())).size).toBe(stored.length);

      const { backup } = await fresh.must('inspect', { backup: folder });
      expect(backup).toMatchObject({ images: 8, warnings: [] });
      await fresh.must('restore', { backup: folder });
      expect(contentsOf(fresh.dataDir)).toEqual(contentsOf(old.dataDir));
    },
  );

  test.runIf(process.platform === 'linux')(
    'Windows gets the files that it cannot name under other names, and is told',
    async () => {
      const drive = tempDir();
      const [old, fresh] = [pcWithOddNames(drive), pc(drive)];
      const folder = await old.backUp();
      const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
      const { backup } = await fresh
        .must('restore', { backup: folder })
        .finally(() => platform.mockRestore());
      expect(backup.warnings).toEqual([
        expect.stringMatching(/Screenshot 10:15:32.png \(now images\/renamed\/\d+.png\)/),
      ]);
      const [before, after] = [old, fresh].map(({ dataDir }) => contentsOf(dataDir));
      expect(Object.keys(after).filter((name) => /[:?\\\r]/.test(name))).toEqual([]);
      expect(new Set(Object.values(after))).toEqual(new Set(Object.values(before)));
      expect(Object.keys(after)).toHaveLength(Object.keys(before).length);
    },
  );

  test.runIf(process.platform === 'linux')(
    'a name that is not text is left out with a warning, and outlasts a restore',
    async () => {
      const drive = tempDir();
      const old = usedPc(drive);
      const path = Buffer.from(join(old.dataDir, 'seasons/café.txt'), 'latin1');
      writeFileSync(path, 'notes');
      const { folder, holds } = await old.must('back-up', { place: drive });
      expect(holds.warnings).toEqual([expect.stringMatching(/^Left out.*seasons\/caf.\.txt/)]);
      await old.must('restore', { backup: folder });
      expect(readFileSync(path, 'utf8')).toBe('notes');
    },
  );

  test('an image that is missing is named, and one that the lobby refuses is kept', async () => {
    const drive = tempDir();
    const old = pc(drive);
    old.write('logo.png', 'not an image');
    old.write('tournament.yaml', `${withLogo('logo.png')}  heroPhoto: gone.jpg\n`);
    const { folder, holds } = await old.must('back-up', { place: drive });
    expect(holds.warnings).toEqual(['An image that the settings name is missing: gone.jpg.']);
    expect(readFileSync(join(folder, 'logo.png'), 'utf8')).toBe('not an image');
  });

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
