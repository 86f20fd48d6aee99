import { join } from 'node:path';
import { app } from 'electron';
import { messageOf, refuse, type Outcome } from '../../shared/outcome';
import { linuxAutostart, type Autostart } from './autostart-linux';
import type { Options } from './options';

/** The --autostart flag. */
export async function autostart({ autostart: word, dataDir }: Options): Promise<Outcome<string>> {
  const wish = word?.toLowerCase();
  if (wish !== 'on' && wish !== 'off' && wish !== 'status') {
    return refuse(`--autostart takes on, off or status, not "${word}".`);
  }
  try {
    const system =
      process.platform === 'linux' ? linuxAutostart(app.getPath('appData')) : await loginItem();
    if (wish === 'on') system.turnOn(process.execPath, argumentsAtLogin(dataDir));
    if (wish === 'off') system.turnOff();
    return { ok: true, value: system.describe() };
  } catch (error) {
    return refuse(`--autostart ${wish} failed: ${messageOf(error)}`);
  }
}

function argumentsAtLogin(dataDir: string): string[] {
  const isUsualFolder = dataDir === join(app.getPath('appData'), 'pond-hockey-kiosk');
  return [
    // A plain Electron, as under npm start, must be told which app to run.
    ...(process.defaultApp ? [app.getAppPath()] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(isUsualFolder ? [] : ['--data-dir', dataDir]),
  ];
}

/** The login item of Windows and macOS. */
async function loginItem(): Promise<Autostart> {
  await app.whenReady();
  const isMac = process.platform === 'darwin';
  // Windows misreads a path with spaces unless it is quoted. macOS ignores the path.
  const quote = (text: string): string => (text.includes(' ') ? `"${text}"` : text);

  return {
    turnOn(program, args) {
      if (isMac && args.length > 0) {
        throw new Error(
          'a macOS login item takes no flags. Use the installed app, without --data-dir.',
        );
      }
      app.setLoginItemSettings({ openAtLogin: true, path: quote(program), args: args.map(quote) });
    },
    turnOff: () => app.setLoginItemSettings({ openAtLogin: false }),
    describe() {
      const item = app.getLoginItemSettings({ path: quote(process.execPath) });
      if (isMac && item.status === 'requires-approval') {
        return 'Autostart is off until you allow it in System Settings, under Login Items.';
      }
      const isOn = isMac ? item.openAtLogin : item.executableWillLaunchAtLogin;
      return isOn ? 'Autostart is on. The kiosk opens when you log in.' : 'Autostart is off.';
    },
  };
}
