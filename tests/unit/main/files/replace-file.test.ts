import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeEach, describe, expect, test } from 'vitest';
import { tempDir } from '../temp-dir';

const fullDisk = ['sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh'];

/** Runs a script, in which `it` is that module, under another command. */
async function runUnder([program, ...args], module, script, path) {
  const outDir = tempDir();
  const ssr = join(import.meta.dirname, '../../../../src/main', module);
  const rollupOptions = { output: { format: 'cjs', entryFileNames: 'it.cjs' } };
  const quietly = { configFile: false, logLevel: 'silent' };
  await build({ ...quietly, ssr: { noExternal: true }, build: { ssr, outDir, rollupOptions } });
  const node = [process.execPath, '-e', `const it = require('./it.cjs'); ${script}`, path];
  return spawnSync(program, [...args, ...node], { cwd: outDir, encoding: 'utf8' });
}

describe.runIf(process.platform === 'linux')('replacing a file, in a process of its own', () => {
  let folder;
  beforeEach(() => void (folder = tempDir()));
  const replace = (...command) =>
    runUnder(
      command,
      'files/replace-file.ts',
      `it.replaceFile(process.argv[1], 'new'.repeat(9000))`,
      join(folder, 'teams.csv'),
    );

  test("a web site's page that the disk cuts short is not published", async () => {
    const script = `it.writeSite(process.argv[1], new Map([['index.html', 'new'.repeat(9000)]]), { dataDir: process.cwd() })`;
    const { status } = await runUnder(fullDisk, 'publish/site-folder.ts', script, folder);
    expect(status).not.toBe(0);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a write that the disk cuts short fails, and leaves the old file', async () => {
    writeFileSync(join(folder, 'teams.csv'), 'old');
    expect((await replace(...fullDisk)).stderr).toContain('EFBIG');
    expect(readdirSync(folder)).toEqual(['teams.csv']);
    expect(readFileSync(join(folder, 'teams.csv'), 'utf8')).toBe('old');
  });

  describe.each([
    ['replaceFile', `it.replaceFile(path, 'new', undefined, platform)`],
    ['moveFile', `fs.writeFileSync('draft', 'new'); it.moveFile('draft', path, platform)`],
  ])('%s, on a file that another program holds', (_, call) => {
    test.each([
      ['win32', 'EPERM', '1..3', 'new'],
      ['win32', 'EBUSY', '1..3', 'new'],
      ['win32', 'EPERM', '1+', 'old'],
      ['win32', 'EIO', '1', 'old'],
      ['darwin', 'EPERM', '1', 'old'],
    ])('on %s, %s at tries %s leaves the %s file', async (platform, code, tries, left) => {
      const path = join(folder, 'teams.csv');
      writeFileSync(path, 'old');
      const refusing = `inject=/^rename:error=${code}:when=${tries}`;
      const { stderr } = await runUnder(
        ['strace', '-o', '/dev/null', '-e', 'trace=/^rename', '-e', refusing],
        'files/replace-file.ts',
        `const [path, platform] = [process.argv[1], '${platform}']; ${call}`,
        path,
      );
      expect(readFileSync(path, 'utf8')).toBe(left);
      expect(stderr.includes(`code: '${code}'`)).toBe(left === 'old');
    });
  });

  test('a failed save is taken back through a handle that Windows can truncate', async () => {
    const path = join(folder, 'season.log');
    writeFileSync(path, 'old');
    const { stderr } = await runUnder(
      ['strace', '-P', path, '-e', 'trace=openat,fsync,ftruncate', '-e', 'inject=fsync:error=EIO'],
      'desk/storage/log-file.ts',
      `it.appendLine(process.argv[1], 'new')`,
      path,
    );
    expect(stderr).toMatch(/O_RDWR\|O_CLOEXEC\) += (\d+)\nftruncate\(\1, 3\)/);
    expect(readFileSync(path, 'utf8')).toBe('old');
  });

  test('flushes the file, renames it, and flushes its folder', async () => {
    const { stderr } = await replace('strace', '-y', '-e', 'trace=fsync,/^rename');
    expect(stderr.split('\n').slice(0, 3)).toEqual([
      expect.stringMatching(/^fsync\(.*teams\.csv/),
      expect.stringMatching(/^rename/),
      expect.stringContaining(`<${folder}>)`),
    ]);
  });
});
