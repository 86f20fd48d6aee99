import { scryptSync } from 'node:crypto';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AdminLogin } from '../../../../src/main/login/admin-login';
import { saveCredentials, writeLogin } from '../../../../src/main/login/credentials';
import { tempDir } from '../temp-dir';

const sample = { email: 'admin@example.com', password: 'pond-hockey' };
const own = { email: 'desk@example.com', password: 'crème brûlée on ice' };
const start = (dir, said = []) =>
  new AdminLogin(dir, { info: (line) => said.push(line), warn: (line) => said.push(line) });
const checkCredentials = (dir, pair) => start(dir).check(pair);
const opens = async (dir, pair) => (await checkCredentials(dir, pair)).ok;

/** As a piped --set-admin of an earlier release did. */
function storeUnchecked(dir, { email, password }) {
  const scrypt = scryptSync(password, 'ab12', 32).toString('hex');
  writeLogin(dir, { version: 1, email, salt: 'ab12', scrypt });
}

test('the sample pair opens until another is stored', async () => {
  const dir = tempDir();
  expect(await opens(dir, sample)).toBe(true);
  expect(await opens(dir, { ...sample, password: 'Pond-hockey' })).toBe(false);
  expect(await opens(dir, { ...sample, email: own.email })).toBe(false);
  saveCredentials(dir, own);
  expect([await opens(dir, sample), await opens(dir, own)]).toEqual([false, true]);
});

test('stores a salted hash, never the password', () => {
  const [first, second] = [tempDir(), tempDir()].map((dir) => {
    saveCredentials(dir, own);
    return readFileSync(join(dir, 'admin.json'), 'utf8');
  });
  expect(first).not.toContain('on ice');
  expect(JSON.parse(first).scrypt).not.toBe(JSON.parse(second).scrypt);
});

test('a version 1 file opens, however the address and the accents are typed', async () => {
  const dir = tempDir();
  copyFileSync(
    join(import.meta.dirname, '../../../fixtures/admin-v1.json'),
    join(dir, 'admin.json'),
  );
  const typed = { email: ' Desk@Example.com', password: own.password.normalize('NFD') };
  expect(await opens(dir, typed)).toBe(true);
});

test('a damaged file does not bring the sample pair back', async () => {
  const dir = tempDir();
  writeFileSync(join(dir, 'admin.json'), '\0\0\0');
  expect((await checkCredentials(dir, sample)).message).toContain('--set-admin');
});

test('refuses a pair that the form could never send', async () => {
  const dir = tempDir();
  expect(saveCredentials(dir, { ...own, email: 'desk' }).message).toContain(
    'not an e-mail address',
  );
  expect(saveCredentials(dir, { ...own, password: '' }).message).toContain('empty');
  expect(await opens(dir, sample)).toBe(true);
});

test('a short password cannot be chosen, but one that is stored still opens', async () => {
  const dir = tempDir();
  const weak = { ...own, password: '1' };
  expect(saveCredentials(dir, weak).message).toContain('at least 8 characters');
  expect(saveCredentials(dir, sample).message).toContain('sample password');
  storeUnchecked(dir, weak);
  expect(await opens(dir, weak)).toBe(true);
});

test('the sample login opens nothing even if a script once stored it', async () => {
  const dir = tempDir();
  storeUnchecked(dir, sample);
  expect((await checkCredentials(dir, sample)).message).toContain('That is the sample login');
  saveCredentials(dir, { ...own, email: sample.email });
  expect(await opens(dir, { ...own, email: sample.email })).toBe(true);
});

test.each(['utf8', 'utf16le'])('a file saved as %s with a byte-order mark opens', async (code) => {
  const dir = tempDir();
  const path = join(dir, 'admin.json');
  saveCredentials(dir, own);
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`, code);
  expect(await opens(dir, own)).toBe(true);
});

test('a running kiosk keeps its login when the file is deleted or damaged', async () => {
  const [dir, said] = [tempDir(), []];
  saveCredentials(dir, own);
  const login = start(dir, said);
  rmSync(dir, { recursive: true });
  expect((await login.check(sample)).ok).toBe(false);
  expect(await opens(dir, own)).toBe(true);

  writeFileSync(join(dir, 'admin.json'), 'half a fi');
  expect(await login.check(own)).toEqual({ ok: true, value: 'own' });
  expect(readFileSync(join(dir, 'admin.json'), 'utf8')).toBe('half a fi');
  expect(said).toEqual([expect.stringMatching(/deleted/), expect.stringMatching(/damaged/)]);
});
