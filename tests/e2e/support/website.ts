import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import axe from 'axe-core';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Page } from 'playwright/test';
import type { Kiosk } from './kiosk';

/** Give it to `launch`. */
export const browser = { appDir: join(import.meta.dirname, 'browser.cjs'), dataDir: null };

export const PHONE = { width: 390, height: 844 };

const types = { '.html': 'text/html', '.svg': 'image/svg+xml', '.ics': 'text/calendar' };

/** A static host with the site in a sub-folder, which answers anything else with its 404.html. */
export async function serve(folder: string, afterTest) {
  const server = createServer(({ url }, response) => {
    const name = /^\/rink\/hockey\/(.*)/.exec(url)?.[1].replace(/^$/, 'index.html');
    const isThere = name !== undefined && existsSync(join(folder, name));
    const file = join(folder, isThere ? name : '404.html');
    const type = types[extname(file)] ?? 'application/octet-stream';
    response.writeHead(isThere ? 200 : 404, { 'Content-Type': type }).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as { port: number }).port}/rink/hockey/`;
}

/** What is wrong with the page at this width: by every rule of axe-core, and as a reader sees it. */
export async function faultsAt(page: Page, width: number): Promise<string[]> {
  await page.setViewportSize({ width, height: 800 });
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
    for (const image of document.images) image.loading = 'eager';
    await Promise.all([...document.images].map((image) => image.decode()));
    await document.fonts.ready;
    const { violations } = await window.axe.run();
    const tooWide = [...document.querySelectorAll('html, .card')].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      // A word of ordinary length. An address may be too long for any line.
      for (const { 0: word, index } of text.nodeValue.matchAll(/(?<!\S)\p{L}{2,12}(?!\S)/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(`broken word: ${word}`);
      }
    }
    return [
      ...broken,
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ...tooWide.map((box) => `too wide: ${box.className || box.tagName}`),
      ...[...document.fonts].flatMap((font) => (font.status === 'error' ? font.family : [])),
    ];
  });
}

export function pageLength(page: Page): Promise<number> {
  return page.evaluate(() => document.fonts.ready.then(() => document.body.scrollHeight));
}

export function filesIn(folder: string): Record<string, Buffer> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((at) => join(at.parentPath, at.name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1), readFileSync(path)]),
  );
}

export function textOfPages(pdf: string) {
  return execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
}

/** Every QR code on a PDF's first page, as printed at 200 dpi. */
export function codesOn(pdf: string, { top, bottom }: { top: number; bottom: number }) {
  const dpi = 200;
  const [y, height] = [top * dpi, (bottom - top) * dpi];
  const flags = ['-png', '-r', dpi, '-l', 1, '-y', y, '-H', height].map(String);
  const sheet = PNG.sync.read(execFileSync('pdftoppm', [...flags, pdf], { maxBuffer: 1e8 }));
  // The reader finds one code at a time, so it is shown one part of the row after another.
  const found = new Set<string>();
  for (const width of [1.5 * dpi, 2.5 * dpi]) {
    for (let x = 0; x + width <= sheet.width; x += 0.25 * dpi) {
      const part = new PNG({ width, height });
      PNG.bitblt(sheet, part, x, 0, width, height);
      const options = { inversionAttempts: 'dontInvert' } as const;
      const text = jsQR(new Uint8ClampedArray(part.data), width, height, options)?.data;
      if (text) found.add(text);
    }
  }
  return [...found];
}

/** A phone's photo: stored on its side, with a note to turn it, and with where it was taken. */
export function withExif(jpeg: Buffer, place: string) {
  const note = Buffer.from(`${place}\0`);
  const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
  const noteLength = note.length.toString(16).padStart(8, '0');
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM'),
    // Two entries: orientation 6, and the GPS block's offset.
    hex('002a 00000008 0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000'),
    // The GPS block, with the name of the area.
    hex(`0001 001c 0007 ${noteLength} 00000038 00000000`),
    note,
  ]);
  const length = (exif.length + 2).toString(16).padStart(4, '0');
  return Buffer.concat([jpeg.subarray(0, 2), hex(`ffe1 ${length}`), exif, jpeg.subarray(2)]);
}

/** Asks V8 for every script that the main process has compiled, however it was loaded. */
export function hasLoadedSite({ app }: Kiosk): Promise<boolean> {
  return app.evaluate(async () => {
    const session = new (process.getBuiltinModule('inspector/promises').Session)();
    const ids = [];
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => ids.push(params.scriptId));
    await session.post('Debugger.enable');
    const scripts = await Promise.all(
      ids.map((scriptId) => session.post('Debugger.getScriptSource', { scriptId })),
    );
    session.disconnect();
    // Only the site's home page names this type. The brackets keep the pattern from finding itself.
    return scripts.some(({ scriptSource }) => /Sports[E]vent/.test(scriptSource));
  });
}
