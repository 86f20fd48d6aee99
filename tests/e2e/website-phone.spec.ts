import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playedFolder, tournaments } from '../support/tournaments';
import { projectRoot } from './support/content';
import { expect, test } from './support/kiosk';
import { browser, faultsAt, pageLength, PHONE } from './support/website';

const sample = readFileSync(join(projectRoot, 'resources/tournament.yaml'), 'utf8');
const sixteenTeams = `${sample.replace(/^desk: off/m, 'desk: on')}\ndate: 2027-02-13\n`;

const wordy = `${tournaments.eightDivisions}
subtitle: ${'Three days of outdoor hockey, with chili and fireworks. '.repeat(3)}
registration: { deadline: 2027-02-01 }
`
  .replace(/^title: .*/, `title: ${'Great Northern Lakes Cup '.repeat(4)}`)
  .replace('Minnesota\n', 'Minnesota\n  mapLink: https://maps.example/beach\n');

test('on a phone, the first screen has what matters and the page is short @slow', async ({
  runFlags,
  launch,
  tempDir,
}) => {
  const { page } = await launch(browser);
  async function visit(args: string[], dataDir?: string) {
    const folder = tempDir();
    expect(await runFlags([...args, '--export-site', folder], { dataDir })).toMatchObject({
      code: 0,
    });
    await page.setViewportSize(PHONE);
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  }
  const visitAt = (yaml: string, now: string, isDrawn = true) => {
    const { args, dataDir } = playedFolder(tempDir(), yaml, now, { isDrawn });
    return visit(args, dataDir);
  };
  async function expectOnFirstScreen(...texts: (string | RegExp)[]) {
    for (const text of texts) {
      await expect(page.locator('main, aside').getByText(text).first()).toBeInViewport({
        ratio: 1,
      });
    }
  }

  await visitAt(wordy, '2027-01-05T10:00', false);
  await expectOnFirstScreen(
    'February 19–21',
    'Town Beach',
    '$320',
    'by February 1',
    /^\s*Register$/,
  );
  for (const width of [320, 1280]) expect(await faultsAt(page, width)).toEqual([]);

  await visit(['--demo']);
  await expectOnFirstScreen('Chili and cocoa', 'Find your team', 'On the ice now', /· Sheet 1 ·/);
  expect(await pageLength(page)).toBeLessThanOrEqual(6500);
  await page.getByText('Finished rounds').click();
  await expect(page.getByText('Round 1', { exact: true })).toBeVisible();

  await visitAt(sixteenTeams, '2027-02-13T14:30');
  expect(await pageLength(page)).toBeLessThanOrEqual(6500);

  await visitAt(tournaments.youthBlocks, '2027-01-16T21:00');
  await expectOnFirstScreen('Play resumes Sunday at 9:00 AM');
  await page.getByRole('link', { name: 'Find your team' }).click();
  await page.locator('#teams').getByText('Under 12').click();
  await page.locator('#teams [open] a').first().click();
  await expectOnFirstScreen(/^You play Sunday at 9:\d\d AM on Sheet/);
  expect(await faultsAt(page, 320)).toEqual([]);
});
