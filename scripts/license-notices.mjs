import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readJson } from './npm-packages.mjs';
import { projectRoot } from './steps.mjs';

const heading = `Pond Hockey Kiosk includes the libraries and fonts below. The notices of Electron and
Chromium are in LICENSE.electron.txt and LICENSES.chromium.html, which come with the installers.`;

/**
 * A Vite plugin that writes the license of every package that ends up in out/. Vite's own
 * `build.license` sees only scripts, and so misses fonts and style sheets.
 * Give one instance to the main, preload and renderer builds, so that they share the file.
 * @returns {import('vite').Plugin}
 */
export function licenseNotices() {
  /** @type {Set<string>} */
  const packageFolders = new Set();

  /** @param {string} file */
  function note(file) {
    const folder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
    if (folder) packageFolders.add(resolve(folder));
  }

  return {
    name: 'license-notices',
    apply: 'build',
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === 'asset') {
          for (const file of output.originalFileNames)
            note(resolve(this.environment.config.root, file));
        } else {
          for (const id of output.moduleIds) [id, ...packagesImportedByCss(id)].forEach(note);
        }
      }
    },
    writeBundle() {
      const notices = [...packageFolders].map(noticeOf).sort();
      const text = [heading, ...new Set(notices)].join(`\n\n${'-'.repeat(80)}\n\n`);
      writeFileSync(join(projectRoot, 'out/THIRD-PARTY-NOTICES.txt'), `${text}\n`);
    },
  };
}

/**
 * A style sheet's imports are inlined before the bundler sees them.
 * @param {string} id
 */
function packagesImportedByCss(id) {
  if (!id.endsWith('.css') || id.startsWith('\0')) return [];
  const names = readFileSync(id, 'utf8').match(/(?<=@import ['"])[@\w][^'"]*/g) ?? [];
  return names.map((name) => join(projectRoot, 'node_modules', name));
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no license file to ship.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
