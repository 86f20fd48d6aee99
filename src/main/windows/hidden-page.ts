import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { session, WebContentsView } from 'electron';
import { oneAtATime } from '../../shared/one-at-a-time';
import { SCHEME } from '../protocol';
import { kill } from '../recovery/kill';
import { lockedPreferences } from './lockdown';

const MAX_SECONDS = 30;
const TOO_SLOW = `it takes over ${MAX_SECONDS} seconds to draw`;

const PAGE_URL = `${SCHEME}://hidden/`;

/**
 * A file that the page can load from the URL "file". In a script, a photo would be copied many
 * times.
 */
interface PageFile {
  type: string;
  bytes: Uint8Array;
}

const EMPTY_PAGE: PageFile = { type: 'text/html', bytes: Buffer.from('<!doctype html>') };

const inTurn = oneAtATime();

/** Hashes of the jobs that ran out of time. The live site would try them at each change. */
const tooSlow = new Set<string>();

/**
 * Runs a function in a page that belongs to no window, so it needs no display. The function is sent
 * as text, so it can use nothing from its file. The result is null if the page's process dies.
 */
export function runInHiddenPage<Args extends unknown[], Result>(
  task: (...args: Args) => Result | Promise<Result>,
  args: Args,
  file = EMPTY_PAGE,
): Promise<Result | null> {
  const script = `(${task.toString()})(...${JSON.stringify(args)})`;
  return inTurn(() => runInNewPage<Result>(script, file));
}

/** A new page each time: Chromium keeps decoded photos in memory until their page closes. */
async function runInNewPage<Result>(script: string, file: PageFile): Promise<Result | null> {
  const job = (): string => createHash('sha256').update(script).update(file.bytes).digest('hex');
  if (tooSlow.size > 0 && tooSlow.has(job())) throw new Error(TOO_SLOW);
  const { protocol } = session.fromPartition('canvas');
  protocol.handle(SCHEME, ({ url }) => {
    const { type, bytes } = url === PAGE_URL ? EMPTY_PAGE : file;
    const headers = { 'Content-Type': type, 'Cache-Control': 'no-store' };
    return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
  });
  const view = new WebContentsView({
    webPreferences: { ...lockedPreferences, partition: 'canvas' },
  });
  const page = view.webContents;
  const stopWaiting = new AbortController();
  try {
    await page.loadURL(PAGE_URL);
    // A script whose process dies never answers.
    const gone = once(page, 'render-process-gone', stopWaiting).then(() => null);
    const overdue = sleep(MAX_SECONDS * 1000, null, stopWaiting).then(() => {
      kill(page.getOSProcessId());
      tooSlow.add(job());
      throw new Error(TOO_SLOW);
    });
    return await Promise.race([page.executeJavaScript(script) as Promise<Result>, gone, overdue]);
  } finally {
    stopWaiting.abort();
    protocol.unhandle(SCHEME);
    // The page is reached through `view`, so that the view is not garbage collected meanwhile.
    view.webContents.close();
  }
}
