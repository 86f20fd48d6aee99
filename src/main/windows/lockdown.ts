import { app, Menu, type Session, type WebContents, type WebPreferences } from 'electron';
import { isDevelopment, isOwnUrl } from '../protocol';
import { menuFor } from './menu';

export const lockedPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  devTools: isDevelopment,
  disableDialogs: true,
  navigateOnDragDrop: false,
  spellcheck: false,
  webgl: false,
} as const satisfies WebPreferences;

/** Covers every page and session, present or future. Must run before Electron is ready. */
export function lockDown({ mayFrame = false } = {}): void {
  // The menu is set before Electron is ready, so that the default menu is never made.
  Menu.setApplicationMenu(null);
  const menu = menuFor(process.platform);
  if (menu) app.once('ready', () => Menu.setApplicationMenu(Menu.buildFromTemplate(menu)));
  app.commandLine.appendSwitch('disable-pinch');
  // Looking for a proxy is a network call too.
  app.commandLine.appendSwitch('no-proxy-server');
  // Otherwise a Linux desktop with auto-login asks for its keyring's password.
  app.commandLine.appendSwitch('password-store', 'basic');
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_event, page) => lockPage(page, mayFrame));
}

function lockSession(session: Session): void {
  // Turning the spell checker off does not stop it from downloading a dictionary.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_page, _permission, grant) => grant(false));
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, decide) => decide({ cancel: !isOwnUrl(url) }),
  );
}

function lockPage(page: WebContents, mayFrame: boolean): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-attach-webview', (event) => event.preventDefault());
  page.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === page.getURL();
    const isOwnFrame = mayFrame && !event.isMainFrame && isOwnUrl(event.url);
    if (!isReload && !isOwnFrame) event.preventDefault();
  });
}
