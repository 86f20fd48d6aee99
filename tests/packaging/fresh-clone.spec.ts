import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeContent } from '../e2e/support/content';
import { runOn } from '../e2e/support/display';
import { run, succeed } from './support/commands';
import { expect, test } from './support/lobby-pc';
import { words } from './support/words';

test.describe.configure({ mode: 'serial' });

let cwd;
const npmStart = (...flags) => ['npm', 'start', '--silent', '--', ...flags];

test('npm start sets up a fresh clone, and opens the kiosk on a virtual display', async ({
  repository,
  newFolder,
  keepRunning,
}) => {
  cwd = join(newFolder(), 'a folder with spaces');
  await succeed(['git', 'clone', repository, cwd]);

  const { printed, ended } = keepRunning(npmStart('--data-dir', newFolder()), { cwd });
  await expect.poll(() => printed.stdout, { timeout: 600_000 }).toContain('Ctrl+Shift+Q');
  expect(printed.stderr).toMatch(/Installing npm packages.*Building.*a virtual one/s);

  const onDisplay = runOn(/DISPLAY=(:\d+)/.exec(printed.stderr)[1]);
  const activeWindow = () =>
    onDisplay('xdotool', 'getactivewindow', 'getwindowgeometry').catch(String);
  await expect.poll(activeWindow).toContain('1920x1080');
  // This display ends with the kiosk, which may be before xdotool has released the keys.
  await onDisplay('xdotool', 'key', 'ctrl+shift+q').catch((error) =>
    expect(error.stderr).toMatch(/connection to .* broken|fatal IO error/),
  );
  expect(await ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining('ERROR') });
});

test('later runs skip what is done, and build again after an edit', async () => {
  const steps = async () =>
    (await succeed(npmStart('--version'), { cwd })).stderr.match(
      /^\w+ing .*\.\.\.$|^Building|virtual/gm,
    );
  expect(await steps()).toBe(null);
  appendFileSync(join(cwd, 'src/main/index.ts'), '\n');
  expect(await steps()).toEqual(['Building']);
  expect(await steps()).toBe(null);
});

test('flags get the exit code, standard input and folder of their caller', async () => {
  const here = join(cwd, 'a subfolder');
  mkdirSync(here);
  const setAdmin = npmStart('--data-dir', 'rink', '--set-admin', 'rink@example.com');
  await succeed(setAdmin, { cwd: here, input: 'thin ice ahead\n' });
  expect(existsSync(join(here, 'rink'))).toBe(true);

  expect(await run(npmStart('--nonsense'), { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no flag --nonsense.'),
  });
});

test('npm test runs the tests that a word names, and fails if it names none', async () => {
  const { stdout } = await succeed(['npm', 'test', '--', 'autostart'], { cwd });
  expect(stdout).toContain('autostart-linux.test.ts');
  expect(stdout).toContain('autostart.spec.ts');
  expect((await run(['npm', 'test', '--', 'no-such-test'], { cwd })).code).toBe(1);
});

test('npm run dev shows an edit without a restart', async ({ newFolder, screen, keepRunning }) => {
  const dataDir = newFolder();
  writeContent(dataDir, { loop: { idleSeconds: 600 } });
  const dev = ['npm', 'run', 'dev', '--', '--data-dir', dataDir, '--route', '/nowhere'];
  const { ended } = keepRunning(dev, { cwd, env: { DISPLAY: screen.name } });
  await expect.poll(() => screen.text()).toMatch(words.notFound);

  // Not a file that main shares, whose edit would restart it.
  const page = join(cwd, 'src/renderer/pages/not-found-page.tsx');
  const source = readFileSync(page, 'utf8');
  writeFileSync(page, source.replace('{notFoundWords.message}', 'Freshly edited'));
  await expect.poll(() => screen.text()).toMatch(/freshly|edited/i);
  await screen.pressKeys('ctrl+shift+q');
  expect((await ended).code).toBe(0);
});
