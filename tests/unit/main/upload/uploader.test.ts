import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { removeHost, storeHost } from '../../../../src/main/upload/stored-host';
import { Uploader } from '../../../../src/main/upload/uploader';
import { canRunHosts } from '../../../support/web-host/web-host';
import { asOnHost, siteWith, storedAccount, keepCacheApart } from './support';

keepCacheApart();

/** An uploader whose own timers and clock the test moves. The network keeps real time. */
async function uploading() {
  const { server, dataDir } = await storedAccount('sftp');
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const site = { score: 0, builtAt: [] };
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };

  function start() {
    const buildSite = async () => (site.builtAt.push(Date.now()), siteWith(site));
    const uploader = new Uploader({ dataDir, log, buildSite, timeoutMs: 500 });
    onTestFinished(() => uploader.stop());
    uploader.followHost();
    return {
      uploader,
      score: () => {
        site.score += 1;
        uploader.siteChanged();
      },
      /** Moves the clock on a second at a time, and lets each upload end. */
      pass: async (seconds) => {
        for (let second = 0; second < seconds; second += 1) {
          vi.advanceTimersByTime(1000);
          await uploader.running;
        }
      },
    };
  }
  const expectHostCurrent = () => expect(server.files()).toEqual(asOnHost(siteWith(site)));
  return { server, dataDir, site, log, start, expectHostCurrent };
}

describe.runIf(canRunHosts)('the uploader @slow', () => {
  test('makes one upload of a burst, and is not put off by changes that never end', async () => {
    const { site, start, expectHostCurrent } = await uploading();
    const { uploader, score, pass } = start();
    for (let count = 0; count < 10; count += 1) vi.advanceTimersByTime((score(), 100));
    expect(uploader.status()).toEqual({ state: 'behind', seconds: 1, cause: null });
    await pass(1);
    expect(site.builtAt).toHaveLength(1);
    expect(uploader.status()).toEqual({ state: 'up-to-date' });

    for (let count = 0; count < 25; count += 1) vi.advanceTimersByTime((score(), 100));
    await uploader.running;
    expect(site.builtAt).toHaveLength(2);
    await pass(1);
    expectHostCurrent();
  });

  test('sends a change that came during an upload', async () => {
    const { server, start, expectHostCurrent } = await uploading();
    const { uploader, score, pass } = start();
    server.line.onPiece = () => server.line.pieces === 10 && score();
    await pass(1);
    expect(uploader.status()).toMatchObject({ state: 'behind', cause: null });
    await pass(1);
    expectHostCurrent();
  });

  test('backs off through ten minutes with no network, and then catches up by itself', async () => {
    const { server, site, log, start, expectHostCurrent } = await uploading();
    const { uploader, score, pass } = start();
    await pass(1);
    server.line.isDown = true;
    for (let minute = 0; minute < 10; minute += 1) await pass((score(), 60));
    expect(uploader.status()).toEqual({
      state: 'behind',
      seconds: 600,
      cause: expect.stringMatching(/does not answer.*The kiosk keeps trying/),
    });
    const waits = site.builtAt.slice(2).map((at, index) => (at - site.builtAt[index + 1]) / 1000);
    expect(waits.slice(0, 7)).toEqual([2, 4, 8, 16, 30, 30, 30]);
    expect(log.warn).toHaveBeenCalledOnce();

    server.line.isDown = false;
    await pass(30);
    expect(uploader.status()).toEqual({ state: 'up-to-date' });
    expectHostCurrent();
  });

  test('knows after a restart how far behind the site is, and catches up', async () => {
    const { server, start, expectHostCurrent } = await uploading();
    const before = start();
    await before.pass(1);
    server.line.isDown = true;
    before.score();
    await before.pass(1);
    before.uploader.stop();

    vi.advanceTimersByTime(298_000);
    const { uploader, pass } = start();
    await pass(1);
    expect(uploader.status()).toMatchObject({ state: 'behind', seconds: 300 });
    server.line.isDown = false;
    await pass(2);
    expectHostCurrent();
  });

  test('does not call the site behind when it starts offline with nothing to send', async () => {
    const { server, start } = await uploading();
    await start().uploader.finish(30_000);
    server.line.isDown = true;
    const { uploader, score, pass } = start();
    await pass(1);
    expect(uploader.status()).toMatchObject({ state: 'unchecked' });
    await pass((score(), 1));
    expect(uploader.status()).toMatchObject({ state: 'behind', seconds: 1 });
  });

  test('waits for a new password instead of repeating a wrong one', async () => {
    const { server, dataDir, start, expectHostCurrent } = await uploading();
    await storeHost(dataDir, server.account, 'thin ice');
    const { uploader, score, pass } = start();
    for (let hour = 0; hour < 3; hour += 1) await pass((score(), 3600));
    expect(server.passwordsTried()).toBe(1);
    expect(uploader.status().cause).toMatch(/refused the user or the password.*Test or change/);

    await storeHost(dataDir, server.account, server.password);
    uploader.followHost();
    await pass(1);
    expectHostCurrent();
  });

  test('sends the last change when asked to finish, and nothing once the host is removed', async () => {
    const { server, dataDir, start, expectHostCurrent } = await uploading();
    const first = start();
    first.score();
    await first.uploader.finish(30_000);
    expectHostCurrent();

    const { uploader, score, pass } = start();
    const { connections } = server.line;
    removeHost(dataDir);
    uploader.followHost();
    await pass((score(), 60));
    await sleep(100);
    expect(server.line.connections).toBe(connections);
  });
});
