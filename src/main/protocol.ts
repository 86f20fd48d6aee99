import { join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';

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

/** The file to serve for an `ImageName`, if the settings name one. Never rejects. */
export type ImagePath = (name: string) => Promise<string | undefined>;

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
export function serveApp(imagePath: ImagePath, { mayFrame = false } = {}): void {
  const policy = `${PAGE_POLICY}; ${mayFrame ? OWN_FRAMES : NO_FRAMES}`;
  // The newer `protocol.handle` loads Node's fetch, which makes the start a fifth slower.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    void fileAt(url, policy, imagePath).then(respond);
  });
}

async function fileAt(
  url: string,
  pagePolicy: string,
  imagePath: ImagePath,
): Promise<ProtocolResponse> {
  if (!url.startsWith(APP_ROOT)) return NOT_FOUND;
  const { pathname } = new URL(url);
  // The pattern admits no dots or escapes that could lead out of the folder.
  if (/^\/(index\.html|assets\/\w[\w.-]*)$/.test(pathname)) {
    return withPolicy(pagePolicy, join(__dirname, '../renderer', pathname));
  }
  const [, name] = /^\/images\/([\w-]+)$/.exec(pathname) ?? [];
  const path = name && (await imagePath(name));
  return path ? withPolicy(IMAGE_POLICY, path) : NOT_FOUND;
}

function withPolicy(policy: string, path: string): ProtocolResponse {
  return { path, headers: { 'Content-Security-Policy': policy } };
}
