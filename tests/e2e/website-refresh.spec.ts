import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, test, tomcats } from './support/staff';
import { browser, PHONE } from './support/website';

const types = { '.html': 'text/html', '.svg': 'image/svg+xml', '.js': 'text/javascript' };

/** A host that lets every file be cached for a day. While `portal` is set, it answers only that. */
async function cachingHost(folder: string, afterTest) {
  const host = { url: '', portal: '', requests: [] };
  const server = createServer(({ url }, response) => {
    host.requests.push(url);
    const file = join(folder, url.split('?')[0].replace(/\/$/, '/index.html'));
    if (host.portal) return response.end(host.portal);
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = types[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=86400' });
    response.end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  return host;
}

test('an open page gets a score by itself and keeps its place, whatever was cached', async ({
  openDesk,
  launch,
  tempDir,
  afterTest,
}) => {
  test.slow();
  const folder = tempDir();
  const staff = await openDesk({ yaml: { website: { folder } } });
  const { games } = await staff.publish(tomcats);
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  async function untilPublished(action, text: string) {
    await staff.act(action);
    await expect.poll(() => read('index.html'), { timeout: 30_000 }).toContain(text);
    const [, version] = /data-version="(\w+)"/.exec(read('index.html'));
    await expect.poll(() => read('latest.json'), { timeout: 30_000 }).toContain(version);
  }
  const score = (game, home) =>
    untilPublished({ type: 'score', game: game.id, home, away: 0 }, `>${home} <`);
  await score(games[0], 91);

  const host = await cachingHost(folder, afterTest);
  const { page } = await launch(browser);
  await page.setViewportSize(PHONE);
  await page.clock.install();
  await page.goto(host.url);
  await page.locator('#schedule summary', { hasText: 'Rounds to come' }).first().click();
  const reading = page.locator('#schedule h3', { hasText: 'Round 5' });
  await reading.evaluate((heading) => heading.scrollIntoView({ behavior: 'instant' }));
  const { y } = await reading.boundingBox();

  await untilPublished({ type: 'announce', text: 'The cocoa is ready' }, 'cocoa is ready');
  await score(games[1], 92);
  await page.clock.runFor(20_000);
  await expect(page.locator('.goals', { hasText: '92' })).toHaveCount(1);
  await expect(page.getByText('The cocoa is ready')).toHaveCount(1);
  await expect(reading).toBeVisible();
  expect((await reading.boundingBox()).y).toBeCloseTo(y, -0.5);

  // The browser's copy of the page is from before that score.
  const pageLoads = () => host.requests.filter((url) => url === '/').length;
  await page.goto(`${host.url}team-1.html`);
  await page.goto(host.url);
  await expect(page.locator('.goals', { hasText: '92' })).toHaveCount(1);
  expect(pageLoads()).toBe(1);

  await score(games[2], 93);
  host.portal = '<h1>Sign in to the Wi-Fi</h1>';
  const asked = host.requests.length;
  await page.clock.runFor(20_000);
  await expect.poll(() => host.requests.length).toBeGreaterThan(asked);
  host.portal = '';
  await expect(page.getByText('Sign in')).toHaveCount(0);
  await page.clock.runFor(20_000);
  await expect(page.locator('.goals', { hasText: '93' })).toHaveCount(1);

  // A page that did not change is still true at the time of the latest score.
  await page.goto(`${host.url}${games[0].home.team}.html`);
  const { asOf } = JSON.parse(read('latest.json'));
  await expect(page.locator('time').first()).toHaveAttribute('datetime', asOf.dateTime);
});
