import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, onTestFinished, vi } from 'vitest';
import { assetName, signatureOf } from '../../../../src/main/publish/ownership';
import { HostLink } from '../../../../src/main/upload/host-link';
import { readHost, storeHost } from '../../../../src/main/upload/stored-host';
import { startWebHost } from '../../../support/web-host/web-host';
import { tempDir } from '../temp-dir';

/** The record of uploads is kept in the user's cache folder. */
export function keepCacheApart() {
  beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', tempDir()));
}

/** A real server, and a data folder whose settings have that server's address. */
export async function emptyAccount(protocol, options?) {
  const server = await startWebHost(protocol, onTestFinished, options);
  const dataDir = tempDir();
  const yaml = `title: Cup\ndesk: on\nwebsite:\n  url: ${server.siteUrl}\n`;
  writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
  return { server, dataDir };
}

/** The same with the host stored. Each call of `link` stands for a new process. */
export async function storedAccount(protocol, options?) {
  const { server, dataDir } = await emptyAccount(protocol, options);
  await storeHost(dataDir, server.account, server.password);
  function link(timeoutMs?) {
    const opened = new HostLink(dataDir, readHost(dataDir), timeoutMs);
    onTestFinished(() => opened.close());
    return opened;
  }
  async function uploadOnce(files) {
    const opened = link();
    return opened.upload(async () => files).finally(() => opened.close());
  }
  return { server, dataDir, link, uploadOnce };
}

/** A small site. A new `score` changes the first page, the first team's page and latest.json. */
export function siteWith({ score = 0, teams = [1, 2], photo = 'lake' } = {}) {
  const page = (name, text) => [name, `${signatureOf(name)} ${text} ${'-'.repeat(20_000)} end`];
  return new Map([
    [assetName('photo.webp', photo.repeat(20_000)), photo.repeat(20_000)],
    ...teams.map((team, at) => page(`team-${team}.html`, at === 0 ? score : 'idle')),
    page('index.html', score),
    ['latest.json', `${signatureOf('latest.json')} ${score}`],
  ]);
}

export function asOnHost(files) {
  return Object.fromEntries(
    [...files].map(([name, data]) => [name, Buffer.from(data).toString('latin1')]),
  );
}
