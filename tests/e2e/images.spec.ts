import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { imageFixture, svgOf, webpWithOrientation } from '../support/images';
import { expect, test } from './support/kiosk';
import { briskLoop, pageText, untilLoopMoves } from './support/looping';

test('a turned WebP and an SVG of no size are upright and whole, in the lobby and on the site', async ({
  launch,
  runFlags,
  tempDir,
}) => {
  const [dataDir, site] = [tempDir(), tempDir()];
  writeFileSync(join(dataDir, 'turned.webp'), webpWithOrientation(6));
  // With its stroke it reaches from -10 to 790, and from 0 to 200. Its handler would shrink it.
  const shapes = `<rect x="0" y="10" width="780" height="180" stroke="red" stroke-width="20"/>
    <svg onload="this.parentNode.firstChild.remove()"/>`;
  writeFileSync(join(dataDir, 'unsized.svg'), svgOf(shapes, ''));
  const sponsors = [{ name: 'Bakery', logo: 'turned.webp' }];
  const { page } = await launch({ dataDir, yaml: { look: { logo: 'unsized.svg' }, sponsors } });

  const shown = await page.evaluate(() =>
    Promise.all(
      ['logo', 'sponsor-0'].map(async (name) => {
        const image = Object.assign(new Image(), { src: `/images/${name}` });
        await image.decode();
        const { naturalWidth: width, naturalHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        const isFilled = context
          .getImageData(0, 0, width, height)
          .data.every((value, at) => at % 4 < 3 || value > 200);
        return [width, height, isFilled];
      }),
    ),
  );
  expect(shown).toEqual([
    [800, 200, true],
    [16, 24, true],
  ]);

  const { stdout } = await runFlags(['--export-site', site], { dataDir });
  expect(stdout).not.toContain('left out');
  const shapesOnSite = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.webp'))
    .map((name) => imageSize(readFileSync(join(site, name))))
    .map(({ width, height }) => (width / height).toFixed(2));
  expect(shapesOnSite).toEqual(expect.arrayContaining(['4.00', '0.67']));
});

// Few enough shapes to pass every limit, and minutes of work to draw.
const slowToDraw = svgOf(
  `<filter id="f"><feTurbulence baseFrequency=".05" numOctaves="9"/><feMorphology radius="200"/></filter>
  ${'<rect width="1000" height="1000" opacity=".5" filter="url(#f)"/>'.repeat(3000)}`,
);

// A logo freezes the page's script, and a photo its drawing.
for (const key of ['logo', 'heroPhoto']) {
  test(`a ${key} that keeps freezing the page is taken off and named @faults`, async ({
    launchUnwatched,
    tempDir,
  }) => {
    test.slow();
    const dataDir = tempDir();
    writeFileSync(join(dataDir, 'slow.svg'), slowToDraw);
    writeFileSync(join(dataDir, 'pond.png'), imageFixture('pond.png'));
    const kiosk = await launchUnwatched({
      dataDir,
      yaml: { loop: briskLoop, look: { [key]: 'slow.svg' } },
    });
    const named = 'shown without its images: slow.svg';
    await expect.poll(kiosk.log, { timeout: 240_000 }).toContain(named);
    await untilLoopMoves(kiosk);
    await untilLoopMoves(kiosk);

    await kiosk.pressKeys('ctrl+shift+a');
    await expect.poll(() => kiosk.inPage('document.activeElement.name')).toBe('email');
    await kiosk.typeText('admin@example.com\tpond-hockey\n');
    await expect.poll(() => pageText(kiosk)).toContain(named);
    kiosk.editContent({ look: { [key]: 'pond.png' } });
    await expect.poll(() => pageText(kiosk)).not.toContain(named);
    expect(await kiosk.inPage('kiosk.getSnapshot()')).toHaveProperty(['imageUrls', key]);
  });
}

test('Setup stays usable with such a logo, so that it can be removed @slow', async ({
  launch,
  tempDir,
}) => {
  const dataDir = tempDir();
  writeFileSync(join(dataDir, 'slow.svg'), slowToDraw);
  const yaml = { look: { logo: 'slow.svg' } };
  const { app, page } = await launch({ dataDir, args: ['--setup'], yaml });
  const press = (name) => page.getByRole('button', { name }).first().click();
  await press(/^Look/);
  // It is being drawn, in a page of its own.
  await expect
    .poll(() => app.evaluate(({ webContents }) => webContents.getAllWebContents().length))
    .toBe(2);
  await press(/^Remove/);
  await press(/^Save$/);
  await expect
    .poll(() => readFileSync(join(dataDir, 'tournament.yaml'), 'utf8'))
    .not.toContain('slow.svg');
});
