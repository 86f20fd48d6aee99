import { expect, test } from 'vitest';
import {
  chooseArchs,
  describeRuntime,
  parseTargets,
} from '../../../scripts/installers/targets.mjs';

test.each([
  ['linux', [], ['deb', 'tar.gz'], []],
  ['win32', [], ['nsis'], []],
  ['darwin', ['--mac'], ['dmg'], []],
  ['linux', ['--linux', 'deb', '--arm64'], ['deb'], ['arm64']],
])('on %s, %j means %j for %j', (platform, args, formats, archs) => {
  expect(parseTargets(args, platform)).toEqual({ formats, archs });
});

test.each([
  ['linux', ['--win'], 'The Windows installer is built on Windows'],
  ['win32', ['dmg'], 'The macOS installer is built on macOS'],
  ['linux', ['AppImage'], 'There is no target "appimage": choose from deb, tar.gz, x64, arm64.'],
  ['linux', ['--ia32'], 'There is no target "ia32"'],
  ['freebsd', [], 'only on Linux, Windows and macOS'],
])('on %s, %j is refused', (platform, args, message) => {
  expect(() => parseTargets(args, platform)).toThrow(message);
});

test('both processors are built where Electron can be downloaded, else only this one', () => {
  expect(chooseArchs([], true, 'x64')).toEqual(['x64', 'arm64']);
  expect(chooseArchs([], false, 'x64')).toEqual(['x64']);
  expect(() => chooseArchs(['arm64'], false, 'x64')).toThrow('There is no Electron for arm64 here');
});

test.each([
  [{ version: '45.8.2', isFallback: false }, /^Built on Electron 45.8.2.$/],
  [{ version: '44.0.0', isFallback: false }, /^FOR TESTING ONLY.*not 45.8.2/],
  [{ version: '41.1.0', isFallback: true }, /^FOR TESTING ONLY.*graphics libraries/],
])('an installer from %j says what it is', (runtime, remark) => {
  expect(describeRuntime(runtime, '45.8.2')).toMatch(remark);
});
