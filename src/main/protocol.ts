import { join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';
import type { Images } from './settings/images';

export const SCHEME = 'kiosk';
const APP_ROOT = `${SCHEME}://app/`;
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const pageRoot = devServer ? new URL('/', devServer).href : APP_ROOT;

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // sonner injects a style element. Style attributes in markup stay forbidden.
  "style-src-elem 'self' 'unsafe-inline'",
  // Blobs are the thumbnails of images on a drive.
  "img-src 'self' blob:",
  "font-src 'self'",
  // Photos are fetched to be scaled, which keeps them out of Chromium's image cache.
  `connect-src ${APP_ROOT}images/`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const NO_FRAMES = "frame-ancestors 'none'";
const OWN_FRAMES = "frame-src 'self'; frame-ancestors 'self'";

// An operator's SVG may hold a script. Even opened as a page, it could not run.
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/** Chromium's ERR_FILE_NOT_FOUND. */
const NOT_FOUND = { error: -6 };

export const isDevelopment = Boolean(devServer);

export const setupUrl = `${pageRoot}index.html?setup`;

export function pageUrl(route: string): string {
  return `${pageRoot}index.html?route=${encodeURIComponent(route)}`;
}

export function isOwnUrl(url: string): boolean {
  return url.replace(/^ws:/, 'http:').startsWith(pageRoot) || url.startsWith(APP_ROOT);
}

/** Must run before Electron is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true },
    },
  ]);
}

/** Serves the built page and the images that the content file names, and nothing else. */
export function serveApp(images: () => Images, { mayFrame = false } = {}): void {
  const policy = `${PAGE_POLICY}; ${mayFrame ? OWN_FRAMES : NO_FRAMES}`;
  // Its successor, `protocol.handle`, loads Node's fetch, which makes the start a fifth slower.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) =>
    respond(fileAt(url, policy, images())),
  );
}

function fileAt(url: string, pagePolicy: string, images: Images): ProtocolResponse {
  if (!url.startsWith(APP_ROOT)) return NOT_FOUND;
  const { pathname } = new URL(url);
  // The pattern admits no dots or escapes that could lead out of the folder.
  if (/^\/(index\.html|assets\/\w[\w.-]*)$/.test(pathname)) {
    return withPolicy(pagePolicy, join(__dirname, '../renderer', pathname));
  }
  const [, image] = Object.entries(images).find(([name]) => pathname === `/images/${name}`) ?? [];
  return image ? withPolicy(IMAGE_POLICY, image.path) : NOT_FOUND;
}

function withPolicy(policy: string, path: string): ProtocolResponse {
  return { path, headers: { 'Content-Security-Policy': policy } };
}
