// What Linux must supply, by Debian package. On Windows and macOS nothing here does anything.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { machine } from 'node:os';
import { join } from 'node:path';
import { cacheFolder } from './fallback-runtime.mjs';
import { findProgram, isRoot, runOrExplain, runQuietly, say, SetupError } from './steps.mjs';

/** @typedef {Record<string, string>} Needs A package, and the program or library it supplies. */

export const displayTools = { xvfb: 'Xvfb', openbox: 'openbox' };

export const testTools = {
  ...displayTools,
  xdotool: 'xdotool',
  wmctrl: 'wmctrl',
  'x11-utils': 'xprop',
  strace: 'strace',
  'poppler-utils': 'pdftotext',
  'desktop-file-utils': 'desktop-file-validate',
  'libglib2.0-bin': 'gio',
};

/** For two displays that can be unplugged. */
const xorgTools = {
  'x11-xserver-utils': 'xrandr',
  'xserver-xorg-core': 'Xorg',
  'xserver-xorg-video-dummy': 'xorg/modules/drivers/dummy_drv.so',
  'x11-apps': 'xwd',
};

/** What the SFTP and FTPS servers of `unpackedFile` need in order to run. */
const hostTools = {
  libwrap0: 'libwrap.so.0',
  'libnss-wrapper': 'libnss_wrapper.so',
  'libuid-wrapper': 'libuid_wrapper.so',
  openssl: 'openssl',
  'openssh-client': 'ssh-keygen',
};

const systemd = { systemd: 'systemd-analyze' };
const faketime = { faketime: 'faketime' };

/** What each command needs beside `testTools`. docs/testing.md lists the same. */
export const moreTools = {
  slow: {
    ...xorgTools,
    ...hostTools,
    ...systemd,
    ...faketime,
    weston: 'weston',
    xwayland: 'Xwayland',
  },
  faults: { ...xorgTools, ...faketime },
  bench: { ...xorgTools, ...hostTools },
  packaging: { ...hostTools, git: 'git', 'tesseract-ocr': 'tesseract' },
  machineChanges: { ...systemd, passwd: 'useradd' },
};

/** Large, so only the test that compares the workbook reader with it installs it. */
export const spreadsheetProgram = { 'libreoffice-calc': 'localc' };

/** These bring in every library that Electron links to. The .deb depends on them too. */
export const electronLibraries = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libudev1',
  'libxss1',
  'libxtst6',
];

/** Debian 13 and Ubuntu 24.04 know these by their name plus "t64". */
export const renamedLibraries = ['libgtk-3-0', 'libasound2'];

/**
 * As root, installs what is missing. Otherwise fails with the one command that does.
 * @param {Needs} needs
 * @param {import('./runtime.mjs').Runtime} [runtime] An Electron that must be able to start.
 */
export function ensureSystemPackages(needs, runtime) {
  if (process.platform !== 'linux') return;
  const tools = Object.entries(needs).filter(([, file]) => !isInstalled(file));
  const libraries = runtime ? missingLibraries(runtime.executable) : [];
  const missingFiles = [...tools.map(([, file]) => file), ...libraries];
  if (missingFiles.length === 0) return;
  if (!findProgram('apt-get')) {
    throw new SetupError(`Install the system packages that supply ${missingFiles.join(', ')}.`);
  }

  install([...tools.map(([name]) => name), ...(libraries.length ? electronLibraries : [])]);
}

/**
 * The path of a server's program or module, with the libraries that it links to installed. Their
 * packages' names differ from one system to the next, so apt is asked for them.
 * @param {string} name The Debian package.
 * @param {string} file
 */
export function unpackedFile(name, file) {
  const path = join(unpackedPackage(name), file);
  if (missingLibraries(path).length > 0)
    install(runQuietly('apt-cache', ['depends', name]).stdout.match(/(?<=Depends: )lib\S+/g) ?? []);
  return path;
}

/**
 * Unpacks a Debian package into the cache, and returns its root. It is not installed, because
 * installing a server would start it, open to the network.
 * @param {string} name
 */
function unpackedPackage(name) {
  const root = join(cacheFolder, 'packages', name);
  if (existsSync(root)) return root;
  mkdirSync(join(cacheFolder, 'packages'), { recursive: true });
  const cwd = mkdtempSync(`${root}-`);
  try {
    const advice = `${name} could not be downloaded: run "sudo apt-get update", and try again.`;
    if (isRoot) runQuietly('apt-get', ['update']);
    runOrExplain(advice, 'apt-get', ['download', name], { cwd });
    runOrExplain(advice, 'dpkg-deb', ['--extract', ...readdirSync(cwd), 'root'], { cwd });
    // A test that runs beside this one may have been quicker.
    if (!existsSync(root)) renameSync(join(cwd, 'root'), root);
    return root;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu 24.04 denies, or else a helper that
 * belongs to root. With neither, Electron aborts.
 * @param {import('./runtime.mjs').Runtime} runtime
 */
export function ensureSandboxCanStart(runtime) {
  if (process.platform !== 'linux' || isRoot || !findProgram('unshare')) return;
  const helper = join(runtime.folder, 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  const runsAsRoot = stats?.uid === 0 && (stats.mode & 0o4000) !== 0;
  if (runsAsRoot || runQuietly('unshare', ['--map-root-user', 'true']).ok) return;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new SetupError(
    `On this system Electron's sandbox needs a helper that belongs to root. Set it up with:\n\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}\n`,
  );
}

/** @param {string} file */
function isInstalled(file) {
  if (!file.includes('.so')) return findProgram(file) !== undefined;
  const folders = ['lib', 'lib64', `lib/${machine()}-linux-gnu`];
  return folders.some((folder) => existsSync(`/usr/${folder}/${file}`));
}

/** @param {string} executable */
function missingLibraries(executable) {
  const names = runQuietly('ldd', [executable]).stdout.match(/\S+(?= => not found)/g);
  return [...new Set(names)];
}

/** @param {string[]} packages */
function install(packages) {
  if (!isRoot) {
    const names = packages.map(nameOnThisSystem).join(' ');
    throw new SetupError(
      `Some system packages are missing. Install them with:\n\n  sudo apt-get update && sudo apt-get install -y ${names}\n`,
    );
  }
  say(`Installing system packages: ${packages.join(', ')}...`);
  // One unreachable source fails the update, yet the packages may well install.
  runQuietly('apt-get', ['update']);
  const waitForOtherInstalls = ['-o', 'DPkg::Lock::Timeout=300'];
  const names = packages.map(nameOnThisSystem);
  runOrExplain(
    `Install these system packages, then try again: ${names.join(' ')}`,
    'apt-get',
    ['install', '-y', '--no-install-recommends', '--no-upgrade', ...waitForOtherInstalls, ...names],
    { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
  );
}

/** @param {string} name */
function nameOnThisSystem(name) {
  const isRenamed =
    renamedLibraries.includes(name) && runQuietly('apt-cache', ['show', `${name}t64`]).ok;
  return isRenamed ? `${name}t64` : name;
}
