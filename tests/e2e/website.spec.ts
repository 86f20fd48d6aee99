import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { imageSize } from 'image-size';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { untilWhole } from './support/landing';
import { expect, sampleLogin, test, tomcats, tugboats } from './support/staff';
import {
  browser,
  codesOn,
  faultsAt,
  filesIn,
  hasLoadedSite,
  pageLength,
  PHONE,
  serve,
  textOfPages,
  withExif,
} from './support/website';

test('--export-site needs no display, and its site works from a sub-folder and from a file', async ({
  runFlags,
  launch,
  tempDir,
  afterTest,
}) => {
  const folder = join(tempDir(), 'new folder');
  const { code, stdout, dataDir } = await runFlags(['--export-site', folder], { yaml: {} });
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^Wrote the web/) });
  expect(Object.keys(filesIn(dataDir)).toSorted()).toEqual([
    'calendar-codes.json',
    'calendar-key.txt',
    'published.json',
    'tournament.yaml',
  ]);

  const home = await serve(folder, afterTest);
  const { page } = await launch(browser);
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('data:') || fetched.push(request.url()));
  await page.setViewportSize(PHONE);
  await page.goto(home);
  expect(await pageLength(page)).toBeLessThanOrEqual(6000);
  await expect(page.locator('#hero').getByRole('link', { name: 'Register' })).toBeInViewport();
  await expect(page.getByText('Round 1', { exact: true })).toBeHidden();
  expect(await faultsAt(page, 320)).toEqual([]);
  expect(fetched.filter((url) => !url.startsWith(home))).toEqual([]);
  const sizes = fetched.map(
    (url) =>
      gzipSync(readFileSync(join(folder, url.slice(home.length).split('?')[0] || 'index.html')))
        .length,
  );
  expect(fetched.filter((url) => url.endsWith('.woff2'))).toHaveLength(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
  expect(readFileSync(join(folder, '404.html')).length).toBeLessThan(60_000);

  const ids = await page.locator('section, footer').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual(['hero', 'details', 'schedule', 'contact', 'towns', 'policy', 'footer']);
  await expect(page.locator('script:not([type="application/ld+json"])')).toHaveAttribute(
    'src',
    /^assets\/refresh\./,
  );
  await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'smooth');
  await page.getByRole('link', { name: 'VIEW SCHEDULE' }).click();
  await expect(page.getByText('Early Rounds - Preliminary Games')).toBeInViewport();
  const preview = await page.locator('[property="og:image"]').getAttribute('content');
  expect(imageSize(readFileSync(join(folder, preview)))).toMatchObject({
    width: 1200,
    height: 630,
  });

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(7, 20, 43)');
  await page.emulateMedia({ media: 'screen' });

  await page.goto(`${home}no-such-page`);
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  expect(await faultsAt(page, 320)).toEqual([]);
  await page.getByRole('link').click();
  await expect(page.locator('#hero')).toBeVisible();

  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  expect(await faultsAt(page, 1440)).toEqual([]);

  writeFileSync(join(folder, 'index.html'), 'The rink’s own page');
  const refused = await runFlags(['--export-site', folder], { dataDir });
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain('holds index.html, which the kiosk did not write');
});

test('the live site follows a whole day, and outlasts its folder @slow', async ({
  openDesk,
  runFlags,
  launch,
  tempDir,
}) => {
  const folder = tempDir();
  const staff = await openDesk({ yaml: { website: { folder } } });
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';

  const sideways = await staff.app.evaluate(({ nativeImage }) => {
    const size = { width: 3000, height: 2000 };
    const pixels = Buffer.alloc(size.width * size.height * 4, 0xff);
    return nativeImage.createFromBitmap(pixels, size).toJPEG(50).toString('base64');
  });
  const photo = withExif(Buffer.from(sideways, 'base64'), 'Behind the house');
  writeFileSync(join(staff.dataDir, 'pond.jpg'), photo);
  writeFileSync(
    join(staff.dataDir, 'white.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><!-- Drawn by Sam --><circle cx="2" cy="1" r="1" fill="#fff"/></svg>',
  );
  staff.editContent({
    slides: [{ title: 'Parking', text: 'By the barn', image: 'pond.jpg' }],
    sponsors: [{ name: 'Bakery', logo: 'white.svg', link: 'https://bakery.example' }],
  });
  const long = 'Łódź Volunteer Firemen & <b>Women</b>';
  await staff.addTeams([...tugboats.slice(1), 'W'.repeat(40)], 'tugboat');
  await staff.publish([long, ...tomcats.slice(1)]);
  await staff.play('preliminary', ({ round, sheet }) => ({ home: round + sheet, away: 5 }));
  await expect.poll(() => read('index.html')).toMatch(/Who made the playoffs.*id="sponsors"/s);

  const files = Object.entries(filesIn(folder)).filter(([name]) => name.endsWith('.webp'));
  expect(files.map(([, bytes]) => imageSize(bytes))).toMatchObject([
    { width: 800, height: 1200 },
    { width: 480, height: 240 },
  ]);
  for (const [, bytes] of files) expect(bytes.toString('latin1')).not.toMatch(/exif|house|Sam/i);

  renameSync(folder, `${folder}-unplugged`);
  await staff.play('quarterfinal');
  await expect(staff.page.getByRole('alert')).toContainText(`There is no folder ${folder}`);
  await staff.play('semifinal');
  await staff.play('final');
  mkdirSync(folder);
  await expect.poll(() => read('index.html')).toContain('id="champions"');
  await expect(staff.page.getByRole('alert')).toHaveCount(0);

  const copy = tempDir();
  const beside = await runFlags(['--export-site', copy], { dataDir: staff.dataDir });
  expect(beside).toMatchObject({ code: 0 });
  expect(Object.keys(filesIn(copy))).toEqual(Object.keys(filesIn(folder)));
  await staff.close();

  const { page } = await launch(browser);
  await page.goto(pathToFileURL(join(copy, 'index.html')).href);
  for (const width of [320, 1440]) expect(await faultsAt(page, width)).toEqual([]);
  // A white logo keeps the dark card.
  await expect(page.getByRole('link', { name: 'Bakery' })).toHaveClass('card');
  await page.locator('#teams').getByRole('link', { name: long }).click();
  await expect(page.locator('h1')).toHaveText(long);
  for (const width of [320, 1440]) expect(await faultsAt(page, width)).toEqual([]);
});

test('staff save the site, a poster whose codes scan, a picture and the handouts @slow', async ({
  openDesk,
}) => {
  test.skip(process.platform !== 'linux', 'Reads the PDFs with pdftotext and pdftoppm.');
  const [url, signUpLink, link] = ['rink.example/cup', 'form.example/?a&b', 'pay.example/'].map(
    (address) => `https://${address}`,
  );
  const staff = await openDesk({
    now: '2027-02-01T10:00',
    yaml: { website: { url }, contact: { signUpLink }, payment: { link } },
  });
  const save = async (name: string, file: string) => {
    const path = join(staff.dataDir, 'exports', file);
    await staff.tap(`Save ${name}`);
    await expect(staff.page.getByText(`saved: ${path}`)).toBeVisible();
    return path;
  };
  await staff.tap('Web site', 'Data folder');
  expect(filesIn(await save('web site', 'website'))).toHaveProperty(['index.html']);

  await staff.tap('Dashboard', 'Print');
  await expect(staff.button('Save handouts')).toBeDisabled();
  const poster = await save('poster', 'poster.pdf');
  expect(textOfPages(poster)).toEqual([expect.stringContaining('Saturday, February 13, 2027')]);
  expect(codesOn(poster, { top: 8.5, bottom: 11 })).toEqual([
    signUpLink,
    expect.stringMatching(/^mailto:register@example.com\?/),
    'tel:9705550142',
    link,
    url,
    `${url}/tournament.ics`,
  ]);

  await staff.tap('Dashboard', 'Web site');
  const picture = PNG.sync.read(readFileSync(await save('picture', 'social-picture.png')));
  expect(picture).toMatchObject({ width: 1080, height: 1080 });
  const titleRows = picture.data.subarray(60 * 1080 * 4, 260 * 1080 * 4);
  expect(titleRows.filter((red, at) => at % 4 === 0 && red > 240).length).toBeGreaterThan(20_000);

  const names = tomcats.map((name) => `${name} Łódź Volunteer Firemen & Women Again`);
  await staff.publish(names);
  await staff.tap('Dashboard', 'Print');
  const handouts = await save('handouts', 'captains-handouts.pdf');
  const pages = textOfPages(handouts);
  expect(pages).toHaveLength(names.length);
  for (const text of pages) expect(text).toMatch(/As of.*Your games in Tomcat.*Final/s);
  expect(codesOn(handouts, { top: 0.25, bottom: 3.25 })).toEqual([`${url}/team-1.html`]);
});

test('the kiosk loads none of this until it has a live folder, and Setup saves it @slow', async ({
  launch,
}) => {
  const kiosk = await launch({ args: ['--route', '/admin'] });
  const { dataDir } = kiosk;
  const action = { type: 'save', item: 'site', place: dataDir };
  const outcomes = await kiosk.page.evaluate(
    async (commands) => [
      await window.kiosk.send(commands[0]),
      await window.kiosk.send(commands[1]),
    ],
    [
      { type: 'log-in', ...sampleLogin },
      { type: 'website', action },
    ],
  );
  expect(outcomes).toMatchObject([{ ok: true }, { ok: false }]);
  expect(await hasLoadedSite(kiosk)).toBe(false);
  kiosk.editContent({ website: { folder: 'public' } });
  await expect.poll(() => existsSync(join(dataDir, 'public', 'index.html'))).toBe(true);
  expect(await hasLoadedSite(kiosk)).toBe(true);
  await kiosk.close();

  const { page } = await launch({ dataDir, args: ['--setup'] });
  for (const name of ['Web site', 'Data folder', 'Save web site', 'Save poster', 'Save picture']) {
    await page.getByRole('button', { name, exact: true }).click();
  }
  await expect(page.getByText('Picture saved:')).toBeVisible();
  expect(Object.keys(filesIn(join(dataDir, 'exports')))).toEqual(
    expect.arrayContaining(['poster.pdf', 'social-picture.png', join('website', 'index.html')]),
  );
});

test('a team’s code scans from the smallest touchscreen @slow', async ({ launch }) => {
  const { page } = await launch({ args: ['--demo'], size: { width: 1280, height: 720 } });
  const scan = async (caption: string) => {
    const code = page.locator('svg', { hasText: `QR code: ${caption}` });
    const { data, width, height } = PNG.sync.read(await code.screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  await untilWhole(page);
  await page.mouse.click(640, 4);
  await page.getByRole('button', { name: 'My team' }).click();
  await page.getByRole('button', { name: 'Kettle Springs Steamers' }).click();
  expect(await scan('Add your games')).toMatch(/DESCRIPTION:.+ vs .+/);
});
