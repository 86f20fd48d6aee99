import { join } from 'node:path';
import { projectRoot } from '../e2e/support/content';
import { test } from '../e2e/support/kiosk';
import { browser, serve } from '../e2e/support/website';

test('the web site on three phones', async ({ runFlags, launch, tempDir, afterTest }) => {
  const folder = tempDir();
  await runFlags(['--demo', '--export-site', folder]);
  const home = await serve(folder, afterTest);
  const { page } = await launch(browser);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(home);
  const phones = ['index.html', 'index.html#standings', 'team-1.html'].map(
    (address) => `<iframe src="${home}${address}" scrolling="no"></iframe>`,
  );
  await page.setContent(`<style>
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0; background: #bfe6f5 }
    iframe { width: 390px; height: 720px; zoom: 0.92; border: 8px solid #1d4678; border-radius: 36px }
  </style>${phones.join('')}`);
  for (const frame of page.frames())
    await frame.evaluate(() => document.fonts.ready.then(() => {}));
  await page.screenshot({ path: join(projectRoot, 'docs/images/website.png') });
});
