import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/kiosk';
import { briskLoop, pageText, sectionsOfOneLoop } from './support/looping';
import { withOwn } from './support/namespaces';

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
  await kiosk.pressKeys('ctrl+shift+q');
  await kiosk.exited;

  const families = readFileSync(trace, 'utf8').match(/AF_\w+/g);
  expect(families).toContain('AF_UNIX');
  expect(families.filter((family) => family.startsWith('AF_INET'))).toEqual([]);
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? [])).toEqual([]);
});
