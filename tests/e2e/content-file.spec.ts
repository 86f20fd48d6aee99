import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { projectRoot, sampleYaml } from './support/content';
import { expect, test, type Kiosk } from './support/kiosk';

const size = { width: 1280, height: 720 };
const titled = (title: string) => sampleYaml.replace(/^title: .*/m, `title: ${title}`);
const fileOf = ({ dataDir }: Kiosk) => join(dataDir, 'tournament.yaml');
const titleOf = ({ page }: Kiosk) => page.locator('#hero h1');

async function logIn({ page, pressKeys }: Kiosk) {
  await pressKeys('ctrl+shift+a');
  await page.getByLabel('Email').fill('admin@example.com');
  await page.getByLabel('Password', { exact: true }).fill('pond-hockey');
  await page.keyboard.press('Enter');
}

test('a save reaches the screen as text with no reload, and the loop stays where it was', async ({
  launch,
}) => {
  const slow = {
    minSeconds: 600,
    maxSeconds: 600,
    heroSeconds: 0.1,
    wordsPerMinute: 1e6,
    glideSeconds: 0,
  };
  const kiosk = await launch({ size, yaml: { loop: slow } });
  const { page } = kiosk;
  const secondScreen = page.locator("aside[aria-label^='Screen 2 of']");
  await expect(secondScreen).toBeAttached();
  await page.evaluate(() => document.fonts.ready);
  const detailsTop = () =>
    page.locator('#details').evaluate((section) => Math.round(section.getBoundingClientRect().top));
  await expect.poll(detailsTop).toBe(0);
  const places = await page.evaluateHandle(() => {
    const seen = new Set([scrollY]);
    addEventListener('scroll', () => seen.add(scrollY));
    return seen;
  });

  kiosk.editContent({ venue: { name: 'Renamed Pond' } });
  await expect(page.locator('#details')).toContainText('Renamed Pond');

  const inPlace = readFileSync(fileOf(kiosk), 'utf8').replace('Renamed Pond', 'Café Pond #2');
  writeFileSync(fileOf(kiosk), inPlace.replaceAll('\n', '\r\n'), 'latin1');
  await expect(page.locator('#details')).toContainText('Café Pond #2');

  await expect(secondScreen).toBeAttached();
  expect(await places.evaluate((seen) => seen.size)).toBe(1);

  const markup = '<img src=x><b>Hi</b> &amp;';
  const prose = /(?<=^[ -]*(?:title|subtitle|footer|location|description|app|due): ).*/gm;
  kiosk.editContent(
    sampleYaml.replace(prose, markup).replace('Tomcat', '<b>Hi</b>').replace('Loon Harbor', markup),
  );
  for (const part of ['#hero', '#details', '#towns', '#policy', 'footer']) {
    await expect(page.locator(part)).toContainText(markup);
  }
  await expect(page.locator('img[src=x], b:text-is("Hi")')).toHaveCount(0);
});

// Each other kind of damage is in tests/unit/main/settings/content-file.test.ts.
test('a damaged file never reaches the lobby, also after a restart @slow', async ({ launch }) => {
  const first = await launch({ size, yaml: titled('Good Cup') });
  await expect(titleOf(first)).toHaveText('Good Cup');
  const broken = `date: Feb 30, 2027\n${titled('Bad Cup')}`;
  writeFileSync(fileOf(first), broken);
  await expect.poll(first.log).toContain('Line 1: date');
  await expect(titleOf(first)).toHaveText('Good Cup');
  await first.close();

  const second = await launch({ size, dataDir: first.dataDir });
  await expect(titleOf(second)).toHaveText('Good Cup');
  await expect(second.page.locator('body')).not.toContainText('no day 30');
  expect(readFileSync(fileOf(second), 'utf8')).toBe(broken);

  await logIn(second);
  const alert = second.page.getByRole('alert').filter({ hasText: 'tournament.yaml' });
  await expect(alert).toContainText(/Line 1: .*February 2027 has no day 30/);
  second.editContent(titled('Mended Cup'));
  await expect(alert).toHaveCount(0);
});

test('with no good copy, a calm page and --check name the line and the fix', async ({
  launch,
  runFlags,
}) => {
  const kiosk = await launch({ size, yaml: '# Ours\ntitel: First Cup\n' });
  await expect(kiosk.page.getByRole('heading', { name: 'Almost ready' })).toBeVisible();
  await expect(kiosk.page.getByText(fileOf(kiosk))).toBeVisible();
  await expect(kiosk.page.getByRole('listitem')).toHaveText(/Line 2: .*Did you mean "title"\?/);

  const { dataDir } = kiosk;
  const bad = await runFlags(['--check'], { dataDir });
  expect(bad).toMatchObject({ code: 1, stderr: expect.stringContaining('Line 2: ') });

  kiosk.editContent('title: First Cup\n');
  await expect(titleOf(kiosk)).toHaveText('First Cup');
  await expect(kiosk.page.locator('#schedule')).toContainText('4:20 PM');
  await expect(kiosk.page.locator('body')).not.toContainText(/undefined|example\.com|Alder/);
  const good = await runFlags(['--check'], { dataDir });
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining('First Cup') });
});

test('an image that is copied in later, or replaced, appears @slow', async ({ launch }) => {
  const kiosk = await launch({ size, yaml: { title: 'Art Cup', look: { logo: 'logo.png' } } });
  await expect(titleOf(kiosk)).toHaveText('Art Cup');
  const logoWidths = () =>
    kiosk.page
      .locator('#hero img[src*="/images/logo"]')
      .evaluateAll((images: HTMLImageElement[]) => images.map((image) => image.naturalWidth));
  expect(await logoWidths()).toEqual([]);

  const logo = join(kiosk.dataDir, 'logo.png');
  copyFileSync(join(projectRoot, 'tests/fixtures/content/pond.png'), logo);
  await expect.poll(logoWidths).toEqual([24]);
  writeFileSync(logo, PNG.sync.write(new PNG({ width: 40, height: 10 })));
  await expect.poll(logoWidths).toEqual([40]);
});
