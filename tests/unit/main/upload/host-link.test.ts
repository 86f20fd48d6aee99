import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { storeHost } from '../../../../src/main/upload/stored-host';
import { canRunHosts, protocols } from '../../../support/web-host/web-host';
import { tempDir } from '../temp-dir';
import { asOnHost, siteWith, storedAccount, keepCacheApart } from './support';

keepCacheApart();

describe.runIf(canRunHosts).each(protocols)('over %s @slow', (protocol) => {
  test('sends only what changed, removes only its own, and lets the web server read it', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    const theirs = { 'rules.pdf': 'a', 'team-photos.html': 'b', 'assets/app.0123456789.js': 'c' };
    for (const [name, text] of Object.entries(theirs))
      server.put(`public_html/hockey/${name}`, text);

    await uploadOnce(siteWith());
    expect(server.files()).toEqual({ ...theirs, ...asOnHost(siteWith()) });
    expect(statSync(join(server.folder, 'index.html')).mode & 0o777).toBe(0o644);
    expect(await uploadOnce(siteWith())).toEqual({ sent: [], removed: [] });

    const next = siteWith({ score: 1, teams: [1] });
    expect(await uploadOnce(next)).toEqual({
      sent: ['team-1.html', 'index.html', 'latest.json'],
      removed: ['team-2.html'],
    });
    expect(server.files()).toEqual({ ...theirs, ...asOnHost(next) });
  });

  test.each(['index.html', 'index.php'])(
    "leaves a folder with someone's %s alone",
    async (name) => {
      const { server, uploadOnce } = await storedAccount(protocol);
      server.put(`public_html/hockey/${name}`, 'Welcome to the rink');
      await expect(uploadOnce(siteWith())).rejects.toThrow(
        `holds ${name}, which the kiosk did not`,
      );
      expect(server.files()).toEqual({ [name]: 'Welcome to the rink' });
    },
  );

  test('does not replace a first page that someone put over its own', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    await uploadOnce(siteWith());
    server.put('public_html/hockey/index.html', 'See you next year');
    await expect(uploadOnce(siteWith({ score: 1 }))).rejects.toThrow('holds index.html');
    expect(server.files()['index.html']).toBe('See you next year');
  });

  test('puts back the folders that were deleted on the host', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    await uploadOnce(siteWith());
    rmSync(join(server.home, 'public_html'), { recursive: true });
    await uploadOnce(siteWith());
    expect(server.files()).toEqual(asOnHost(siteWith()));
  });

  test('takes over from another PC, and back, though no size differs', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    const ownCache = process.env.XDG_CACHE_HOME;
    await uploadOnce(siteWith({ score: 1 }));

    vi.stubEnv('XDG_CACHE_HOME', tempDir());
    expect((await uploadOnce(siteWith({ score: 2 }))).sent).toHaveLength(3);

    vi.stubEnv('XDG_CACHE_HOME', ownCache);
    await uploadOnce(siteWith({ score: 1 }));
    expect(server.files()).toEqual(asOnHost(siteWith({ score: 1 })));
  });

  test('takes turns with another process, and the later site stays', async () => {
    const { server, link } = await storedAccount(protocol);
    let score = 0;
    const newest = async () => siteWith({ score: (score += 1) });
    await Promise.all([link().upload(newest), link().upload(newest), link().upload(newest)]);
    expect(server.files()).toEqual(asOnHost(siteWith({ score: 3 })));
  });

  test('keeps its connection, and replaces one that has died without a failure', async () => {
    const { server, link } = await storedAccount(protocol);
    const kept = link();
    await kept.upload(async () => siteWith());
    server.line.cut();
    await kept.upload(async () => siteWith({ score: 1 }));
    expect(server.files()).toEqual(asOnHost(siteWith({ score: 1 })));

    for (const score of [2, 3, 4]) await kept.upload(async () => siteWith({ score }));
    expect(server.line.connections).toBeLessThanOrEqual(protocol === 'sftp' ? 2 : 12);
  });

  test('tries a wrong password once, also across restarts, until one is stored again', async () => {
    const { server, dataDir, uploadOnce } = await storedAccount(protocol);
    await storeHost(dataDir, server.account, 'thin ice');
    for (let start = 0; start < 3; start += 1) {
      await expect(uploadOnce(siteWith())).rejects.toThrow('refused the user or the password');
    }
    expect(server.passwordsTried()).toBe(1);

    await storeHost(dataDir, server.account, server.password);
    await uploadOnce(siteWith());
    expect(server.files()).toEqual(asOnHost(siteWith()));
  });

  test('sends no password to a host whose key or certificate has changed', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    await server.changeIdentity();
    await expect(uploadOnce(siteWith())).rejects.toThrow(/shows a different (key|certificate)/);
    expect(server.passwordsTried()).toBe(0);
    expect(server.files()).toEqual({});
  });

  test('keeps the old pages whole on a full account, and catches up when there is room', async () => {
    const { server, uploadOnce } = await storedAccount(protocol);
    await uploadOnce(siteWith());
    await server.restart({ isFull: true });
    await expect(uploadOnce(siteWith({ score: 1 }))).rejects.toThrow('seems to be full');
    expect(server.files()).toEqual(asOnHost(siteWith()));

    await server.restart();
    await uploadOnce(siteWith({ score: 1 }));
    expect(server.files()).toEqual(asOnHost(siteWith({ score: 1 })));
  });

  test('gives up on a line that falls silent, before the login or after it', async () => {
    const { server, link } = await storedAccount(protocol);
    const impatient = link(1000);
    server.line.isDown = true;
    await expect(impatient.upload(async () => siteWith())).rejects.toThrow('does not answer');

    server.line.isDown = false;
    server.line.onPiece = () => (server.line.isDown ||= 'team-1.html' in server.files());
    await expect(impatient.upload(async () => siteWith())).rejects.toThrow('does not answer');
  });
});

test.runIf(canRunHosts)('makes do with an FTPS host that allows one login @slow', async () => {
  const { server, uploadOnce } = await storedAccount('ftps', { settings: ['max_per_ip=1'] });
  await vi.waitFor(() => uploadOnce(siteWith()), { timeout: 20_000, interval: 500 });
  expect(server.files()).toEqual(asOnHost(siteWith()));
});
