import type { App } from 'electron';
import type { Autostart } from './autostart-linux';

type LoginItems = Pick<App, 'getLoginItemSettings' | 'setLoginItemSettings'>;

/** The login item of Windows and macOS. Electron must be ready. */
export function loginItem(app: LoginItems, platform: NodeJS.Platform, execPath: string): Autostart {
  const isMac = platform === 'darwin';

  function state(): 'on' | 'off' | 'awaiting approval' {
    // Windows reads this path as a command line, which would end at its first space.
    const item = app.getLoginItemSettings({ path: `"${execPath}"` });
    if (isMac && item.status === 'requires-approval') return 'awaiting approval';
    return (isMac ? item.openAtLogin : item.executableWillLaunchAtLogin) ? 'on' : 'off';
  }

  return {
    turnOn(path, args) {
      if (isMac && args.length > 0) {
        throw new Error(
          'a macOS login item takes no flags. Use the installed app, without --data-dir.',
        );
      }
      // Unquoted: Electron quotes each of these itself, whatever its documentation says.
      app.setLoginItemSettings({ openAtLogin: true, path, args });
      if (state() !== 'off') return;
      // Neither system reports a failure, and macOS can ignore an app that is not signed.
      const where = isMac ? 'Login Items in System Settings' : 'the Startup folder (shell:startup)';
      throw new Error(`the system did not take the login item. Add the kiosk to ${where}.`);
    },
    turnOff: () => app.setLoginItemSettings({ openAtLogin: false }),
    describe: () =>
      ({
        on: 'Autostart is on. The kiosk opens when you log in.',
        off: 'Autostart is off.',
        'awaiting approval':
          'Autostart is off until you allow it in System Settings, under Login Items.',
      })[state()],
  };
}
