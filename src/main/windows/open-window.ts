import { join } from 'node:path';
import { app, BrowserWindow, type Rectangle } from 'electron';
import type { WindowRole } from '../../shared/snapshot';
import { keepFullscreen } from './fullscreen';
import { NIGHT_SKY } from './background';
import { admitKioskWindow } from '../ipc';
import { lockedPreferences } from './lockdown';
import { pageUrl } from '../protocol';
import { quit } from '../recovery/quit';
import { quitOnShortcut } from './shortcuts';
import type { Store } from '../store';
import { watchPage } from '../recovery/page-watchdog';

export const preload = join(__dirname, '../preload/index.cjs');
const WINDOWED_SIZE = { width: 1280, height: 720, useContentSize: true };

export interface KioskWindow {
  window: BrowserWindow;
  /** Returns to the loop, and logs staff out. */
  goHome(): void;
  followDisplay(): void;
}

interface WindowPlan {
  role: WindowRole;
  route: string;
  /** The display to fill. Unset for an ordinary window. */
  area?: () => Rectangle;
}

export function openKioskWindow(store: Store, { role, route, area }: WindowPlan): KioskWindow {
  const window = new BrowserWindow({
    ...(area ? { ...area(), kiosk: true } : WINDOWED_SIZE),
    backgroundColor: NIGHT_SKY,
    webPreferences: {
      ...lockedPreferences,
      preload,
      // The TV never has the focus, and its timers must not be slowed.
      backgroundThrottling: false,
    },
  });
  const page = window.webContents;
  // The error is ignored here because the watchdog handles `did-fail-load`.
  const load = (path: string): void => void page.loadURL(pageUrl(path)).catch(() => undefined);
  const goHome = (): void => load('/');

  admitKioskWindow(page, store, role);
  quitOnShortcut(page);
  watchPage(page, {
    report: (trouble) => store.options.log.warn(`The ${role} screen ${trouble}.`),
    countFailure: () => store.recordPageFailure(role),
    reload: goHome,
    replaceWindow: () => window.destroy(),
  });
  load(route);

  window.on('close', (event) => {
    event.preventDefault();
    if (!area) setImmediate(quit);
  });
  // Windows shuts down without the app's usual events.
  window.on('session-end', () => app.quit());

  return { window, goHome, followDisplay: area ? keepFullscreen(window, area) : () => undefined };
}
