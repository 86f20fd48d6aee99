import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureBuilt } from '../build.mjs';
import { electronPackage, findRuntime } from '../runtime.mjs';
import { findProgram, projectRoot, say, SetupError } from '../steps.mjs';
import { ensureSystemPackages } from '../system-packages.mjs';
import { makeDeb } from './deb.mjs';
import { chooseArchs, describeRuntime, parseTargets } from './targets.mjs';

/** @typedef {import('../runtime.mjs').Runtime} Runtime */
/** @typedef {import('./targets.mjs').Arch} Arch */

/** @param {string[]} args */
export async function makeInstallers(args) {
  const { formats, archs: namedArchs } = parseTargets(args, process.platform);
  ensureBuilt();
  // An installer deserves the real Electron, however lately its download failed.
  const runtime = await findRuntime({ retryDownload: true });
  const archs = chooseArchs(namedArchs, isOwnDownload(runtime), process.arch);
  ensureSystemPackages({
    ...(formats.includes('deb') && { dpkg: 'dpkg-deb' }),
    ...(formats.includes('tar.gz') && { 'p7zip-full': '7za' }),
  });
  prepareEnvironment();

  const remark = describeRuntime(runtime, electronPackage().version);
  const installers = [];
  for (const arch of archs) {
    say(`Packaging for ${arch}...`);
    const { appFolder, files } = await runElectronBuilder(formats, arch, runtime);
    if (formats.includes('deb')) {
      say(`Making the .deb for ${arch}...`);
      installers.push(makeDeb({ appFolder, arch, remark }));
    }
    installers.push(...files);
  }
  const list = installers.map((file) => `  ${relative(projectRoot, file)}`);
  say(['', 'Made:', ...list, remark].join('\n'));
}

/**
 * electron-builder's settings are under "build" in package.json.
 * @param {string[]} formats
 * @param {Arch} arch
 * @param {Runtime} runtime
 */
async function runElectronBuilder(formats, arch, runtime) {
  const { build, Platform, Arch } = await import('electron-builder');
  const targets = formats.map((format) => (format === 'deb' ? 'dir' : format));
  let appFolder = '';
  try {
    const files = await build({
      projectDir: projectRoot,
      targets: Platform.current().createTarget(targets, Arch[arch]),
      publish: 'never',
      config: {
        electronVersion: runtime.version,
        ...(!isOwnDownload(runtime) && { electronDist: runtime.folder }),
        afterPack({ appOutDir, packager }) {
          appFolder = appOutDir;
          // Electron's welcome app, which electron-builder removes only from its own downloads.
          rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
        },
      },
    });
    return { appFolder, files };
  } catch (error) {
    const cause = (error instanceof Error ? error.message : String(error)).trim().split('\n')[0];
    throw new SetupError(
      `electron-builder stopped (${cause}): check that it can reach GitHub for its tools, or set DEBUG=electron-builder to see each step.`,
    );
  }
}

function prepareEnvironment() {
  // CI sets a secret that does not exist to "", which electron-builder takes for a file name.
  for (const [name, value] of Object.entries(process.env)) {
    if (/^((WIN_)?CSC|APPLE)_/.test(name) && !value) delete process.env[name];
  }
  const sevenZip = process.platform === 'linux' && findProgram('7za');
  if (!sevenZip) return;
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
}

/** @param {Runtime} runtime */
function isOwnDownload(runtime) {
  return !runtime.isFallback && !process.env.ELECTRON_OVERRIDE_DIST_PATH;
}
