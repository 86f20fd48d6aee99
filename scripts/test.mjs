import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './build.mjs';
import { npmTool } from './npm-packages.mjs';
import { findRuntime } from './runtime.mjs';
import { projectRoot, runInTerminal, say } from './steps.mjs';
import { ensureSandboxCanStart, ensureSystemPackages, testTools } from './system-packages.mjs';

/** @param {import('./system-packages.mjs').Needs} [more] What these tests need beside the usual. */
export async function setUpTests(more) {
  ensureBuilt();
  const runtime = await findRuntime();
  ensureSystemPackages({ ...testTools, ...more }, runtime);
  ensureSandboxCanStart(runtime);
  const where = process.platform === 'linux' ? ', on virtual displays' : '';
  say(`The tests run Electron ${runtime.version}${where}.`);
}

/**
 * Runs the unit tests and the Electron tests: those with "@slow" in their titles, or the others.
 * @param {string[]} args Parts of file names, which narrow both; then flags for Playwright.
 */
export async function runTests(args, { isSlow = false } = {}) {
  const firstFlag = args.findIndex((arg) => arg.startsWith('-'));
  const filters = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const hasUnitTests = hasTests('tests/unit', filters);
  const titles = ['-t', isSlow ? '@slow' : '^(?!.*@slow)'];
  const unitCode = hasUnitTests ? await runVitest([...filters, ...titles]) : 0;

  const wasInterrupted = unitCode > 1;
  if (wasInterrupted || (hasUnitTests && !hasTests('tests/e2e', filters))) return unitCode;
  const project = `--project=${isSlow ? 'slow' : 'e2e'}`;
  return (await runPlaywright('tests/playwright.config.ts', [project, ...args])) || unitCode;
}

/**
 * Runs the tests that repeat a fault many times.
 * @param {string[]} args For Playwright. With any, only its tests run.
 */
export async function runFaultTests(args) {
  const unitCode = args.length > 0 ? 0 : await runVitest(['kill.test'], { KILLS: '200' });
  return unitCode || runPlaywright('tests/playwright.config.ts', ['--project=faults', ...args]);
}

/**
 * @param {string[]} filters
 * @param {NodeJS.ProcessEnv} [defaults] Variables that the user's own override.
 */
function runVitest(filters, defaults) {
  const vitest = npmTool('vitest', 'run', '-c', 'tests/vitest.config.ts', ...filters);
  return runInTerminal(process.execPath, vitest, { env: { ...defaults, ...process.env } });
}

/**
 * @param {string} config
 * @param {string[]} args
 */
export function runPlaywright(config, args) {
  return runInTerminal(process.execPath, npmTool('playwright', 'test', '-c', config, ...args));
}

/**
 * @param {string} folder
 * @param {string[]} filters
 */
function hasTests(folder, filters) {
  if (filters.length === 0) return true;
  return readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(test|spec)\.ts$/.test(name))
    .some((name) => filters.some((filter) => join(folder, name).includes(join(filter))));
}
