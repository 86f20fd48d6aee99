import { join } from 'node:path';
import { app } from 'electron';
import { messageOf, refuse, type Outcome } from '../../shared/outcome';
import { linuxAutostart, type Autostart } from './autostart-linux';
import { loginItem } from './login-item';

/** The --autostart flag. */
export async function autostart({
  autostart: word,
  dataDir,
}: {
  autostart?: string;
  dataDir: string;
}): Promise<Outcome<string>> {
  const action = word?.toLowerCase();
  if (action !== 'on' && action !== 'off' && action !== 'status') {
    return refuse(`--autostart takes on, off or status, not "${word}".`);
  }
  try {
    const system = await systemAutostart();
    if (action === 'on') system.turnOn(process.execPath, kioskArguments(dataDir));
    if (action === 'off') system.turnOff();
    return { ok: true, value: system.describe() };
  } catch (error) {
    return refuse(`--autostart ${action} failed: ${messageOf(error)}`);
  }
}

/** What starts a kiosk on this folder, after the program's name. */
export function kioskArguments(dataDir: string): string[] {
  const isUsualFolder = dataDir === join(app.getPath('appData'), 'pond-hockey-kiosk');
  return [
    // A plain Electron, as under npm start, must be told which app to run.
    ...(process.defaultApp ? [app.getAppPath()] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(isUsualFolder ? [] : ['--data-dir', dataDir]),
  ];
}

async function systemAutostart(): Promise<Autostart> {
  if (process.platform === 'linux') return linuxAutostart(app.getPath('appData'));
  await app.whenReady();
  return loginItem(app, process.platform, process.execPath);
}
