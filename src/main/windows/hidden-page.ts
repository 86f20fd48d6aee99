import { hash } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebContentsView } from 'electron';
import { kill } from '../recovery/kill';
import { lockedPreferences } from './lockdown';

const MAX_SECONDS = 30;
const TOO_SLOW = `it takes over ${MAX_SECONDS} seconds to draw`;

let queue: Promise<unknown> = Promise.resolve();

/** Hashes of the scripts that ran out of time. The live site would try them at each change. */
const tooSlow = new Set<string>();

/**
 * Runs a function in a page that belongs to no window, so it needs no display. The function is sent
 * as text, so it can use nothing from its file. The result is null if the page's process dies.
 */
export function runInHiddenPage<Args extends unknown[], Result>(
  task: (...args: Args) => Result | Promise<Result>,
  ...args: Args
): Promise<Result | null> {
  const script = `(${task.toString()})(...${JSON.stringify(args)})`;
  const result = queue.then(() => runInNewPage<Result>(script));
  queue = result.catch(() => undefined);
  return result;
}

/** A new page each time: Chromium keeps decoded photos in memory until their page closes. */
async function runInNewPage<Result>(script: string): Promise<Result | null> {
  if (tooSlow.size > 0 && tooSlow.has(hash('sha256', script))) throw new Error(TOO_SLOW);
  const view = new WebContentsView({
    webPreferences: { ...lockedPreferences, partition: 'canvas' },
  });
  const page = view.webContents;
  const stopWaiting = new AbortController();
  try {
    await page.loadURL('about:blank');
    // A script whose process dies never answers.
    const gone = once(page, 'render-process-gone', stopWaiting).then(() => null);
    const overdue = sleep(MAX_SECONDS * 1000, null, stopWaiting).then(() => {
      kill(page.getOSProcessId());
      tooSlow.add(hash('sha256', script));
      throw new Error(TOO_SLOW);
    });
    return await Promise.race([page.executeJavaScript(script) as Promise<Result>, gone, overdue]);
  } finally {
    stopWaiting.abort();
    // Through `view`, so that it is not garbage collected while its page works.
    view.webContents.close();
  }
}
