import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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

test('--now names one exact moment, so that a second run makes the same site', () => {
  let machineTime = Date.now();
  const ticking = vi.spyOn(Date, 'now').mockImplementation(() => (machineTime += 1));
  onTestFinished(() => ticking.mockRestore());
  const dataDir = folderWith({ 'tournament.yaml': 'title: Cup\ntimeZone: America/Denver' });
  const { data } = sourceOnDisk(dataDir, { date: '2027-02-01', time: 600, second: 30 });
  expect(new Date(data.now).toISOString()).toBe('2027-02-01T17:00:30.000Z');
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
