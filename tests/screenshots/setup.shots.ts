import { join } from 'node:path';
import { projectRoot } from '../e2e/support/content';
import { expect, test } from '../e2e/support/kiosk';

test('Setup, as it first opens', async ({ launch }) => {
  const { page } = await launch({ args: ['--setup', '--now', '2026-10-05T12:00'] });
  await page.setViewportSize({ width: 1280, height: 760 });
  await expect(page.frameLocator('iframe').locator('#policy')).toBeAttached();
  await page.screenshot({ path: join(projectRoot, 'docs/images/setup.png') });
});
