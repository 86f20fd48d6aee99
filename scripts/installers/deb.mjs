// electron-builder's own deb target downloads its tools from GitHub. This needs only dpkg-deb, so
// the package is made the same way on every machine, and the one tested is the one shipped.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { readJson } from '../npm-packages.mjs';
import { projectRoot, runOrExplain, runQuietly } from '../steps.mjs';
import { electronLibraries, renamedLibraries } from '../system-packages.mjs';

const { name, productName, version, description, author } = readJson(
  join(projectRoot, 'package.json'),
);

// Electron takes a window's class from desktopName in package.json, which is the package's name.
const menuEntry = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${name}
Icon=${name}
Categories=Utility;
StartupWMClass=${name}
`;

const setupEntry = `[Desktop Entry]
Type=Application
Name=${productName} Setup
Comment=Put your own tournament on the lobby screen
Exec=${name} --setup
Icon=${name}
Categories=Utility;
`;

/**
 * @param {{ appFolder: string, arch: import('./targets.mjs').Arch, remark: string }} build
 * @returns {string} The package, which is written beside the app's folder.
 */
export function makeDeb({ appFolder, arch, remark }) {
  const architecture = arch === 'x64' ? 'amd64' : arch;
  const deb = join(dirname(appFolder), `${name}_${version}_${architecture}.deb`);
  const root = mkdtempSync(`${deb}.unfinished-`);
  try {
    layOutFiles(root, appFolder);
    writeFileSync(place(root, 'DEBIAN/control'), controlFile(root, architecture, remark));
    // Whatever the builder's umask was, every user must be able to run the kiosk.
    runOrExplain('The .deb could not be laid out.', 'chmod', ['-R', 'u=rwX,go=rX,a-s', root]);
    // With this helper the sandbox also starts where user namespaces are denied (Ubuntu 24.04).
    chmodSync(join(root, 'opt', name, 'chrome-sandbox'), 0o4755);
    const pack = ['--root-owner-group', '-Zzstd', '-z9', '--build', root, deb];
    runOrExplain(
      'The .deb could not be made: it takes dpkg 1.21.18 or newer, and 1 GB of free space.',
      'dpkg-deb',
      pack,
    );
    return deb;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/**
 * @param {string} root
 * @param {string} appFolder
 */
function layOutFiles(root, appFolder) {
  const copies = {
    [`opt/${name}`]: appFolder,
    [`usr/share/icons/hicolor/scalable/apps/${name}.svg`]: join(projectRoot, 'resources/icon.svg'),
    [`usr/share/pixmaps/${name}.png`]: join(projectRoot, 'resources/icon.png'),
    [`usr/share/doc/${name}/copyright`]: join(projectRoot, 'LICENSE'),
  };
  for (const [to, from] of Object.entries(copies))
    cpSync(from, place(root, to), { recursive: true });
  symlinkSync(`/opt/${name}/${name}`, place(root, `usr/bin/${name}`));
  writeFileSync(place(root, `usr/share/applications/${name}.desktop`), menuEntry);
  writeFileSync(place(root, `usr/share/applications/${name}-setup.desktop`), setupEntry);
}

/**
 * @param {string} root
 * @param {string} architecture
 * @param {string} remark
 */
function controlFile(root, architecture, remark) {
  const depends = electronLibraries.map((library) =>
    renamedLibraries.includes(library) ? `${library}t64 | ${library}` : library,
  );
  const kilobytes = parseInt(runQuietly('du', ['-sk', '--apparent-size', root]).stdout);
  // To dpkg, 1.1.0~beta comes before 1.1.0, but 1.1.0-beta after it.
  return `Package: ${name}
Version: ${version.replaceAll('-', '~')}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${depends.join(', ')}
Recommends: x11-utils, python3-xdg, udiskie
Section: misc
Priority: optional
Description: ${description}
 ${remark}
`;
}

/**
 * Makes the folders that lead to a file of the package.
 * @param {string} root
 * @param {string} file
 */
function place(root, file) {
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}
