import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stillLoop } from '../e2e/support/landing';
import { expect, staffAt, test } from '../e2e/support/staff';
import { report } from './support/figures';
import { phonePhoto } from './support/phone-photo';
import { megabytesOf } from './support/process-tree';
import { gameDay } from './support/scenes';

const [PHOTOS, SLIDES] = [64, 24];

test('the web site with 64 phone photos', async ({ launch, stage, tempDir }) => {
  const [dataDir, folder] = [tempDir(), tempDir()];
  const files = Array.from({ length: PHOTOS }, (_, at) => `${at}.jpg`);
  const camera = await launch();
  for (const [at, file] of files.entries()) {
    writeFileSync(join(dataDir, file), await camera.app.evaluate(phonePhoto, at), 'base64');
  }
  await camera.close();
  const yaml = {
    loop: stillLoop,
    website: { folder },
    slides: files.slice(0, SLIDES).map((image) => ({ title: image, image })),
    sponsors: files.slice(SLIDES).map((image) => ({ name: image, logo: image })),
  };
  const scene = gameDay(dataDir, { yaml });

  const args = [...scene.args, '--export-site', folder];
  const { child, printed } = (await stage({ ...scene, args, display: null })).spawn();
  const samples = [];
  const sampler = setInterval(() => samples.push(megabytesOf(child.pid)), 50);
  await once(child, 'close');
  clearInterval(sampler);
  expect(printed.stdout).toMatch(/^Wrote the web site/);
  expect(readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.webp'))).toHaveLength(
    PHOTOS,
  );
  report('--export-site, peak MB', Math.max(...samples), { atMost: 500 });

  // The export has scaled the photos, as the kiosk would have before its restart.
  const kiosk = await launch({ dataDir, args: [...scene.args, '--route', '/admin'] });
  const staff = await staffAt(kiosk);
  await staff.skipLogin();
  const { id } = (await staff.day()).games.find(({ status }) => status === 'ready');
  const start = Date.now();
  await staff.act({ type: 'score', game: id, home: 98, away: 2 });
  await expect
    .poll(() => readFileSync(join(folder, 'index.html'), 'utf8').includes('>98'), {
      intervals: [20],
      timeout: 120_000,
    })
    .toBe(true);
  report('Score to live folder after a restart, ms', Date.now() - start, { atMost: 2000 });
});
