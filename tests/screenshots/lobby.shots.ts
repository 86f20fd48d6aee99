import { join } from 'node:path';
import { projectRoot } from '../e2e/support/content';
import { test } from '../e2e/support/kiosk';
import { frames, stillLoop, untilWhole } from '../e2e/support/landing';
import { bigEvent, playedFolder } from '../support/tournaments';

const size = { width: 1280, height: 720 };

async function shoot(page, section: string, name: string) {
  await untilWhole(page);
  // A key takes the loop out of play, so that its indicator follows the scroll.
  await page.keyboard.press('x');
  await page.locator(`#${section}`).evaluate((element) => element.scrollIntoView());
  await frames(page);
  await page.screenshot({ path: join(projectRoot, 'docs/images', `${name}.png`) });
}

test('the invitation', async ({ launch }) => {
  const args = ['--now', '2027-01-20T17:30'];
  const { page } = await launch({ size, args, yaml: { loop: stillLoop } });
  for (const section of ['hero', 'schedule', 'towns']) await shoot(page, section, section);
});

test('the board on a weekend’s night', async ({ launch, tempDir }) => {
  const { page } = await launch({ size, ...playedFolder(tempDir(), bigEvent, '2027-02-06T19:00') });
  await shoot(page, 'board', 'board');
});

test('the lake', async ({ launch }) => {
  const args = ['--now', '2027-01-20T17:30'];
  const { page } = await launch({
    size,
    args,
    yaml: { loop: stillLoop, look: { scenery: 'lake' }, subtitle: '3v3 under the northern lights' },
  });
  await shoot(page, 'hero', 'lake');
});

test('game day', async ({ launch }) => {
  const { page } = await launch({ size, args: ['--demo'] });
  await shoot(page, 'now', 'on-the-ice');
  await shoot(page, 'standings', 'standings');
  await page.locator('#sponsors canvas').nth(3).waitFor();
  await shoot(page, 'sponsors', 'sponsors');
});
