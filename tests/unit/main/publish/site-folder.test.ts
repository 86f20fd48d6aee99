import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { assetName } from '../../../../src/main/publish/ownership';
import { writeSite } from '../../../../src/main/publish/site-folder';
import { testDesk } from '../desk/support';
import { tempDir } from '../temp-dir';
import { siteOf } from './support';

const namesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

test('removes only its own left-over files and drafts, and replaces a page by renaming', async () => {
  const [desk, folder] = [testDesk(), tempDir()];
  await desk.draw(4);
  const first = await siteOf(desk);
  first.set(assetName('old.webp', 'old photo'), 'old photo');
  await writeSite(folder, first, desk);
  const theirs = ['CNAME', 'team-photos.html', 'assets/logo.0123456789.png'];
  const draft = (name) => `${name}.tmp-1234567890abcdef`;
  theirs.push(draft('CNAME'));
  for (const name of ['index.html', 'team-9.ics', assetName('a.webp', 'a')]) {
    writeFileSync(join(folder, draft(name)), 'half');
  }
  for (const name of theirs) writeFileSync(join(folder, name), 'theirs');
  copyFileSync(join(folder, 'team-1.html'), join(folder, 'team-1-last-year.html'));
  const inode = statSync(join(folder, 'index.html')).ino;

  const second = await siteOf(testDesk());
  await writeSite(folder, second, desk);
  const expected = [...second.keys(), ...theirs, 'team-1-last-year.html', 'assets'];
  expect(namesIn(folder)).toEqual(expected.map((name) => join(name)).sort());
  expect(statSync(join(folder, 'index.html')).ino).not.toBe(inode);
});

test.each(['index.html', '404.html', 'tournament.ics'])(
  'changes nothing in a folder that holds someone else’s %s',
  async (name) => {
    const [desk, folder] = [testDesk(), tempDir()];
    writeFileSync(join(folder, name), 'theirs');
    await expect(writeSite(folder, await siteOf(desk), desk)).rejects.toThrow(
      `holds ${name}, which the kiosk did not write`,
    );
    expect(namesIn(folder)).toEqual([name]);
    expect(readFileSync(join(folder, name), 'utf8')).toBe('theirs');
  },
);

test('refuses a folder that would publish the data folder, by any name', async () => {
  const dataDir = join(tempDir(), 'data');
  mkdirSync(dataDir);
  const link = join(tempDir(), 'link');
  symlinkSync(dataDir, link, 'junction');
  const files = await siteOf(testDesk());
  for (const folder of [dataDir, dirname(dataDir), link]) {
    await expect(writeSite(folder, files, { dataDir })).rejects.toThrow('must not be published');
  }
  expect(namesIn(dataDir)).toEqual([]);
});

test.skipIf(process.platform === 'win32')('names the cause when it cannot write', async () => {
  const desk = testDesk();
  const { file } = desk.file('not a folder');
  await expect(writeSite(file, await siteOf(desk), desk)).rejects.toThrow(
    `could not be written to ${file}: a file has the name that the folder needs.`,
  );
});
