import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { channels } from '../shared/bridge';
import { refuse } from '../shared/outcome';
import type { WindowRole } from '../shared/snapshot';
import { isOwnUrl } from './protocol';
import { Session } from './session';
import type { Store } from './store';

/** A kiosk window's `Session`, or Setup's. */
type WindowSession = Pick<Session, 'snapshot' | 'send'>;

const sessions = new Map<WebContents, WindowSession>();

/** Answers the bridge's calls, and sends each window its own view of every change. */
export function serveBridge(source: { on(event: 'change', listener: () => void): void }): void {
  ipcMain.handle(channels.getSnapshot, (event) => {
    const session = sessionOf(event);
    if (!session) throw new Error('Only the kiosk’s own page may ask.');
    return session.snapshot();
  });
  ipcMain.handle(
    channels.send,
    (event, command: unknown) =>
      sessionOf(event)?.send(command) ?? refuse('Only the kiosk’s own page may ask.'),
  );
  source.on('change', () => {
    for (const [page, session] of sessions) {
      if (!page.isDestroyed() && !page.isCrashed())
        page.send(channels.subscribe, session.snapshot());
    }
  });
}

/** Lets a window use the bridge. */
export function admit(page: WebContents, session: WindowSession): void {
  sessions.set(page, session);
  page.on('destroyed', () => sessions.delete(page));
}

/** Admits a kiosk window. Its login lasts no longer than its page. */
export function admitKioskWindow(page: WebContents, store: Store, role: WindowRole): void {
  const session = new Session(store, role);
  admit(page, session);
  page.on('did-start-loading', () => session.logOut());
  page.on('render-process-gone', () => session.logOut());
  page.on('destroyed', () => session.logOut());
}

function sessionOf({ sender, senderFrame }: IpcMainInvokeEvent): WindowSession | undefined {
  const isOwnPage = senderFrame?.parent === null && isOwnUrl(senderFrame.url);
  return isOwnPage ? sessions.get(sender) : undefined;
}
