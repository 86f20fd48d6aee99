import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import sample from '../../../resources/tournament.yaml?raw';
import type { OpenedSettings } from '../../shared/settings/actions';
import { allSettings } from '../../shared/settings/description';
import { differences, type Draft } from '../../shared/settings/draft';
import { Refused } from '../../tournament/refused';
import { contentPath, readDataFolder } from './data-folder';
import { readUpTo } from '../files/read-file';
import { keepLastGood, readLastGood } from './last-good';
import { readOutline } from '../../formats/yaml/reader/outline';
import { contentOf, MAX_FILE_KB, parseContent } from '../../formats/yaml/reader/parse';
import { draftOf, tidied, treeOf } from '../../formats/yaml/writer/drafts';
import { encodeLike } from '../../formats/yaml/writer/encoding';
import { rewrite } from '../../formats/yaml/writer/rewrite';
import { decodeText } from '../../formats/decode-text';
import { ignoringErrors } from '../../shared/outcome';
import { replaceFile } from '../files/replace-file';

const MAX_BYTES = MAX_FILE_KB * 1024;
const sampleDraft = draftIn(Buffer.from(sample));

/** Opens, saves and undoes. Every write replaces the whole file at once, or leaves it as it was. */
export class SettingsFile {
  private readonly path: string;
  private readonly undoFolder: string;

  constructor(private readonly dataDir: string) {
    this.path = contentPath(dataDir);
    this.undoFolder = join(dataDir, 'undo');
  }

  open(): OpenedSettings {
    const bytes = bytesOf(this.path);
    const version = versionOf(bytes);
    const problems = bytes
      ? parseContent(decodeText(bytes)).problems
      : readDataFolder(this.dataDir, undefined).problems;
    const others = problems.filter(({ field }) => !field);
    const draft = bytes && others.every(({ isWarning }) => isWarning) ? draftIn(bytes) : null;
    const before = bytesOf(this.undoPath(version));
    const undone = before && draft ? differences(allSettings, draftIn(before), draft) : undefined;
    return {
      path: this.path,
      version,
      draft,
      sample: sampleDraft,
      problems: others,
      undoes: undone?.map(({ label }) => label) ?? null,
    };
  }

  save(typed: Draft, version: string): void {
    const before = this.unchangedSince(version);
    const draft = tidied(typed);
    const content = contentOf(treeOf(draft), []);
    if (!before || !content) throw new Refused('A setting has a mistake.');
    const after = encodeLike(before, rewrite(decodeText(before), draft));
    if (after.length > MAX_BYTES)
      throw new Refused(`tournament.yaml would be over its limit of ${MAX_FILE_KB} KB.`);
    if (!isDeepStrictEqual(parseContent(decodeText(after)).content, content)) {
      throw new Refused('tournament.yaml would not read back as it should.');
    }
    if (after.equals(before)) return;

    // Named for the version that it undoes, so that it no longer applies after an edit by hand.
    const undo = this.undoPath(versionOf(after));
    replaceFile(undo, before);
    this.write(after);
    this.forgetUndosBut(undo);
  }

  undo(version: string): void {
    this.unchangedSince(version);
    const before = bytesOf(this.undoPath(version));
    if (!before) throw new Refused('There is no save to undo.');
    this.write(before);
    this.forgetUndosBut();
  }

  /** Replaces a file that cannot be read with the last one that could, and keeps it beside that. */
  putBack(version: string): void {
    const broken = this.unchangedSince(version);
    if (broken) replaceFile(join(this.dataDir, `tournament.broken-${version}.yaml`), broken);
    else if (existsSync(this.path))
      throw new Refused('tournament.yaml cannot be read, so no copy of it can be kept.');
    const lastGood = readLastGood(this.dataDir);
    this.write(Buffer.from(lastGood && parseContent(lastGood).content ? lastGood : sample));
  }

  private unchangedSince(version: string): Buffer | undefined {
    const bytes = bytesOf(this.path);
    if (versionOf(bytes) !== version)
      throw new Refused('tournament.yaml was changed elsewhere meanwhile.');
    return bytes;
  }

  private write(bytes: Buffer): void {
    // A rename would also replace a file that was made read-only on purpose.
    if (existsSync(this.path)) accessSync(this.path, constants.W_OK);
    replaceFile(this.path, bytes);
    const text = decodeText(bytes);
    if (parseContent(text).content) ignoringErrors(() => keepLastGood(this.dataDir, text));
  }

  private undoPath(version: string): string {
    return join(this.undoFolder, `before-${version}.yaml`);
  }

  private forgetUndosBut(kept?: string): void {
    ignoringErrors(() => {
      const undos = readdirSync(this.undoFolder).filter((name) => /^before-\w+\.yaml$/.test(name));
      for (const path of undos.map((name) => join(this.undoFolder, name)))
        if (path !== kept) rmSync(path);
    });
  }
}

function bytesOf(path: string): Buffer | undefined {
  const file = readUpTo(MAX_BYTES, path);
  return 'bytes' in file ? file.bytes : undefined;
}

function versionOf(bytes: Buffer | undefined): string {
  return bytes ? createHash('sha256').update(bytes).digest('hex').slice(0, 12) : 'none';
}

function draftIn(bytes: Buffer): Draft {
  return draftOf(readOutline(decodeText(bytes), []));
}
