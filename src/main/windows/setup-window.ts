import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { app, BrowserWindow, dialog, Menu, screen } from 'electron';
import { kioskArguments } from '../os/autostart';
import type { LaunchOptions } from '../launch-options';
import { profileFolder } from '../files/profile';
import { admit, serveBridge } from '../ipc';
import { openLog } from '../log';
import { registerScheme, serveApp, setupUrl } from '../protocol';
import { correctedImagePaths } from './correct-image';
import { drawImage } from './draw-image';
import { tuneChromium } from './chromium-tuning';
import { NIGHT_SKY } from './background';
import { lockDown, lockedPreferences } from './lockdown';
import { preload } from './open-window';
import { renderPdf } from './pdf';
import { withoutSlowSvgs } from './preview-images';
import { preferX11 } from './wayland';
import { SetupSession } from '../setup-session';
import { SetupUploads } from '../upload/setup-uploads';

/** The --setup flag: an ordinary window, in a process that can run beside a kiosk's. */
export async function openSetup({ dataDir, now, demo }: LaunchOptions): Promise<void> {
  if (demo) throw new Error('The demo has no settings to keep. Use --setup without --demo.');
  // Setup uses X11 too, so that it sees the same displays as the kiosk.
  preferX11();
  app.setPath('userData', `${profileFolder(dataDir)}-setup`);
  if (!app.requestSingleInstanceLock()) return app.exit(0);
  registerScheme();
  lockDown({ mayFrame: true });
  tuneChromium();

  const log = openLog(dataDir, profileFolder(dataDir));
  const uploads = new SetupUploads({ dataDir, log, now, host: { drawImage } });
  let lastFolder = app.getPath('home');
  const session = new SetupSession({
    dataDir,
    now,
    host: { renderPdf, drawImage },
    log,
    uploads,
    async chooseFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        // Without this, Electron 43 and later always start in Downloads.
        defaultPath: lastFolder,
        properties: ['openDirectory', 'createDirectory'],
      });
      lastFolder = filePaths[0] ?? lastFolder;
      return filePaths[0];
    },
    async startKiosk() {
      const kiosk = spawn(process.execPath, kioskArguments(dataDir), {
        detached: true,
        stdio: 'ignore',
      });
      kiosk.unref();
      await once(kiosk, 'spawn');
    },
  });
  serveBridge(session);
  await app.whenReady();
  serveApp(withoutSlowSvgs(correctedImagePaths(() => session.images)), { mayFrame: true });
  // On macOS, copy and paste work only through an Edit menu.
  if (process.platform === 'darwin')
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]));

  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(1560, room.width),
    height: Math.min(920, room.height),
    minWidth: 720,
    minHeight: 520,
    backgroundColor: NIGHT_SKY,
    webPreferences: { ...lockedPreferences, preload },
  });
  admit(window.webContents, session);
  askBeforeClosing(window, session);
  window.webContents.on('render-process-gone', () => window.reload());
  app.on('second-instance', () => window.show());
  // The last save may still be on its way to the web host. A new Setup can open meanwhile.
  app.on('window-all-closed', () => undefined);
  window.on('closed', () => {
    session.editor.tidyUp();
    app.releaseSingleInstanceLock();
    void uploads.finish().finally(() => app.quit());
  });
  await window.loadURL(setupUrl);
}

function askBeforeClosing(window: BrowserWindow, session: SetupSession): void {
  window.on('close', (event) => {
    if (!session.hasUnsavedChanges) return;
    event.preventDefault();
    const buttons = ['Go back', 'Close without saving'];
    const question = {
      title: 'Setup',
      message: 'Your changes are not saved.',
      buttons,
      cancelId: 0,
    };
    void dialog
      .showMessageBox(window, question)
      .then(({ response }) => response === 1 && window.destroy());
  });
}
