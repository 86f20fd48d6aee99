// Every desktop runs an autostart entry at login, but none restarts it. systemd restarts a unit, but
// only the entry can tell it the display. The entry's commands are in a script of their own, since
// KDE passes an entry through systemd's autostart generator, which breaks every "$" in it.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../files/replace-file';

export interface Autostart {
  turnOn(program: string, args: string[]): void;
  turnOff(): void;
  /** Whether autostart is on, in words for the operator. */
  describe(): string;
}

const unitName = 'pond-hockey-kiosk.service';

export function linuxAutostart(configFolder: string): Autostart {
  const entryFile = join(configFolder, 'autostart/pond-hockey-kiosk.desktop');
  const unitFile = join(configFolder, 'systemd/user', unitName);
  const scriptFile = join(configFolder, 'pond-hockey-kiosk-autostart.sh');

  return {
    turnOn(program, args) {
      replaceFile(unitFile, unit(program, args));
      replaceFile(scriptFile, script(program, args));
      replaceFile(entryFile, entry(program, scriptFile));
    },
    turnOff() {
      for (const file of [entryFile, scriptFile, unitFile]) rmSync(file, { force: true });
    },
    describe() {
      if (!existsSync(entryFile)) return 'Autostart is off.';
      const text = readFileSync(entryFile, 'utf8');
      // This is how a desktop's "startup applications" panel switches an entry off.
      if (/^(Hidden=true|X-GNOME-Autostart-enabled=false)/m.test(text)) {
        return "Autostart is off in this desktop's settings. Turn it on again to restore it.";
      }
      const missing = [unitFile, scriptFile].find((file) => !existsSync(file));
      if (missing)
        return `Autostart is on, but ${missing} is missing. Turn it on again to restore it.`;
      return `Autostart is on. The kiosk opens when you log in.\n  ${entryFile}\n  ${unitFile}`;
    },
  };
}

function unit(program: string, args: string[]): string {
  // The colon keeps systemd from expanding a $ in a path.
  const words = [`:${program}`, ...args].map((word) => JSON.stringify(word).replaceAll('%', '%%'));
  return `[Unit]
Description=Pond Hockey Kiosk
PartOf=graphical-session.target
# Never give up: nobody is there to start it again.
StartLimitIntervalSec=0

[Service]
ExecStart=${words.join(' ')}
# Tells the kiosk to leave restarts to systemd.
Environment=POND_HOCKEY_SUPERVISED=1
# Only a deliberate quit exits with 0, and that one stays quit.
Restart=on-failure
RestartForceExitStatus=SIGHUP SIGINT SIGTERM SIGPIPE
RestartSec=3
TimeoutStopSec=10
# A kiosk that gives no sign of life for a minute has hung. A helper process passes the signs on.
WatchdogSec=60
WatchdogSignal=SIGKILL
NotifyAccess=all
`;
}

function script(program: string, args: string[]): string {
  const command = [program, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  return `# Starts Pond Hockey Kiosk at login. --autostart writes and removes this file.
systemctl --user import-environment DISPLAY XAUTHORITY WAYLAND_DISPLAY XDG_SESSION_TYPE XDG_CURRENT_DESKTOP &&
  systemctl --user daemon-reload &&
  systemctl --user restart ${unitName} &&
  exit

# Without systemd, restart it from here. Twenty quick failures in a row mean that the user logged out.
failures=0
while [ $failures -lt 20 ]; do
  started=$(date +%s)
  POND_HOCKEY_SUPERVISED=1 ${command} && exit
  if [ $(($(date +%s) - started)) -lt 30 ]; then failures=$((failures + 1)); else failures=0; fi
  sleep 3
done
`;
}

function entry(program: string, scriptFile: string): string {
  return `[Desktop Entry]
Type=Application
Name=Pond Hockey Kiosk
Icon=pond-hockey-kiosk
TryExec=${escapeValue(program)}
Exec=/bin/sh ${escapeValue(quoteForEntry(scriptFile))}
`;
}

/** The Desktop Entry Specification escapes a command twice: first each word, then the whole value. */
function quoteForEntry(word: string): string {
  return `"${word.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}

function escapeValue(value: string): string {
  return value.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
}
