import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot } from './support/content';
import { expect, test, type Kiosk } from './support/kiosk';
import { startOwnServer } from './support/own-server';
import { fingerOn } from './support/touch';
import { FULL_HD, untilFilled } from './support/windows';

const icon = join(projectRoot, 'resources/icon.svg');

/** Records each navigation, and leaves a mark that a reload or a new page would wipe. */
async function markPage({ page, app }: Kiosk) {
  await page.locator('#hero').waitFor();
  await page.evaluate(() => (globalThis.mark = 'same page'));
  const record = await app.evaluateHandle(({ webContents }) => {
    const seen = { started: [], refused: [] };
    const [contents] = webContents.getAllWebContents();
    contents.on('did-start-navigation', (e) => e.isSameDocument || seen.started.push(e.url));
    contents.on('will-frame-navigate', (e) => e.defaultPrevented && seen.refused.push(e.url));
    return seen;
  });
  // Asked through main, because Playwright waits for ever on a navigation that was refused.
  const marks = () =>
    app.evaluate(({ webContents }) =>
      Promise.all(webContents.getAllWebContents().map((w) => w.executeJavaScript('window.mark'))),
    );
  return {
    navigations: () => record.jsonValue(),
    expectSamePage: async () => expect(await marks()).toEqual(['same page']),
  };
}

test('no key, wheel, click or pinch gives a menu, tools, zoom or a reload @slow', async ({
  launch,
}) => {
  const kiosk = await launch();
  const { app, page, display } = kiosk;
  const { navigations, expectSamePage } = await markPage(kiosk);
  await untilFilled(display, FULL_HD);

  await kiosk.pressKeys(
    ...'F12 ctrl+shift+i ctrl+r ctrl+shift+r F5 F11 F10 alt alt+Left'.split(' '),
    ...'ctrl+w ctrl+q ctrl+m ctrl+n ctrl+p ctrl+o ctrl+s ctrl+minus ctrl+minus ctrl+plus'.split(
      ' ',
    ),
  );
  await display.run('xdotool', ...'mousemove 900 20 keydown ctrl click 4 keyup ctrl'.split(' '));
  await display.run('xdotool', 'click', 3, 'click', 8);
  const finger = await fingerOn(page);
  const spread = (from: number, to: number): [[number, number], [number, number]] => [
    [from, 500],
    [to, 500],
  ];
  await finger.drag(spread(900, 500), spread(1000, 1400));
  await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].openDevTools());

  // Keys arrive in order, so once this one has acted, all the others have had their turn.
  await kiosk.pressKeys('ctrl+shift+a');
  await expect(page.getByLabel('Password')).toBeVisible();
  expect((await navigations()).started).toEqual([]);
  await expectSamePage();
  expect(await page.evaluate(() => [devicePixelRatio, visualViewport.scale])).toEqual([1, 1]);
  expect(await app.evaluate(({ Menu }) => Menu.getApplicationMenu())).toBeNull();
  await untilFilled(display, FULL_HD);
});

test('the page can reach nothing but the app, its images and the checked bridge', async ({
  launch,
  tempDir,
  afterTest,
}) => {
  const server = await startOwnServer(afterTest);
  const dataDir = tempDir();
  for (const name of ['logo.svg', 'private.svg']) copyFileSync(icon, join(dataDir, name));
  const kiosk = await launch({ dataDir, yaml: { desk: 'on', look: { logo: 'logo.svg' } } });
  await test.step('links, pop-ups, downloads and dropped files lead nowhere', () =>
    checkNavigation(kiosk, server.url));
  await test.step('the bridge checks who asks, and what', () => checkBridge(kiosk));
  await test.step('the protocol serves the app and the named images', () =>
    checkProtocol(kiosk, server.url));
  expect(server.connections).toEqual([]);
});

async function checkNavigation(kiosk: Kiosk, serverUrl: string) {
  const { app, page } = kiosk;
  const file = join(kiosk.dataDir, 'dropped.html');
  writeFileSync(file, '<h1>Dropped</h1>');
  const { navigations, expectSamePage } = await markPage(kiosk);

  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    await devtools.send('Input.dispatchDragEvent', { type, x: 900, y: 500, data });
  }
  const wasRefused = await app.evaluate(
    ({ session }) =>
      new Promise((resolve) => {
        session.defaultSession.once('will-download', (event) => resolve(event.defaultPrevented));
        session.defaultSession.downloadURL('data:text/plain,puck');
      }),
  );
  expect(wasRefused).toBe(true);

  // Chromium refuses the file itself, so it goes first, and the kiosk's refusals are waited for.
  const [fileUrl, ...others] = [
    pathToFileURL(file).href,
    serverUrl,
    'kiosk://app/index.html?route=/x',
  ];
  for (const url of [fileUrl, ...others]) {
    expect(await page.evaluate((to) => window.open(to), url)).toBeNull();
    await page.evaluate((to) => location.assign(to), url);
    if (url !== fileUrl)
      await expect.poll(async () => (await navigations()).refused).toContain(url);
    await expectSamePage();
  }
}

test('the page is sandboxed, has no permissions, and obeys its policy', async ({
  launchUnwatched,
  afterTest,
}) => {
  const server = await startOwnServer(afterTest);
  const kiosk = await launchUnwatched();
  await kiosk.untilContent();
  const inPage = (task, value?) => kiosk.inPage(`(${task})(${JSON.stringify(value)})`);

  const preferences = await kiosk.inMain(({ webContents }) =>
    webContents.getAllWebContents()[0]['getLastWebPreferences'](),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, webviewTag: false });
  expect(await inPage(() => [typeof require, typeof process, Object.keys(window.kiosk)])).toEqual([
    'undefined',
    'undefined',
    ['getSnapshot', 'subscribe', 'send'],
  ]);

  const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read', 'midi'];
  const states = await inPage(
    (all) =>
      Promise.all(all.map(async (name) => (await navigator.permissions.query({ name })).state)),
    names,
  );
  expect(states).toEqual(names.map(() => 'denied'));
  expect(await inPage(() => Notification.requestPermission())).toBe('denied');
  // With a dialog open, this would never return.
  expect(await inPage(() => confirm('Anyone there?'))).toBe(false);

  await inPage((src) => {
    globalThis.refused = new Set();
    addEventListener('securitypolicyviolation', (e) =>
      globalThis.refused.add(e.effectiveDirective),
    );
    const add = (tag, facts) =>
      document.body.append(Object.assign(document.createElement(tag), facts));
    add('script', { textContent: 'window.ran = true' });
    add('img', { src });
    add('iframe', { src });
    fetch(src).catch(() => {});
  }, server.url);
  await expect
    .poll(() => kiosk.inPage('[...refused].sort()'))
    .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem']);
  expect(await kiosk.inPage('window.ran')).toBeUndefined();
  expect(server.connections).toEqual([]);
});

async function checkProtocol(kiosk: Kiosk, serverUrl: string) {
  const served = (...urls: string[]) =>
    kiosk.app.evaluate(async ({ BrowserWindow, net }, all) => {
      // `net.fetch` reads files with main's own rights, so a window has to ask for those.
      const load = (url: string) =>
        url.startsWith('file:') ? new BrowserWindow({ show: false }).loadURL(url) : net.fetch(url);
      const answers = await Promise.allSettled(all.map(load));
      return all.filter((_url, index) => answers[index].status === 'fulfilled');
    }, urls);

  const own = ['kiosk://app/index.html', 'kiosk://app/images/logo'];
  const others = [
    'images/heroPhoto',
    'images/private.svg',
    'images/constructor',
    'images/..%2Ftournament.yaml',
    'tournament.yaml',
    'kiosk.log',
    'assets/',
    '../main/index.cjs',
    'assets/..%2F..%2Fmain%2Findex.cjs',
    'assets/..%5C..%5Cmain%5Cindex.cjs',
    join(kiosk.dataDir, 'private.svg'),
  ].map((path) => `kiosk://app/${path}`);
  const elsewhere = ['kiosk://other/index.html', pathToFileURL(icon).href, serverUrl];
  expect(await served(...own, ...others, ...elsewhere)).toEqual(own);

  kiosk.editContent({ look: undefined });
  await expect.poll(() => served(...own)).toEqual(['kiosk://app/index.html']);
}

async function checkBridge({ app, page }: Kiosk) {
  const send = (command) => page.evaluate((sent) => window.kiosk.send(sent), command);

  for (const malformed of [
    null,
    'log-in',
    { type: 'quit' },
    { type: 'log-in', email: 'admin@example.com' },
    { type: 'log-in', email: 'admin@example.com', password: ['pond-hockey'] },
    { type: 'log-in', email: 'admin@example.com', password: 'x'.repeat(1001) },
    { type: 'activity', login: 'in' },
  ]) {
    expect(await send(malformed)).toMatchObject({ message: expect.stringContaining('not know') });
  }
  for (const command of [
    { type: 'desk', action: { type: 'undo' } },
    { type: 'settings', action: { type: 'open' } },
  ]) {
    expect(await send(command)).toMatchObject({ ok: false, message: 'Log in first.' });
  }

  // Even the kiosk's own page is refused in a window that the kiosk did not open.
  const answers = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('kiosk://app/index.html');
      return stranger.webContents.executeJavaScript(`Promise.all([
        kiosk.getSnapshot().catch(String),
        kiosk.send({ type: 'activity' }).then(({ message }) => message),
      ])`);
    },
    join(projectRoot, 'out/preload/index.cjs'),
  );
  expect(answers).toEqual(Array(2).fill(expect.stringContaining('own page may ask')));
}
