import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readLogin, saveCredentials } from '../../../src/main/login/credentials';
import { Store } from '../../../src/main/store';
import { tempDir } from './temp-dir';

async function running() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const dataDir = tempDir();
  const store = await Store.open({ dataDir, log: { info() {}, warn() {}, error() {} } });
  onTestFinished(() => {
    store.close();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(5000);
  return {
    store,
    storeLogin: (email) => saveCredentials(dataDir, { email, password: 'thin ice' }),
    retitle: (title) => writeFileSync(join(dataDir, 'tournament.yaml'), `title: ${title}`),
    async loginAfterLosingTheFolder() {
      rmSync(dataDir, { recursive: true });
      await vi.advanceTimersByTimeAsync(5000);
      return readLogin(dataDir)?.email;
    },
  };
}

test('a login that was stored a second ago outlives the folder', async () => {
  const kiosk = await running();
  kiosk.storeLogin('old@example.com');
  await vi.advanceTimersByTimeAsync(5000);
  kiosk.storeLogin('new@example.com');
  await vi.advanceTimersByTimeAsync(1000);
  expect(await kiosk.loginAfterLosingTheFolder()).toBe('new@example.com');
});

test('once restored settings are shown, the login that came with them is known too', async () => {
  const kiosk = await running();
  kiosk.retitle('Restored Cup');
  while (kiosk.store.contentFile.current().content.title !== 'Restored Cup') {
    // Again before each look, so that the login is never seen to stand still.
    kiosk.storeLogin('desk@example.com');
    await vi.advanceTimersByTimeAsync(250);
  }
  expect(await kiosk.loginAfterLosingTheFolder()).toBe('desk@example.com');
});
