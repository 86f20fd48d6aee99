import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceOnDisk } from '../../../../src/main/publish/load-site-data';
import { tempDir } from '../temp-dir';

function folderWith(files) {
  const dataDir = tempDir();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, name), text);
  return dataDir;
}

test('an unused data folder gives the sample, says so, and stays empty', () => {
  const dataDir = tempDir();
  const { data, warnings } = sourceOnDisk(dataDir);
  expect(data.content.title).toBe('Timberline Pond Hockey Classic');
  expect(warnings).toEqual([expect.stringContaining('this is the sample')]);
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a missing image is a warning', () => {
  const dataDir = folderWith({ 'tournament.yaml': 'title: Cup\nlook:\n  logo: gone.png' });
  expect(sourceOnDisk(dataDir).warnings).toEqual([expect.stringContaining('gone.png')]);
});

test.each([
  [{ 'tournament.yaml': 'title: Cup\ndate: soon' }, /has a problem:\nLine 2/],
  [{ 'tournament.yaml': 'title: Cup\ndesk: on', 'season.log': 'noise\n' }, /season.log is damaged/],
])('publishes nothing from %j', (files, message) => {
  const dataDir = folderWith(files);
  expect(() => sourceOnDisk(dataDir)).toThrow(message);
  expect(readdirSync(dataDir).sort()).toEqual(Object.keys(files).sort());
});
