import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeHost } from '../../src/main/upload/stored-host';
import { expect, test } from './support/kiosk';
import { briskLoop, pageText, sectionsOfOneLoop } from './support/looping';
import { withOwn } from './support/namespaces';

/** Chromium's log while it is being written, up to its last whole event. */
function readNetLog(path: string) {
  const text = readFileSync(path, 'utf8');
  return JSON.parse(`${text.slice(0, text.lastIndexOf('},\n'))}}]}`);
}

/**
 * Every address and host in Chromium's log. Chromium writes it in batches, and may exit without the
 * last. So this sets a cookie, which is logged but uses no network, until the log has caught up.
 */
async function requestsSoFar(kiosk, netLog: string) {
  await expect(async () => {
    await kiosk.inMain(({ session }) =>
      session.defaultSession.cookies.set({ url: 'http://127.0.0.1', name: 'marker', value: '1' }),
    );
    const { constants, events } = readNetLog(netLog);
    const types = events.map(({ type }) => type);
    expect(types).toContain(constants.logEventTypes.COOKIE_STORE_COOKIE_ADDED);
  }).toPass({ intervals: [50], timeout: 60_000 });
  return readNetLog(netLog).events.flatMap(({ params }) => params?.url ?? params?.host ?? []);
}

test('a whole loop and a login use no network, and leave nothing in the log @slow', async ({
  launchUnwatched,
  tempDir,
}) => {
  test.slow();
  const [trace, netLog] = [join(tempDir(), 'trace'), join(tempDir(), 'net-log.json')];
  // strace sees every process's sockets. Chromium's own log also has the requests that got no
  // further than wanting one. The empty network means that even a failing run reaches nobody.
  const strace = ['strace', '-f', '--seccomp-bpf', '-e', 'trace=socket', '-o', trace];
  const { under, args } = withOwn('net', 'true', strace);
  const kiosk = await launchUnwatched({
    under,
    args: [...args, `--log-net-log=${netLog}`],
    yaml: { loop: briskLoop },
  });
  await kiosk.untilContent();
  const logAtStart = kiosk.log();
  expect(await sectionsOfOneLoop(kiosk)).toEqual(
    'hero details schedule contact towns policy footer'.split(' '),
  );

  // Typed with real keys, which is what would set a spell checker going.
  await kiosk.pressKeys('ctrl+shift+a');
  await expect.poll(() => kiosk.inPage('document.activeElement.name')).toBe('email');
  await kiosk.typeText('admin@example.com\tpond-hockey\n');
  await expect.poll(() => pageText(kiosk)).toContain('Logout');
  expect(kiosk.log()).toBe(logAtStart);
  expect(await requestsSoFar(kiosk, netLog)).toEqual([]);
  await kiosk.pressKeys('ctrl+shift+q');
  await kiosk.exited;

  const families = readFileSync(trace, 'utf8').match(/AF_\w+/g);
  expect(families).toContain('AF_UNIX');
  expect(families.filter((family) => family.startsWith('AF_INET'))).toEqual([]);
});

test('only a stored host makes the kiosk connect, and it opens no port @slow', async ({
  launchUnwatched,
  tempDir,
}) => {
  test.slow();
  const [trace, netLog] = [join(tempDir(), 'trace'), join(tempDir(), 'net-log.json')];
  const strace = ['strace', '-f', '--seccomp-bpf', '-e', 'trace=socket,bind,connect', '-o', trace];
  const { under, args } = withOwn('net', 'true', strace);
  const folder = tempDir();
  const kiosk = await launchUnwatched({
    under,
    args: [...args, `--log-net-log=${netLog}`],
    yaml: { desk: 'on', website: { url: 'http://127.0.0.1/hockey', folder } },
  });
  const internetCalls = () => readFileSync(trace, 'utf8').match(/\w+\(.*AF_INET.*/g) ?? [];
  await expect.poll(() => existsSync(join(folder, 'latest.json'))).toBe(true);
  expect(internetCalls()).toEqual([]);

  // The kiosk's own network has no loopback either, so this is a PC with no network at all.
  const host = { protocol: 'sftp', name: '127.0.0.1', port: 2222, user: 'rink', folder: '/www' };
  await storeHost(kiosk.dataDir, { ...host, pin: null }, 'thin ice');
  await expect.poll(kiosk.log).toContain('This PC cannot reach the internet.');
  expect(await requestsSoFar(kiosk, netLog)).toEqual([]);
  await kiosk.pressKeys('ctrl+shift+q');
  await kiosk.exited;

  const addressed = internetCalls().filter((call) => !call.startsWith('socket('));
  expect(addressed).not.toEqual([]);
  for (const call of addressed) expect(call).toMatch(/^connect\(.*\(2222\).*"127\.0\.0\.1"/);
  expect(kiosk.log()).not.toContain('thin ice');
});
