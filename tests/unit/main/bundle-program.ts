import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

/** Bundles a TypeScript file, so that a test can run it as a process of its own. */
export async function bundleProgram(entry: string) {
  const outDir = mkdtempSync(join(tmpdir(), 'kiosk-program-'));
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      rollupOptions: { output: { format: 'cjs', entryFileNames: 'program.cjs' } },
    },
  });
  return { path: join(outDir, 'program.cjs'), remove: () => rmSync(outDir, { recursive: true }) };
}
