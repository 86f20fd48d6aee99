import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../e2e/support/kiosk';
import { report } from './support/figures';
import { phonePhoto } from './support/phone-photo';
import { megabytesOf } from './support/process-tree';

const PHOTOS = 20;
const loop = { minSeconds: 1, maxSeconds: 1, glideSeconds: 0.5 };

const TWICE_ROUND = `new Promise((resolve) => {
  let laps = 0;
  addEventListener('scroll', () => scrollY === 0 && (laps += 1) === 2 && resolve(true));
})`;

test('twenty phone photos', async ({ launch, launchUnwatched, tempDir }) => {
  const dataDir = tempDir();
  const slides = Array.from({ length: PHOTOS }, (_, at) => ({
    title: `Photo ${at}`,
    image: `${at}.jpg`,
  }));
  const camera = await launch();
  for (const [at, { image }] of slides.entries()) {
    writeFileSync(join(dataDir, image), await camera.app.evaluate(phonePhoto, at), 'base64');
  }
  await camera.close();

  async function megabytesWith(yaml: object) {
    const kiosk = await launchUnwatched({ dataDir, yaml: { loop, ...yaml } });
    await kiosk.untilContent();
    const samples = [];
    const sampler = setInterval(() => samples.push(megabytesOf(kiosk.child.pid)), 500);
    await kiosk.inPage(TWICE_ROUND);
    await sleep(3000);
    clearInterval(sampler);
    await kiosk.close();
    await expect.poll(() => kiosk.display.pixels().showsContent()).toBe(false);
    return { end: samples.at(-1), peak: Math.max(...samples) };
  }

  const without = await megabytesWith({});
  const withPhotos = await megabytesWith({ slides });
  for (const [moment, name] of [
    ['end', 'after two loops'],
    ['peak', 'at the peak'],
  ]) {
    const [more, less] = [withPhotos[moment], without[moment]].map(Math.round);
    report(`Extra MB ${name}`, more - less, { atMost: 100 }, `${more} MB to ${less} MB`);
  }
});
