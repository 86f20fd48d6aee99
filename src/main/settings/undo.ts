import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ignoringErrors } from '../../shared/outcome';
import { replaceFile } from '../files/replace-file';
import { readLogin, type StoredLogin } from '../login/credentials';
import { readVersion, versionOf } from './versions';

const KEPT_SAVES = 10;
/** The number is optional, since an earlier release kept only one step and did not number it. */
const COPY_NAME = /^before-(\w+)(?:-(\d+))?\.yaml$/;

/** What a save replaced. */
interface UndoStep {
  settings: Buffer;
  login?: StoredLogin;
  forget(): void;
}

interface LoginChange {
  before: StoredLogin;
  after: StoredLogin;
}

/**
 * Copies of tournament.yaml from before the last saves. Each is named for the version that its
 * save wrote, so none applies to a file that was since edited by hand.
 */
export class UndoHistory {
  private readonly folder: string;

  constructor(private readonly dataDir: string) {
    this.folder = join(dataDir, 'undo');
  }

  /** The step back from a version of the file. */
  stepFrom(version: string): UndoStep | undefined {
    const path = this.copies().findLast((copy) => copy.version === version)?.path;
    const settings = path && readVersion(path).bytes;
    if (!settings) return undefined;
    const change = ignoringErrors(
      () => JSON.parse(readFileSync(loginPathOf(path), 'utf8')) as LoginChange,
    );
    // A login that was stored in another way since then stays.
    const applies = change && isDeepStrictEqual(change.after, readLogin(this.dataDir));
    return { settings, login: applies ? change.before : undefined, forget: () => remove(path) };
  }

  /** To be called before the save. Returns a function that removes the step if the save fails. */
  record(before: Buffer, versionAfter: string, login?: LoginChange): () => void {
    const number = (this.copies().at(-1)?.number ?? 0) + 1;
    const path = this.pathOf(versionAfter, number);
    if (login) replaceFile(loginPathOf(path), JSON.stringify(login), 0o600);
    replaceFile(path, before);
    return () => remove(path);
  }

  forgetOldest(): void {
    for (const { path } of this.copies().slice(0, -KEPT_SAVES)) remove(path);
  }

  /**
   * Writes each step again as it is after a conversion of the file, so that the saves before the
   * conversion can still be undone. Returns a function that removes the unconverted steps.
   */
  convert(file: { from: string; to: string }, converted: (bytes: Buffer) => Buffer): () => void {
    const newVersions = new Map([[file.from, file.to]]);
    const oldPaths: string[] = [];
    for (const { path, version, number } of this.copies().toReversed()) {
      const newVersion = newVersions.get(version);
      const before = readVersion(path);
      const bytes = ignoringErrors(() => before.bytes && converted(before.bytes));
      if (!newVersion || !bytes) continue;
      newVersions.set(before.version, versionOf(bytes));
      const newPath = this.pathOf(newVersion, number);
      replaceFile(newPath, bytes);
      if (newPath === path) continue;
      if (existsSync(loginPathOf(path)))
        replaceFile(loginPathOf(newPath), readFileSync(loginPathOf(path)), 0o600);
      oldPaths.push(path);
    }
    return () => oldPaths.forEach(remove);
  }

  private pathOf(versionAfter: string, number: number): string {
    return join(this.folder, `before-${versionAfter}-${number}.yaml`);
  }

  /** Oldest first. */
  private copies(): { path: string; version: string; number: number }[] {
    return (ignoringErrors(() => readdirSync(this.folder)) ?? [])
      .flatMap((name) => {
        const [, version, number = 0] = COPY_NAME.exec(name) ?? [];
        return version ? { path: join(this.folder, name), version, number: Number(number) } : [];
      })
      .sort((a, b) => a.number - b.number);
  }
}

function loginPathOf(copyPath: string): string {
  return copyPath.replace(/yaml$/, 'json');
}

function remove(copyPath: string): void {
  for (const path of [copyPath, loginPathOf(copyPath)]) ignoringErrors(() => rmSync(path));
}
