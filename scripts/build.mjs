import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureNpmPackages, npmTool } from './npm-packages.mjs';
import { projectRoot, runOrExplain, say } from './steps.mjs';

const inputFolders = ['src', 'resources'];
const inputFiles = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'scripts/license-notices.mjs',
];

// Every build empties out/main, so a failed or a development build takes this record with it.
const record = join(projectRoot, 'out/main/.built-from');

/** Builds into out/, unless it was built from these very sources. */
export function ensureBuilt() {
  ensureNpmPackages();
  const fingerprint = fingerprintOfInputs();
  if (isBuiltFrom(fingerprint)) return;
  say('Building...');
  runOrExplain('The build failed.', process.execPath, npmTool('electron-vite', 'build'), {
    // Test runners set NODE_ENV, which would bundle React's slow development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  writeFileSync(record, fingerprint);
}

/** @param {string} fingerprint */
function isBuiltFrom(fingerprint) {
  const parts = ['out/preload', 'out/renderer'].map((part) => join(projectRoot, part));
  return [record, ...parts].every(existsSync) && readFileSync(record, 'utf8') === fingerprint;
}

function fingerprintOfInputs() {
  const nested = inputFolders.flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  );
  const hash = createHash('sha256');
  for (const name of [...inputFiles, ...nested.sort()]) {
    const path = join(projectRoot, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`${name}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}
