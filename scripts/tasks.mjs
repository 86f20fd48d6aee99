// What each script of package.json does. Every task first sets up whatever it lacks.
import { ensureBuilt } from './build.mjs';
import { makeInstallers } from './installers/make-installers.mjs';
import { chromiumFlags, launchKiosk, withElectron } from './launch.mjs';
import { ensureNpmPackages, npmTool } from './npm-packages.mjs';
import { isRoot, runInTerminal, runScript, say, SetupError } from './steps.mjs';
import { moreTools } from './system-packages.mjs';
import { runFaultTests, runPlaywright, runTests, setUpTests } from './test.mjs';

/** @type {Record<string, (args: string[]) => Promise<number | void> | void>} */
const tasks = {
  install: ensureNpmPackages,
  build: ensureBuilt,
  dist: makeInstallers,

  start(flags) {
    ensureBuilt();
    // npm moves to the project's root, and notes where the user was.
    return launchKiosk(flags, process.env.INIT_CWD ?? process.cwd());
  },

  dev(flags) {
    ensureNpmPackages();
    const server = npmTool('electron-vite', 'dev', '--watch', '--', ...chromiumFlags, ...flags);
    return withElectron(flags, (executable, env) =>
      runInTerminal(process.execPath, server, { env: { ...env, ELECTRON_EXEC_PATH: executable } }),
    );
  },

  async test(args) {
    await setUpTests();
    return runTests(args);
  },

  async slow(args) {
    await setUpTests(moreTools.slow);
    return runTests(args, { isSlow: true });
  },

  async faults(args) {
    await setUpTests(moreTools.faults);
    return runFaultTests(args);
  },

  async bench(args) {
    await setUpTests(moreTools.bench);
    return runPlaywright('tests/playwright.config.ts', ['--project=bench', ...args]);
  },

  async screenshots(args) {
    await setUpTests();
    return runPlaywright('tests/playwright.config.ts', ['--project=screenshots', ...args]);
  },

  async packaging(args) {
    if (process.platform !== 'linux') throw new SetupError('These tests need Linux.');
    const others = args.filter((arg) => arg !== '--change-this-machine');
    const isAsked = others.length < args.length;
    if (isAsked && !isRoot) throw new SetupError('--change-this-machine needs root.');
    say(
      isAsked
        ? 'These tests install the .deb and add a user on this machine, and remove both at the end.'
        : 'Skipping the tests that install the .deb or add a user. As root, --change-this-machine runs them.',
    );
    process.env.KIOSK_TESTS_MAY_CHANGE_MACHINE = isAsked ? 'yes' : 'no';
    await setUpTests({ ...moreTools.packaging, ...(isAsked && moreTools.machineChanges) });
    return runPlaywright('tests/packaging/playwright.config.ts', others);
  },
};

const [name = '', ...args] = process.argv.slice(2);
await runScript(async () => {
  const task = tasks[name];
  if (!task) throw new SetupError(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
  return task(args);
});
