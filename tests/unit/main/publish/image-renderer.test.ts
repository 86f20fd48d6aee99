import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { profileFolder } from '../../../../src/main/files/profile';
import { ImageRenderer } from '../../../../src/main/publish/image-renderer';
import { tempDir } from '../temp-dir';
import { canvas } from './support';

test('a scaled photo is kept across restarts until it changes, is damaged or is unused', async () => {
  const dataDir = tempDir();
  const cache = join(profileFolder(dataDir), 'site-images');
  const path = join(dataDir, 'pond.jpg');
  writeFileSync(path, 'photo');
  async function timesDrawn(images) {
    const drawImage = vi.fn(canvas.drawImage);
    const renderer = new ImageRenderer({ drawImage }, dataDir);
    const { pictures } = await renderer.photos(images);
    await renderer.removeUnused();
    for (const name of Object.keys(images)) {
      expect(pictures[name]).toEqual(await canvas.drawImage({ format: 'webp' }));
    }
    return drawImage.mock.calls.length;
  }

  expect(await timesDrawn({ 'slide-0': { path, version: '1' } })).toBe(1);
  expect(await timesDrawn({ 'slide-5': { path, version: '1' } })).toBe(0);
  expect(await timesDrawn({ 'slide-5': { path, version: '2' } })).toBe(1);
  expect(await timesDrawn({ logo: { path, version: '2' } })).toBe(1);
  const [kept, ...others] = readdirSync(cache);
  expect(others).toEqual([]);
  writeFileSync(join(cache, kept), 'cut sh');
  expect(await timesDrawn({ logo: { path, version: '2' } })).toBe(1);
});
