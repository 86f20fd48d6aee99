import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import {
  cacheFolder,
  canInstallFallback,
  fallbackFitsThisMachine,
  fallbackFolder,
  installFallback,
} from './fallback-runtime.mjs';
import { isRoot, runQuietly, say, SetupError } from './steps.mjs';

/** @typedef {{ folder: string, executable: string, version: string, isFallback: boolean }} Runtime */

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const executables = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const failedDownloadNote = join(cacheFolder, 'download-failed');
const oneDay = 24 * 60 * 60 * 1000;

/**
 * Finds Electron: ELECTRON_OVERRIDE_DIST_PATH, else its own download, else the fallback.
 * Once the fallback is in use, the download is tried again once a day, or when told to.
 * @param {{ retryDownload?: boolean }} [options]
 * @returns {Promise<Runtime>}
 */
export async function findRuntime({ retryDownload = false } = {}) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return overriddenRuntime(resolve(override));

  const { folder, version } = electronPackage();
  const downloaded = runtimeIn(join(folder, 'dist'));
  // The installer writes path.txt last, so without it the runtime is only half unpacked.
  if (downloaded?.version === version && existsSync(join(folder, 'path.txt'))) return downloaded;

  const cached = runtimeIn(fallbackFolder);
  if (cached && !retryDownload && downloadFailedLately()) return cached;

  say(`Downloading Electron ${version}...`);
  const download = runQuietly(process.execPath, [join(folder, 'install.js')]);
  const fresh = download.ok && runtimeIn(join(folder, 'dist'));
  if (fresh) return fresh;

  const cause = /^\w*Error.*/m.exec(download.stderr)?.[0] ?? 'no reason given';
  say(`That download failed (${cause}).`);
  if (process.versions.node.localeCompare('22.12', 'en', { numeric: true }) < 0) {
    say(`Electron's installer asks for Node 22.12 or newer, and this is ${process.versions.node}.`);
  }
  if (!cached && canInstallFallback()) installFallback();
  const fallback = runtimeIn(fallbackFolder);
  if (!fallback) throw new SetupError(adviceWithoutRuntime(version));
  writeFileSync(failedDownloadNote, cause);
  say(`Using Electron ${fallback.version} from conda-forge, which is for development and tests.`);
  return fallback;
}

/**
 * Chromium refuses to start its sandbox as root. Everyone else keeps it.
 * @returns {string[]}
 */
export function sandboxFlags() {
  return isRoot ? ['--no-sandbox'] : [];
}

/** @returns {{ folder: string, version: string }} */
export function electronPackage() {
  const require = createRequire(import.meta.url);
  try {
    const manifest = require.resolve('electron/package.json');
    return { folder: dirname(manifest), version: require(manifest).version };
  } catch {
    throw new SetupError('The electron package is missing: run "npm install electron".');
  }
}

/** @param {string} folder */
function overriddenRuntime(folder) {
  const runtime = runtimeIn(folder);
  if (runtime) return runtime;
  throw new SetupError(
    `ELECTRON_OVERRIDE_DIST_PATH names ${folder}, which holds no Electron: point it at an unpacked Electron release, or unset it.`,
  );
}

/**
 * @param {string} folder
 * @returns {Runtime | undefined}
 */
function runtimeIn(folder) {
  const executable = join(folder, executables[process.platform] ?? 'electron');
  const versionFile = join(folder, 'version');
  if (!existsSync(executable) || !existsSync(versionFile)) return undefined;
  const version = readFileSync(versionFile, 'utf8').trim().replace(/^v/, '');
  return { folder, executable, version, isFallback: folder === fallbackFolder };
}

function downloadFailedLately() {
  const failedAt = statSync(failedDownloadNote, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - failedAt < oneDay;
}

/** @param {string} version */
function adviceWithoutRuntime(version) {
  const conda = fallbackFitsThisMachine ? 'install micromamba for a copy from conda-forge, ' : '';
  return `There is no Electron to run: connect to the internet and try again, ${conda}or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron ${version}.`;
}
