import { mkdirSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { refuseDroppedFlags } from '../../../scripts/dropped-flags.mjs';
import { loginItem } from '../../../src/main/os/login-item';
import { causeOf } from '../../../src/main/files/disk-errors';
import { removableDrives } from '../../../src/main/os/drives';
import { windowsDrives } from '../../../src/main/os/drives-windows';
import { menuFor } from '../../../src/main/windows/menu';
import { readPassword } from '../../../src/main/cli/password-prompt';
import { SeasonLog } from '../../../src/main/desk/storage/season-log';
import { writeOutput } from '../../../src/main/files/locations';
import { openLog } from '../../../src/main/log';
import { withWriteLock } from '../../../src/main/settings/write-lock';
import { tempDir } from './temp-dir';

vi.mock('node:fs', { spy: true });
vi.mock('node:tty', { spy: true });
const real = await vi.importActual('node:fs');
afterEach(() => void vi.resetAllMocks());

const failWith = (code) => {
  throw Object.assign(new Error(code), { code });
};

// What is asked of Windows and macOS, and what is made of their answers. Neither runs here.

const system = (answer) => ({
  setLoginItemSettings: vi.fn(),
  getLoginItemSettings: vi.fn(() => answer),
});

describe('Windows', () => {
  const exe = 'C:\\Users\\Ice Rink\\kiosk.exe';

  test('a login item is written without quotes of our own, and looked up with them', () => {
    const app = system({ executableWillLaunchAtLogin: true });
    const args = ['--data-dir', 'D:\\Pond hockey'];
    loginItem(app, 'win32', exe).turnOn(exe, args);
    expect(app.setLoginItemSettings).toHaveBeenCalledWith({ openAtLogin: true, path: exe, args });
    expect(app.getLoginItemSettings).toHaveBeenCalledWith({ path: `"${exe}"` });
  });

  test('a file that Excel holds is not put down to permissions alone', () => {
    const error = Object.assign(new Error('EPERM'), { code: 'EPERM' });
    expect(causeOf(error, 'win32')).toMatch(/^another program, such as Excel/);
    expect(causeOf(error, 'linux')).toBe('this user has no permission');
  });

  test('only removable drives are offered, and PowerShell is asked once for each change', async () => {
    const present = new Set(['D:\\', 'Z:\\']);
    const reach = (root) => (present.has(root) ? Promise.resolve() : Promise.reject(new Error()));
    // F: is a card reader with no card in it.
    const ask = vi.fn(async () => (present.has('E:\\') ? 'E:\r\nF:\r\nE:\r\n' : 'F:\r\n'));
    const drives = windowsDrives(reach, ask);
    expect(await drives()).toEqual([]);
    present.add('E:\\');
    expect([await drives(), await drives()]).toEqual([['E:\\'], ['E:\\']]);
    expect(ask).toHaveBeenCalledTimes(2);

    const forbidden = windowsDrives(reach, () => Promise.reject(new Error('EPERM')));
    expect(await forbidden()).toEqual(['D:\\', 'E:\\', 'Z:\\']);
  });

  test("a drive's root, which mkdir refuses, serves as the data folder and for exports", async () => {
    const root = tempDir();
    vi.mocked(mkdirSync).mockImplementation((path, options) =>
      path === root ? failWith('EPERM') : real.mkdirSync(path, options),
    );
    const log = openLog(root, tempDir());
    log.info('Started.');
    const seasons = new SeasonLog(root, log, () => '2027-02-13T10:05');
    await withWriteLock(root, () => seasons.save(seasons.season, 'Start'));
    writeOutput(join(root, 'teams.csv'), 'Team');
    expect(readdirSync(root).toSorted()).toEqual([
      'backups',
      'kiosk.log',
      'season.log',
      'teams.csv',
    ]);
  });

  test.each([() => 0, () => failWith('EBADF')])(
    '--set-admin with no input points to Setup (%#)',
    (read) => {
      vi.mocked(isatty).mockReturnValue(false);
      vi.mocked(readSync).mockImplementation(read);
      expect(() => readPassword('win32')).toThrow(/Enter it in .*Setup/);
      expect(readPassword('linux')).toBe('');
    },
  );

  test('a flag that npm kept for itself stops the start', () => {
    const env = { npm_config_data_dir: 'true', npm_lifecycle_event: 'start' };
    expect(() => refuseDroppedFlags(env, 'win32')).toThrow('"npm.cmd run start -- --data-dir"');
    expect(() => refuseDroppedFlags({ npm_config_cache: '/cache' }, 'win32')).not.toThrow();
  });
});

describe('macOS', () => {
  test('a login item that the system ignores is reported, and one that it holds back is explained', () => {
    const ignoring = loginItem(system({ status: 'not-registered' }), 'darwin', '/kiosk');
    expect(() => ignoring.turnOn('/kiosk', [])).toThrow(/did not take.*Login Items/);
    const asking = loginItem(system({ status: 'requires-approval' }), 'darwin', '/kiosk');
    asking.turnOn('/kiosk', []);
    expect(asking.describe()).toContain('until you allow it');
  });

  test('sticks are offered, but no network share, system volume or installer', async () => {
    const table = `/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)
/dev/disk3s5 on /System/Volumes/Data (apfs, local, journaled, nobrowse, protect)
/dev/disk3s3 on /Volumes/Recovery (apfs, local, journaled, nobrowse)
//rink@office.local/local on /Volumes/local (smbfs, nodev, nosuid, mounted by local)
office:/teams on /Volumes/Teams (a, local, b) (nfs, nodev, nosuid)
/dev/disk4s1 on /Volumes/NO NAME (msdos, local, nodev, nosuid, noowners, noatime, fskit)
/dev/disk5s1 on /Volumes/Crème on ice (2) (ntfs, local, nodev, nosuid, read-only)
/dev/disk7s1 on /Volumes/Pond Hockey Kiosk 1.0.0 (hfs, local, nodev, nosuid, read-only, noowners, quarantine, mounted by rink)
/dev/disk9s1 on /Volumes/Installer (apfs, local, nodev, nosuid, read-only, journaled, noowners)
exfat://disk6s1/CUP on /Volumes/CUP (lifs, local, nodev, nosuid, noowners, noatime)
`;
    expect(await removableDrives('darwin', async () => table)).toEqual([
      '/Volumes/NO NAME',
      '/Volumes/Crème on ice (2)',
      '/Volumes/CUP',
    ]);
    expect(await removableDrives('darwin', () => Promise.reject(new Error()))).toEqual([]);
  });

  test('has a menu that can paste, and cannot reload, zoom or quit', () => {
    const roles = menuFor('darwin').flatMap(({ submenu }) => submenu.map(({ role }) => role));
    expect(roles).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
    expect([menuFor('win32'), menuFor('linux')]).toEqual([null, null]);
  });
});
