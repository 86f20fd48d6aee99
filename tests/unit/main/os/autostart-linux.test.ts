import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { linuxAutostart } from '../../../../src/main/os/autostart-linux';

const awkwardFolder = `/home/rink/Bob's "pond" 100% $HOME \\ \`x\` ; é`;

describe.runIf(process.platform === 'linux')('autostart on Linux', () => {
  let home, kiosk, autostart, entry, script, unit;

  function writeProgram(path, commands) {
    writeFileSync(path, `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
  }

  /** Runs the entry as a desktop does, with a stand-in for systemctl. */
  function logIn(systemctl) {
    writeProgram(join(home, 'systemctl'), systemctl);
    const env = { HOME: home, PATH: `${home}:${process.env.PATH}`, LANG: 'C.UTF-8' };
    return spawnSync('gio', ['launch', entry], { env, encoding: 'utf8' }).stdout.trim().split('\n');
  }

  function verifyUnit(level = 'info') {
    const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, SYSTEMD_LOG_LEVEL: level };
    return spawnSync('systemd-analyze', ['--user', 'verify', unit], { env, encoding: 'utf8' });
  }

  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), 'kiosk-autostart-'));
    mkdirSync(join(home, 'my $apps 100%'));
    kiosk = join(home, 'my $apps 100%/kiosk');
    writeProgram(kiosk, `printf '%s\\n' "$@"`);
    entry = join(home, 'autostart/pond-hockey-kiosk.desktop');
    unit = join(home, 'systemd/user/pond-hockey-kiosk.service');
    script = join(home, 'pond-hockey-kiosk-autostart.sh');
    autostart = linuxAutostart(home);
    autostart.turnOn(kiosk, ['--data-dir', awkwardFolder]);
  });
  afterEach(() => rmSync(home, { recursive: true }));

  test('desktop-file-validate accepts the entry', () => {
    const validated = spawnSync('desktop-file-validate', [entry], { encoding: 'utf8' });
    expect(validated).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test('systemd-analyze accepts the unit @slow', () => {
    const { status, stderr } = verifyUnit();
    expect(status).toBe(0);
    expect(stderr).not.toContain('pond-hockey-kiosk');
  });

  test('systemd reads the data folder back unchanged @slow', () => {
    const command = /Command Line: (.*)/.exec(verifyUnit('debug').stdout)[1];
    const words = spawnSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' });
    expect(words.stdout.trim().split('\n')).toEqual([kiosk, '--data-dir', awkwardFolder]);
  });

  test('systemd watches for a hang, and listens to the relay @slow', () => {
    const { stdout } = verifyUnit('debug');
    expect(stdout).toContain('WatchdogSec: 1min');
    expect(stdout).toContain('NotifyAccess: all');
  });

  test('the unit restarts for ever after a failure, and never after a clean exit', () => {
    expect(readFileSync(unit, 'utf8').split('\n')).toEqual(
      expect.arrayContaining(['Restart=on-failure', 'StartLimitIntervalSec=0']),
    );
  });

  test('at login, systemd is told the display and starts the kiosk', () => {
    expect(logIn('echo "$@"')).toEqual([
      expect.stringMatching(/^--user import-environment DISPLAY XAUTHORITY /),
      '--user daemon-reload',
      '--user restart pond-hockey-kiosk.service',
    ]);
  });

  test('without systemd the entry starts the kiosk itself', () => {
    expect(logIn('exit 1')).toEqual(['--data-dir', awkwardFolder]);
  });

  test('without systemd it is started again after a failure, until it keeps failing at once', () => {
    writeProgram(join(home, 'sleep'), '');
    const starts = (ending) => {
      writeFileSync(join(home, 'starts'), '');
      writeProgram(kiosk, `echo "$POND_HOCKEY_SUPERVISED" | tee -a ~/starts\n${ending}`);
      return logIn('exit 1');
    };
    expect(starts('[ $(wc -l < ~/starts) = 3 ] || kill -KILL $$')).toEqual(['1', '1', '1']);
    expect(starts('exit 1')).toHaveLength(20);
  });

  const generator = '/usr/lib/systemd/user-generators/systemd-xdg-autostart-generator';
  test.runIf(existsSync(generator))(
    'the entry works as KDE runs it, through systemd’s generator',
    () => {
      const units = join(home, 'generated');
      mkdirSync(units);
      const env = { HOME: home, XDG_CONFIG_HOME: home, XDG_CONFIG_DIRS: units };
      spawnSync(generator, [units, units, units], { env });
      unit = join(
        units,
        readdirSync(units).find((name) => name.endsWith('.service')),
      );
      const command = /Command Line: (.*)/.exec(verifyUnit('debug').stdout)[1];
      writeProgram(join(home, 'systemctl'), 'exit 1');
      const { stdout } = spawnSync('sh', ['-c', command], {
        env: { PATH: `${home}:${process.env.PATH}` },
        encoding: 'utf8',
      });
      expect(stdout.trim().split('\n')).toEqual(['--data-dir', awkwardFolder]);
    },
  );

  test('a missing script is reported', () => {
    rmSync(script);
    expect(autostart.describe()).toContain(`${script} is missing`);
  });

  test('off removes every file, and may be said twice', () => {
    expect(autostart.describe()).toContain('Autostart is on.');
    autostart.turnOff();
    autostart.turnOff();
    expect([entry, script, unit].filter(existsSync)).toEqual([]);
    expect(autostart.describe()).toBe('Autostart is off.');
  });

  test.each(['Hidden=true', 'X-GNOME-Autostart-enabled=false'])('%s counts as off', (line) => {
    appendFileSync(entry, `${line}\n`);
    expect(autostart.describe()).toContain("off in this desktop's settings");
    autostart.turnOn(kiosk, []);
    expect(autostart.describe()).toContain('Autostart is on.');
  });

  test('a missing unit is reported', () => {
    rmSync(unit);
    expect(autostart.describe()).toContain(`${unit} is missing`);
  });
});
