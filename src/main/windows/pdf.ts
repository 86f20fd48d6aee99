import { randomUUID } from 'node:crypto';
import { BrowserWindow, session } from 'electron';
import { lockedPreferences } from './lockdown';
import { SCHEME } from '../protocol';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

// Served rather than passed as a data: URL, which Chromium cuts off at 2 MB.
const documents = new Map<string, string>();

/** Prints a self-contained page in a hidden window that has no script and no bridge. */
export async function renderPdf(html: string): Promise<Uint8Array> {
  const printing = session.fromPartition('printing');
  if (!printing.protocol.isProtocolHandled(SCHEME)) printing.protocol.handle(SCHEME, serveDocument);

  const url = `${SCHEME}://print/${randomUUID()}`;
  documents.set(url, html);
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...lockedPreferences, javascript: false, session: printing },
  });
  try {
    await window.loadURL(url);
    return await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
  } finally {
    documents.delete(url);
    if (!window.isDestroyed()) window.destroy();
  }
}

function serveDocument({ url }: Request): Response {
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': POLICY };
  return documents.has(url) ? new Response(documents.get(url), { headers }) : Response.error();
}
