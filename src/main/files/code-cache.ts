import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { ignoringErrors } from '../../shared/outcome';

const DIGEST_BYTES = 32;

/**
 * Loads the CommonJS bundles of one folder, and keeps their compiled code for the next start.
 * Node's own cache is made before a file runs, so it lacks the functions that are compiled on use.
 */
export class CodeCache {
  private readonly modules = new Map<string, { exports: unknown }>();
  private readonly unsaved: { name: string; source: string; script: Script }[] = [];

  constructor(
    private readonly bundleFolder: string,
    private readonly cacheFolder: string,
  ) {}

  readonly require = (name: string): unknown => {
    const path = join(this.bundleFolder, name);
    if (!name.startsWith('./')) return createRequire(path)(name);
    const loaded = this.modules.get(name);
    if (loaded) return loaded.exports;

    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
    const script = new Script(source, { filename: path, cachedData: this.read(name, source) });
    if (script.cachedDataRejected !== false) this.unsaved.push({ name, source, script });
    const module = { exports: {} };
    this.modules.set(name, module);
    try {
      script.runInThisContext()(module.exports, this.require, module, path, this.bundleFolder);
    } catch (error) {
      this.modules.delete(name);
      throw error;
    }
    return module.exports;
  };

  /** Keeps all that has been compiled so far. A cache that cannot be written only costs time. */
  save(): void {
    for (const { name, source, script } of this.unsaved.splice(0)) {
      const code = script.createCachedData();
      ignoringErrors(() => {
        mkdirSync(this.cacheFolder, { recursive: true });
        writeFileSync(join(this.cacheFolder, name), Buffer.concat([digestOf(source, code), code]));
      });
    }
  }

  /** V8 would run damaged code, or that of any source of the same length. */
  private read(name: string, source: string): Buffer | undefined {
    const file = ignoringErrors(() => readFileSync(join(this.cacheFolder, name)));
    if (!file) return undefined;
    const code = file.subarray(DIGEST_BYTES);
    return digestOf(source, code).equals(file.subarray(0, DIGEST_BYTES)) ? code : undefined;
  }
}

function digestOf(source: string, code: Buffer): Buffer {
  return createHash('sha256').update(source).update(code).digest();
}
