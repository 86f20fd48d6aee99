import { expect, test } from 'vitest';
import { hostFromForm, hostFromUrl } from '../../../../src/main/upload/typed-host';

const form = { protocol: 'ftps', name: 'ftp.example.com', port: '', user: 'rink', folder: 'www' };

test.each([
  [{}, { protocol: 'ftps', name: 'ftp.example.com', port: 21, user: 'rink', folder: 'www' }],
  [{ protocol: 'sftp' }, { port: 22 }],
  [
    { name: ' FTP.Example.com/ ', user: ' hockey@example.com ', port: ' 2121 ' },
    { name: 'ftp.example.com', user: 'hockey@example.com', port: 2121, folder: 'www' },
  ],
  [{ name: 'example.com:2222' }, { name: 'example.com', port: 2222 }],
  [{ name: 'sftp://example.com' }, { protocol: 'sftp', name: 'example.com', port: 22 }],
  [{ name: 'bücher.example' }, { name: 'bücher.example' }],
  [{ name: '[::1]' }, { name: '::1' }],
  [{ folder: 'site\\wwwroot' }, { folder: 'site/wwwroot' }],
])('reads a form with %j', (typed, host) => {
  expect(hostFromForm({ ...form, ...typed })).toMatchObject(host);
});

test.each([
  [{ name: '' }, "Fill in the host's name"],
  [{ name: 'my web host' }, 'should look like'],
  [{ name: 'ftp://example.com' }, 'Plain FTP sends the password unencrypted'],
  [{ name: 'https://example.com' }, 'Leave out https://'],
  [{ port: 'twenty' }, 'should be a number, such as 21'],
  [{ port: '70000' }, 'should be a number'],
  [{ user: ' ' }, 'Fill in the user'],
  [{ folder: 'www\r\nDELE index.html' }, 'one line of text'],
])('refuses a form with %j', (typed, message) => {
  expect(() => hostFromForm({ ...form, ...typed })).toThrow(message);
});

test('reads --set-host, whose user may be an e-mail address', () => {
  for (const user of ['hockey@example.com', 'hockey%40example.com']) {
    expect(hostFromUrl(`ftps://${user}@ftp.example.com:2121/pond hockey`)).toEqual({
      protocol: 'ftps',
      name: 'ftp.example.com',
      port: 2121,
      user: 'hockey@example.com',
      folder: '/pond hockey',
      pin: null,
    });
  }
});

test.each([
  ['example.com', 'takes an address with a user'],
  ['sftp://example.com/www', 'takes an address with a user'],
  ['ftp://example.com/www', 'Plain FTP'],
  ['sftp://rink:secret@example.com/www', /^Leave the password out of the address\. [^:]*$/],
])('refuses --set-host %s', (url, message) => {
  expect(() => hostFromUrl(url)).toThrow(message);
});
