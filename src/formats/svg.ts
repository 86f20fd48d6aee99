import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { pixelsIn } from './image-format';

// The functions here scan an SVG's text and do not parse it, so that a huge file is judged quickly.

const TAG = /<(\/?)([\w:-]+)(?![\w:-])([^<>]*)>/g;
/** Keeps the count within the call stack. Real drawings nest a few dozen deep. */
const MAX_DEPTH = 1000;
const EMBEDDED_FILE = /;base64,([^"')]*)/g;

/** An SVG's text, of which only the ASCII is sure to be right. The checks below need no more. */
export function svgMarkup(bytes: Buffer): string {
  const marked = getBOMEncoding(bytes);
  return marked ? new TextDecoder(marked).decode(bytes) : bytes.toString('latin1');
}

export function isWholeSvg(text: string): boolean {
  // Without its namespace, a browser draws nothing of an SVG file.
  const isSvg = text.includes('<svg') && text.includes('http://www.w3.org/2000/svg');
  return isSvg && (text.includes('</svg') || /<svg[^<>]*\/>\s*$/.test(text));
}

/** With no viewBox and no fixed size, a browser shows only its top left 300 by 150 pixels. */
export function isUnsizedSvg(text: string): boolean {
  const [root] = /<svg\b[^<>]*>/.exec(text) ?? [];
  if (!root || /\sviewBox\s*=/.test(root)) return false;
  const fixedSides = root.match(/\s(width|height)\s*=\s*["']\s*[\d.]+[a-z]*\s*["']/g) ?? [];
  return fixedSides.length < 2;
}

/** The SVG's length without the photos and fonts that it embeds. */
export function svgMarkupLength(text: string): number {
  return text.replace(EMBEDDED_FILE, '').length;
}

/** The pixels of all the photos that the SVG embeds. */
export function svgPhotoPixels(text: string): number {
  const files = [...text.matchAll(EMBEDDED_FILE)].map(([, data = '']) =>
    Buffer.from(data.replace(/&#\w+;/g, ''), 'base64'),
  );
  return files.reduce((sum, file) => sum + (pixelsIn(file) ?? 0), 0);
}

interface SvgElement {
  /** The element's children, and for a <use> the id of what it copies. */
  parts: (SvgElement | string)[];
  count?: number;
}

/** How many elements a browser makes of an SVG, copies by <use> included. Stops once past `limit`. */
export function countSvgElements(text: string, limit: number): number {
  const root: SvgElement = { parts: [] };
  const open = [root];
  const byId = new Map<string, SvgElement>();
  let written = 0;
  for (const [, slash, name = '', attributes = ''] of text.matchAll(TAG)) {
    if (slash) {
      if (open.length > 1) open.pop();
      continue;
    }
    written += 1;
    if (written > limit) return written;
    const [, id] = /\sid\s*=\s*["']([^"']*)/.exec(attributes) ?? [];
    const [, copied] = /(^|:)use$/.test(name)
      ? (/href\s*=\s*["']#([^"']*)/.exec(attributes) ?? [])
      : [];
    const element: SvgElement = { parts: copied ? [copied] : [] };
    if (id && !byId.has(id)) byId.set(id, element);
    open.at(-1)?.parts.push(element);
    if (!attributes.endsWith('/')) open.push(element);
  }

  const countOf = (part: SvgElement | string, depth: number): number => {
    const element = typeof part === 'string' ? byId.get(part) : part;
    if (!element) return 0;
    if (depth > MAX_DEPTH) return Infinity;
    if (element.count !== undefined) return element.count;
    // A <use> of something that contains it draws nothing.
    element.count = 0;
    element.count = element.parts.reduce((sum, each) => sum + countOf(each, depth + 1), 1);
    return element.count;
  };
  return countOf(root, 0) - 1;
}
