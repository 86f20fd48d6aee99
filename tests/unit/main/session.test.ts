import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { saveCredentials } from '../../../src/main/login/credentials';
import { waitAfter } from '../../../src/main/login/throttle';
import { Session } from '../../../src/main/session';
import { Store } from '../../../src/main/store';
import { tempDir } from './temp-dir';

const logIn = { type: 'log-in', email: 'admin@example.com', password: 'pond-hockey' };
const ownLogIn = { type: 'log-in', email: 'desk@example.com', password: 'thin ice' };
const addTeam = {
  type: 'desk',
  action: { type: 'add-team', name: 'Ice Hogs', division: 'tomcat', phone: '555-0199' },
};

async function open(yaml = '') {
  const dataDir = tempDir();
  writeFileSync(join(dataDir, 'tournament.yaml'), `title: Cup\n${yaml}`);
  const logged = [];
  const write = (line) => logged.push(line);
  const store = await Store.open({ dataDir, log: { info: write, warn: write, error: write } });
  onTestFinished(() => store.close());
  return {
    dataDir,
    logged,
    staff: new Session(store, 'staff'),
    lobby: new Session(store, 'lobby'),
  };
}

test.each([null, 'log-out', { type: 'log-in' }, { type: 'log-out', extra: 1 }, { type: 'quit' }])(
  'refuses the command %j',
  async (command) => {
    const { staff } = await open();
    expect((await staff.send(command)).message).toBe('The kiosk does not know that command.');
  },
);

test('with the desk off, its commands are refused even after a login', async () => {
  const { staff } = await open();
  await staff.send(logIn);
  expect((await staff.send(addTeam)).message).toContain('The desk is off');
  expect(staff.snapshot()).toMatchObject({ login: 'in', desk: null });
});

test('with the desk on, the sample login opens nothing, and the attempt is logged', async () => {
  const { dataDir, staff, logged } = await open('desk: on');
  expect((await staff.send(logIn)).message).toContain('Store one in Pond Hockey Kiosk Setup');
  expect(logged.join()).toContain('no staff login is stored');
  expect(staff.snapshot()).toMatchObject({ login: 'out', desk: { staff: null } });
  expect((await staff.send(addTeam)).message).toBe('Log in first.');
  saveCredentials(dataDir, ownLogIn);
  await staff.send(ownLogIn);
  expect((await staff.send(addTeam)).ok).toBe(true);
});

test('turning the desk on does not open it to a session of the sample login', async () => {
  const { dataDir, staff } = await open();
  await staff.send(logIn);
  writeFileSync(join(dataDir, 'tournament.yaml'), 'title: Cup\ndesk: on');
  await expect.poll(() => staff.snapshot().desk, { timeout: 20_000 }).not.toBeNull();
  expect(staff.snapshot()).toMatchObject({ login: 'out', desk: { staff: null } });
  expect((await staff.send(addTeam)).message).toBe('Log in first.');
});

test('a session of the sample login ends once a login is stored', async () => {
  const { dataDir, staff } = await open();
  await staff.send(logIn);
  saveCredentials(dataDir, ownLogIn);
  await expect.poll(() => staff.snapshot().login, { timeout: 20_000 }).toBe('out');
});

test('backups are for the rink’s own login, and looking for drives does not extend it', async () => {
  const list = { type: 'backup', action: { type: 'list' } };
  const { dataDir, staff } = await open();
  await staff.send(logIn);
  expect((await staff.send(list)).message).toBe('Log in first.');

  saveCredentials(dataDir, ownLogIn);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await staff.send(ownLogIn);
  vi.advanceTimersByTime(50_000);
  expect(await staff.send(list)).toMatchObject({ value: { canChooseFolder: false } });
  vi.advanceTimersByTime(15_000);
  expect(staff.snapshot().login).toBe('out');
});

test('a login belongs to one window, and never to the TV', async () => {
  const { dataDir, staff, lobby } = await open('desk: on');
  saveCredentials(dataDir, ownLogIn);
  for (const command of [ownLogIn, addTeam]) await staff.send(command);
  expect(JSON.stringify(staff.snapshot())).toContain('555-0199');
  expect((await lobby.send(ownLogIn)).ok).toBe(false);
  expect((await lobby.send(addTeam)).message).toBe('Log in first.');
  expect(JSON.stringify(lobby.snapshot())).toContain('Ice Hogs');
  expect(JSON.stringify(lobby.snapshot())).not.toContain('555-0199');
});

test('a page that is left while its pair is checked stays logged out', async () => {
  const { staff } = await open();
  const checking = staff.send(logIn);
  staff.logOut();
  expect((await checking).ok).toBe(false);
  expect(staff.snapshot().login).toBe('out');
});

test('main ends an idle login, whatever the page does', async () => {
  const { staff } = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await staff.send(logIn);
  vi.advanceTimersByTime(50_000);
  await staff.send({ type: 'activity' });
  vi.advanceTimersByTime(50_000);
  expect(staff.snapshot().login).toBe('in');
  vi.advanceTimersByTime(15_000);
  expect(staff.snapshot().login).toBe('out');
});

test('a failed login is logged without a word of what was typed', async () => {
  const { staff, logged } = await open();
  await staff.send({ type: 'log-in', email: 'secret@example.com', password: 'secret' });
  expect(logged).toEqual(['A login failed: Invalid email or password']);
});

test('wrong passwords slow the next try by five seconds at most', () => {
  expect([0, 1, 2, 3, 6, 1000].map(waitAfter)).toEqual([0, 0, 1000, 2000, 5000, 5000]);
});
