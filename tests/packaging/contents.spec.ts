import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { findRuntime } from '../../scripts/runtime.mjs';
import { succeed } from './support/commands';
import { test, version } from './support/installers';
import { expect, onScreen } from './support/lobby-pc';

let root, app, archive;

test.beforeAll(async ({ dist, newFolder }) => {
  root = newFolder();
  await succeed(['dpkg-deb', '--extract', dist.deb, root]);
  app = join(root, 'opt/pond-hockey-kiosk');
  archive = join(app, 'resources/app.asar');
});

test('the archive holds only the minified build: under 3 MB, and 2.1 MB for workbooks and SFTP', () => {
  const files = listPackage(archive, { isPack: false }).filter((path) => path.includes('.'));
  const built = /^\/(package\.json|out\/[\w/.-]+\.(c?js|css|html|woff2?|png|svg))$/;
  expect(files.filter((path) => !built.test(path) || path.includes('node_modules'))).toEqual([]);
  // SheetJS, the detector of encodings and ssh2 are large, and load only when they are needed.
  const onDemand = files
    .filter((path) => /\/(importer|sftp)-[^/]*$/.test(path))
    .reduce((sum, path) => sum + extractFile(archive, path.slice(1)).length, 0);
  expect(onDemand).toBeLessThan(2_100_000);
  expect(statSync(archive).size - onDemand).toBeLessThan(3_000_000);

  for (const path of files.filter((name) => /\/index[^/]*\.c?js$/.test(name))) {
    const code = extractFile(archive, path.slice(1)).toString();
    expect(code.length / code.split('\n').length, `line length in ${path}`).toBeGreaterThan(150);
  }
});

test('nothing unused lies beside it', () => {
  expect(readdirSync(join(app, 'locales'))).toEqual([expect.stringMatching(/^en-US/)]);
  expect(readdirSync(join(app, 'resources')).sort()).toEqual([
    'LICENSE.txt',
    'THIRD-PARTY-NOTICES.txt',
    'app.asar',
  ]);
});

test('the fuses shut out Node, its options, the inspector and loose code', async () => {
  const wire = await getCurrentFuseWire(join(app, 'pond-hockey-kiosk'));
  const [off, on] = ['0', '1'].map((state) => state.charCodeAt(0));
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  });
});

test('the notices cover what is bundled, and no build tool', () => {
  const notices = readFileSync(join(app, 'resources/THIRD-PARTY-NOTICES.txt'), 'utf8');
  const names = notices.match(/^\S+(?= \d+\.\d+\.\d+\S* \(.+\)$)/gm);
  expect(names).toEqual(expect.arrayContaining(['react', 'sonner', 'tailwindcss', 'yaml', 'zod']));
  expect(names).not.toContain('vite');

  const fonts = listPackage(archive, { isPack: false }).filter((path) => path.endsWith('.woff2'));
  expect(fonts).not.toEqual([]);
  const families = names.flatMap((name) => /^@fontsource.*\/(.+)/.exec(name)?.[1] ?? []);
  expect(fonts.filter((font) => !families.some((family) => font.includes(family)))).toEqual([]);
  expect(notices).toMatch(/SIL Open Font License/i);
  expect(readdirSync(app)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
});

test('the .deb has its name, version, menu entries and icon', async ({ dist }) => {
  const { stdout } = await succeed(['dpkg-deb', '--field', dist.deb, 'Package', 'Version']);
  expect(stdout).toBe(`Package: pond-hockey-kiosk\nVersion: ${version}\n`);
  const entries = ['', '-setup'].map((end) =>
    join(root, `usr/share/applications/pond-hockey-kiosk${end}.desktop`),
  );
  expect((await succeed(['desktop-file-validate', ...entries])).stdout).toBe('');
  expect(readFileSync(entries[1], 'utf8')).toContain('\nExec=pond-hockey-kiosk --setup\n');
  expect(
    existsSync(join(root, 'usr/share/icons/hicolor/scalable/apps/pond-hockey-kiosk.svg')),
  ).toBe(true);
});

test('a build from the fallback runtime says that it is for testing', async ({ dist }) => {
  test.skip(Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH), 'The runtime could be anything.');
  const { isFallback } = await findRuntime();
  const { stdout } = await succeed(['dpkg-deb', '--field', dist.deb, 'Description']);
  expect(dist.printed.includes('FOR TESTING ONLY')).toBe(isFallback);
  expect(stdout.includes('FOR TESTING ONLY')).toBe(isFallback);
});

test('the tar.gz holds the same app, and runs where it is unpacked', async ({
  dist,
  newFolder,
  user,
  screen,
  keepRunning,
}) => {
  const folder = newFolder();
  const unpack = ['-C', folder, '--strip-components=1', '--no-same-owner'];
  await succeed(['tar', '-xzf', dist.tarball, ...unpack]);
  expect(readFileSync(join(folder, 'resources/app.asar')).equals(readFileSync(archive))).toBe(true);

  // The step that the manual gives for systems that deny user namespaces.
  await succeed(['chmod', '4755', join(folder, 'chrome-sandbox')]);
  const command = [join(folder, 'pond-hockey-kiosk'), '--data-dir', 'unpacked'];
  const { ended } = keepRunning(command, onScreen(user, screen));
  await expect.poll(() => screen.pixels().showsContent()).toBe(true);
  await screen.pressKeys('ctrl+shift+q');
  expect((await ended).code).toBe(0);
});
