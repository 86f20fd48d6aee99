import { app, powerSaveBlocker } from 'electron';
import { watchForInterrupted } from './backup/interrupted';
import { surviveGpuCrashes } from './recovery/graphics';
import { serveBridge } from './ipc';
import { avoidWhiteFlash } from './windows/background';
import { tuneChromium } from './windows/chromium-tuning';
import { correctedImagePaths } from './windows/correct-image';
import { lockDown } from './windows/lockdown';
import { openLog } from './log';
import { keepOpeningHours } from './opening-hours';
import type { LaunchOptions } from './launch-options';
import { renderPdf } from './windows/pdf';
import type { Log } from './host';
import { profileFolder, removeWithProfile } from './files/profile';
import { registerScheme, serveApp } from './protocol';
import { quit, handleQuit } from './recovery/quit';
import { relaunchOnCrash } from './recovery/relaunch';
import { feedSystemdWatchdog } from './os/systemd';
import { shortcutsText } from './windows/shortcuts';
import { takeInstanceLock } from './files/single-instance';
import { drawImage } from './windows/draw-image';
import { keepSiteLive } from './publish/keep-live';
import { Store } from './store';
import { preferX11 } from './windows/wayland';
import { openWindows } from './windows/arrange-windows';

export async function startKiosk(options: LaunchOptions): Promise<void> {
  const { dataDir, demo } = options;
  preferX11();
  if (!takeInstanceLock(dataDir)) {
    console.log(`A kiosk is already running on ${dataDir}.`);
    return app.exit(0);
  }

  const profileDir = profileFolder(dataDir);
  const log = openLog(dataDir, profileDir);
  log.info(`Started version ${app.getVersion()} on Electron ${process.versions.electron}.`);
  const crash = relaunchOnCrash(log, profileDir);
  handleQuit(log, () => demo && removeWithProfile(dataDir));
  surviveGpuCrashes(log, crash);
  feedSystemdWatchdog();
  registerScheme();
  lockDown();
  tuneChromium();
  avoidWhiteFlash(profileDir, options.windowed);
  await showContent(options, log).catch(crash);
}

async function showContent(options: LaunchOptions, log: Log): Promise<void> {
  const { dataDir, now, demo } = options;
  const host = { quit, renderPdf, drawImage };
  const store = await Store.open({ dataDir, log, host, now, demo });
  keepOpeningHours(store);
  watchForInterrupted(dataDir, log);
  serveBridge(store);
  finishUploadOnQuit(store);

  await app.whenReady();
  serveApp(correctedImagePaths(() => store.contentFile.current().images));
  // Writing the site must not compete with the first paint.
  void firstPageLoaded().then(() => setTimeout(keepSiteLive, 1000, store));
  openWindows(store, options);
  // Also outside opening hours: nothing could turn a sleeping display back on in the morning.
  powerSaveBlocker.start('prevent-display-sleep');

  if (store.contentFile.isNew) {
    console.log('This is a sample. To make it yours, open Pond Hockey Kiosk Setup (--setup), or:');
    console.log(`Edit this file: ${store.contentFile.path}`);
  }
  console.log(shortcutsText);
}

/** Staff quit right after the last score. An upload that is already failing is not waited for. */
function finishUploadOnQuit(store: Store): void {
  app.once('will-quit', (event) => {
    const status = store.liveSite?.uploadStatus();
    if (status?.state !== 'behind' || status.cause !== null) return;
    event.preventDefault();
    void store.liveSite?.finish().finally(() => app.quit());
  });
}

/** Waits for any window's page, since the first window may be replaced before it has loaded. */
function firstPageLoaded(): Promise<void> {
  return new Promise((resolve) => {
    app.on('browser-window-created', (_event, { webContents }) => {
      webContents.once('did-stop-loading', () => resolve());
    });
  });
}
