import { SetupError } from '../steps.mjs';

/** @typedef {'x64' | 'arm64'} Arch */

/** @type {Arch[]} */
const allArchs = ['x64', 'arm64'];

/** @type {Record<string, { system: string, formats: string[] }>} */
const platforms = {
  linux: { system: 'Linux', formats: ['deb', 'tar.gz'] },
  win32: { system: 'Windows', formats: ['nsis'] },
  darwin: { system: 'macOS', formats: ['dmg'] },
};

/** @type {Record<string, string>} */
const platformOfWord = {
  linux: 'linux',
  deb: 'linux',
  'tar.gz': 'linux',
  win: 'win32',
  windows: 'win32',
  nsis: 'win32',
  mac: 'darwin',
  macos: 'darwin',
  dmg: 'darwin',
};

/**
 * Reads the words after `npm run dist --`. Dashes are optional, as in electron-builder's --arm64.
 * @param {string[]} args
 * @param {string} platform
 * @returns {{ formats: string[], archs: Arch[] }} No archs if none was named.
 */
export function parseTargets(args, platform) {
  const here = platforms[platform];
  if (!here) throw new SetupError('Installers can be built only on Linux, Windows and macOS.');

  const words = args.map((arg) => arg.replace(/^--/, '').toLowerCase());
  const archs = allArchs.filter((arch) => words.includes(arch));
  for (const word of words) {
    if (archs.some((arch) => arch === word)) continue;
    const home = platforms[platformOfWord[word] ?? ''];
    if (home === here) continue;
    throw new SetupError(
      home
        ? `The ${home.system} installer is built on ${home.system}: run "npm run dist" there, or push a version tag to have GitHub build it.`
        : `There is no target "${word}": choose from ${[...here.formats, ...allArchs].join(', ')}.`,
    );
  }
  const named = here.formats.filter((format) => words.includes(format));
  return { formats: named.length > 0 ? named : here.formats, archs };
}

/**
 * @param {Arch[]} named
 * @param {boolean} canDownload Whether Electron can be fetched for another processor.
 * @param {string} ownArch
 * @returns {Arch[]}
 */
export function chooseArchs(named, canDownload, ownArch) {
  if (canDownload) return named.length > 0 ? named : allArchs;
  const other = named.find((arch) => arch !== ownArch);
  if (!other) return allArchs.filter((arch) => arch === ownArch);
  throw new SetupError(
    `There is no Electron for ${other} here: build where Electron's own download works, with ELECTRON_OVERRIDE_DIST_PATH unset.`,
  );
}

/**
 * What an installer says of the Electron inside it.
 * @param {{ version: string, isFallback: boolean }} runtime
 * @param {string} pinnedVersion
 */
export function describeRuntime({ version, isFallback }, pinnedVersion) {
  const built = `Built on Electron ${version}`;
  if (isFallback)
    return `FOR TESTING ONLY. ${built}, from a copy that lacks its graphics libraries.`;
  return version === pinnedVersion
    ? `${built}.`
    : `FOR TESTING ONLY. ${built}, not ${pinnedVersion}.`;
}
