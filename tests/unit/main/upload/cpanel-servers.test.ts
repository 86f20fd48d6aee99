import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { storeHost } from '../../../../src/main/upload/stored-host';
import { canRunHosts } from '../../../support/web-host/web-host';
import { asOnHost, keepCacheApart, siteWith, storedAccount } from './support';

keepCacheApart();

// A first run downloads the servers and installs their libraries.
describe.runIf(canRunHosts)('on the servers of cPanel hosts @slow', { timeout: 600_000 }, () => {
  test('a folder with a space in its name is not taken for an empty one', async () => {
    const { server, dataDir, link } = await storedAccount('Pure-FTPd');
    const folder = join(server.home, 'public_html/pond hockey');
    await storeHost(dataDir, { ...server.account, folder }, server.password);
    // The fault shows only in a login that has listed a missing folder, so one login does it all.
    const login = link();
    const upload = (site) => login.upload(async () => site);
    await upload(siteWith());

    server.put('public_html/pond hockey/index.html', 'Welcome to the rink');
    await expect(upload(siteWith({ score: 1 }))).rejects.toThrow('holds index.html');
    expect(server.files(folder)['index.html']).toBe('Welcome to the rink');
  });

  test('a large file arrives whole over SFTP with small packets', async () => {
    const { server, uploadOnce } = await storedAccount('ProFTPD');
    // The photo is 160,000 bytes, so that its last piece is a large one.
    const site = siteWith({ photo: 'the pond' });
    await uploadOnce(site);
    expect(server.files()).toEqual(asOnHost(site));
  });
});
