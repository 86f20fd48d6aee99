import { join } from 'node:path';
import { expect, test } from 'vitest';
import { whyUnreadable } from '../../../../src/main/files/disk-errors';
import { tempDir, testDesk } from '../desk/support';

test('spreadsheets go to a private folder, apart from what is published', async () => {
  const drive = tempDir();
  const desk = testDesk({ drives: [drive] });
  await desk.draw(4);
  const { folder } = await desk.must('export', { location: drive });
  const { file } = await desk.must('save-pdf', { document: 'schedule', location: drive });
  expect(folder).toBe(join(drive, 'pond-hockey-private-exports'));
  expect(file).toBe(join(drive, 'pond-hockey-exports', 'schedule.pdf'));
});

test('a drive that cannot be read says so, and does not pass for an empty one', async () => {
  const desk = testDesk({ drives: [join(tempDir(), 'gone')] });
  const [drive, dataFolder] = await desk.must('list-files');
  expect(drive.problem).toMatch(/cannot be read: there is no such file or folder/);
  expect(dataFolder.problem).toBeUndefined();
});

test('a Mac that was told not to allow drives names the setting that allows them', () => {
  const denied = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  expect(whyUnreadable(denied, 'darwin')).toMatch(/turn on Removable Volumes/);
});
