import dns from 'node:dns';
import {
  appendFileSync,
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { filesToBackUp } from '../../../../src/main/backup/backup-files';
import { HostActions } from '../../../../src/main/upload/host-actions';
import { readHost, readHostPassword, storeHost } from '../../../../src/main/upload/stored-host';
import { canRunHosts, protocols } from '../../../support/web-host/web-host';
import { quietLog } from '../desk/support';
import { tempDir } from '../temp-dir';
import { emptyAccount, keepCacheApart } from './support';

keepCacheApart();

function actionsOn(dataDir, options = {}) {
  return new HostActions({
    dataDir,
    log: quietLog,
    isRehearsal: false,
    uploadStatus: () => ({ state: 'up-to-date' }),
    hostChanged() {},
    ...options,
  });
}

/** The form, filled in for a real server. `tryOut` agrees to the fingerprint unless told otherwise. */
async function formFor(protocol, options?) {
  const { server, dataDir } = await emptyAccount(protocol, options);
  const actions = actionsOn(dataDir);
  const { name, port, user, pin } = server.account;
  const { password } = server;
  const form = { protocol, name, port: String(port), user, password, folder: 'public_html/hockey' };
  async function tryOut(changes = {}, agreement = { agreedTo: pin }) {
    const outcome = await actions.run({
      type: 'test',
      form: { ...form, ...changes },
      ...agreement,
    });
    return outcome.ok ? outcome.value : outcome.message;
  }
  const everything = () => readdirSync(server.home, { recursive: true });
  return { server, dataDir, tryOut, everything, store: () => actions.run({ type: 'store' }) };
}

describe.runIf(canRunHosts).each(protocols)('Test over %s @slow', (protocol) => {
  test('shows the fingerprint before any password is sent, and then pins it', async () => {
    const { server, dataDir, tryOut, store, everything } = await formFor(protocol);
    expect(await tryOut({}, {})).toMatchObject({
      result: 'unknown-identity',
      identity: { fingerprint: server.account.pin, isVerified: false },
      hasChanged: false,
    });
    expect(server.passwordsTried()).toBe(0);
    expect(await store()).toMatchObject({ message: 'Press Test first.' });

    expect(await tryOut()).toMatchObject({ result: 'passed' });
    expect(everything()).toEqual(['public_html']);
    expect(readHost(dataDir)).toBeUndefined();
    await store();
    expect(readHost(dataDir)).toMatchObject(server.account);
    expect(await tryOut({ password: '' }, {})).toMatchObject({ result: 'passed' });

    const fingerprint = await server.changeIdentity();
    expect(await tryOut({ password: '' }, {})).toMatchObject({
      identity: { fingerprint },
      hasChanged: true,
    });
    expect(await tryOut({ password: '' }, { agreedTo: fingerprint })).toMatchObject({
      result: 'passed',
    });
  });

  test('reads a folder from the account or from the root, whichever exists', async () => {
    const { server, dataDir, tryOut, store } = await formFor(protocol);
    for (const folder of ['/public_html/hockey/', '~/public_html/hockey', server.folder]) {
      expect(await tryOut({ folder }), folder).toMatchObject({ result: 'passed' });
      await store();
      expect(readHost(dataDir).folder).toBe(server.folder);
    }
  });

  test('offers public_html for a folder that is not public, and leaves nothing behind', async () => {
    const { server, tryOut, everything } = await formFor(protocol);
    const folders = ['public_html/hockey'];
    for (const folder of ['', 'hockey', 'public_html', 'pond hockey/été']) {
      expect(await tryOut({ folder })).toMatchObject({
        result: 'not-public',
        problem: expect.stringContaining('This folder is not the one that the address leads to'),
        folders,
      });
    }
    expect(everything()).toEqual(['public_html']);

    chmodSync(server.home, 0o555);
    onTestFinished(() => chmodSync(server.home, 0o755));
    expect(await tryOut({ folder: 'hockey' })).toMatchObject({
      result: 'unusable-folder',
      problem: expect.stringContaining('does not let this user use'),
      folders,
    });
  });

  test('names the cause of each failure', async () => {
    const { server, tryOut, store } = await formFor(protocol);
    expect(await tryOut({ password: 'thin ice' })).toContain('refused the user or the password');
    expect(server.passwordsTried()).toBe(1);
    expect(await tryOut({ password: '' })).toBe('Fill in the password.');

    await server.restart({ isFull: true });
    expect(await tryOut()).toContain('seems to be full');

    await server.restart();
    server.put('public_html/hockey/index.html', 'Welcome to the rink');
    expect(await tryOut()).toContain('holds index.html, which the kiosk did not write');

    server.line.stop();
    expect(await tryOut()).toContain(`does not accept ${protocol.toUpperCase()} on port`);
    expect(await store()).toMatchObject({ ok: false });
  });
});

test.runIf(canRunHosts)(
  'offers the own folder of an account that is confined to the site @slow',
  async () => {
    const { server, tryOut } = await formFor('ftps');
    server.put('public_html/hockey/.ftpquota', '');
    await server.restart({ settings: [`anon_root=${server.folder}`] });
    expect(await tryOut()).toMatchObject({ result: 'not-public', folders: ['hockey', ''] });
    expect(await tryOut({ folder: '' })).toMatchObject({ result: 'passed' });
  },
);

describe.runIf(canRunHosts)('a host that takes no safe password @slow', () => {
  test('is refused if it has only plain FTP', async () => {
    const settings = ['ssl_enable=NO', 'force_anon_logins_ssl=NO', 'force_anon_data_ssl=NO'];
    const { server, tryOut } = await formFor('ftps', { settings });
    expect(await tryOut()).toMatch(/offers only plain FTP.*password unencrypted/);
    expect(server.passwordsTried()).toBe(0);
  });

  test('is refused if it takes only SSH keys', async () => {
    const settings = ['PasswordAuthentication no', 'PubkeyAuthentication yes'];
    const { tryOut } = await formFor('sftp', {
      settings: [...settings, 'KbdInteractiveAuthentication no'],
    });
    expect(await tryOut()).toContain('does not allow SFTP with a password');
  });
});

const form = { name: 'localhost', port: '', user: 'rink', password: 'thin ice', folder: '' };
const host = { protocol: 'sftp', name: 'localhost', port: 22, user: 'rink', folder: '/', pin: 'x' };

function folderWithAddress() {
  const dataDir = tempDir();
  writeFileSync(
    join(dataDir, 'tournament.yaml'),
    'title: Cup\nwebsite:\n  url: http://localhost\n',
  );
  return dataDir;
}

/** No name is really looked up, and so no connection is made. */
function failLookUps(code) {
  const lookUp = vi.spyOn(dns, 'lookup').mockImplementation((_name, _options, done) => {
    setImmediate(() => done(Object.assign(new Error(code), { code })));
  });
  onTestFinished(() => lookUp.mockRestore());
  return lookUp;
}

test.each(protocols)('tells an unknown host from no network, over %s', async (protocol) => {
  const actions = actionsOn(folderWithAddress());
  const tryOut = async () =>
    (await actions.run({ type: 'test', form: { ...form, protocol } })).message;
  failLookUps('EAI_AGAIN');
  expect(await tryOut()).toBe('This PC cannot reach the internet. Check its Wi-Fi or its cable.');
  failLookUps('ENOTFOUND');
  // A machine that has only loopback is told that it has no network.
  expect(await tryOut()).toMatch(/^No host named localhost was found|cannot reach the internet/);
});

test('asks for the address first, and never connects in a rehearsal', async () => {
  const lookUp = failLookUps('ENOTFOUND');
  const action = { type: 'test', form: { ...form, protocol: 'sftp' } };
  expect((await actionsOn(tempDir()).run(action)).message).toContain('Address above');
  const rehearsal = actionsOn(folderWithAddress(), { isRehearsal: true });
  expect((await rehearsal.run(action)).message).toContain('never uploads');
  expect(lookUp).not.toHaveBeenCalled();
});

test('keeps the stored password from any other host or user', async () => {
  const lookUp = failLookUps('ENOTFOUND');
  const dataDir = folderWithAddress();
  await storeHost(dataDir, host, 'thin ice');
  for (const other of [{ port: '2222' }, { user: 'pool' }, { protocol: 'ftps' }]) {
    const typed = { ...form, protocol: 'sftp', password: '', ...other };
    const outcome = await actionsOn(dataDir).run({ type: 'test', form: typed });
    expect(outcome.message).toBe('Fill in the password.');
  }
  expect(lookUp).not.toHaveBeenCalled();
  await expect(readHostPassword(dataDir, { ...host, id: 'other' })).rejects.toThrow(
    'Enter it again',
  );
});

test.runIf(canRunHosts)(
  'keeps the password in one private file, until the host is removed',
  async () => {
    const dataDir = folderWithAddress();
    await storeHost(dataDir, host, 'thin ice');
    const holders = () =>
      readdirSync(dataDir).filter((name) => readFileSync(join(dataDir, name)).includes('thin ice'));
    expect(holders()).toEqual(['web-host-password.json']);
    expect(statSync(join(dataDir, holders()[0])).mode & 0o777).toBe(0o600);
    expect(filesToBackUp(dataDir)).toEqual(['tournament.yaml']);
    const actions = actionsOn(dataDir);
    expect(JSON.stringify(await actions.run({ type: 'status' }))).not.toContain('thin ice');

    appendFileSync(join(dataDir, 'web-host.json'), 'damage');
    expect((await actions.run({ type: 'status' })).message).toContain('cannot be read');

    await actions.run({ type: 'remove' });
    expect(readdirSync(dataDir)).toEqual(['tournament.yaml']);
    expect(await actions.run({ type: 'status' })).toEqual({ ok: true, value: null });
  },
);
