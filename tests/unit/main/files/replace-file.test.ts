import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeEach, describe, expect, test } from 'vitest';
import { tempDir } from '../temp-dir';

describe.runIf(process.platform === 'linux')('replaceFile, in a process of its own', () => {
  let folder;
  let replace;
  beforeEach(async () => {
    const outDir = tempDir();
    const ssr = join(import.meta.dirname, '../../../../src/main/files/replace-file.ts');
    const rollupOptions = { output: { format: 'cjs', entryFileNames: 'replace.cjs' } };
    const quietly = { configFile: false, logLevel: 'silent' };
    await build({ ...quietly, ssr: { noExternal: true }, build: { ssr, outDir, rollupOptions } });
    folder = tempDir();
    const script = `require('./replace.cjs').replaceFile(process.argv[1], 'new'.repeat(9000))`;
    const node = [process.execPath, '-e', script, join(folder, 'teams.csv')];
    replace = (program, ...args) =>
      spawnSync(program, [...args, ...node], { cwd: outDir, encoding: 'utf8' });
  });

  test('a write that the disk cuts short fails, and leaves the old file', () => {
    writeFileSync(join(folder, 'teams.csv'), 'old');
    expect(replace('sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh').stderr).toContain('EFBIG');
    expect(readdirSync(folder)).toEqual(['teams.csv']);
    expect(readFileSync(join(folder, 'teams.csv'), 'utf8')).toBe('old');
  });

  test('flushes the file, renames it, and flushes its folder', () => {
    const { stderr } = replace('strace', '-y', '-e', 'trace=fsync,/^rename');
    expect(stderr.split('\n').slice(0, 3)).toEqual([
      expect.stringMatching(/^fsync\(.*teams\.csv/),
      expect.stringMatching(/^rename/),
      expect.stringContaining(`<${folder}>)`),
    ]);
  });
});
