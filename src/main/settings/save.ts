import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sample from '../../../resources/tournament.yaml?raw';
import { settingsText } from '../../formats/yaml/file-text';
import { parseContent } from '../../formats/yaml/reader/parse';
import { formDraftOf } from '../../formats/yaml/writer/form-draft';
import { rewriteFile } from '../../formats/yaml/writer/rewrite-file';
import { ignoringErrors, type Outcome } from '../../shared/outcome';
import type { OpenedSettings, SaveRequest } from '../../shared/settings/actions';
import { allSettings } from '../../shared/settings/description';
import { changedSettings, type Draft } from '../../shared/settings/draft';
import { Refused } from '../../tournament/refused';
import { replaceFile } from '../files/replace-file';
import { LOGIN_NAME, readLogin, saveCredentials, writeLogin } from '../login/credentials';
import { DESK_NEEDS_LOGIN, turnsDeskOnWithoutLogin } from './desk-needs-login';
import { keepLastGood, readLastGood } from './last-good';
import { contentPath, loadSettings } from './load';
import { sampleDraft } from './sample-values';
import { UndoHistory } from './undo';
import { expectVersion, readVersion, replaceVersion, versionOf } from './versions';
import { withWriteLock } from './write-lock';

/** Opens, saves and undoes. Every write replaces the whole file at once, or leaves it as it was. */
export class SettingsSaver {
  private readonly path: string;
  private readonly history: UndoHistory;

  constructor(private readonly dataDir: string) {
    this.path = contentPath(dataDir);
    this.history = new UndoHistory(dataDir);
  }

  open(): OpenedSettings {
    const { bytes, version } = readVersion(this.path);
    const { problems } = bytes
      ? parseContent(settingsText(bytes))
      : loadSettings(this.dataDir, undefined);
    const fieldless = problems.filter(({ field }) => !field);
    const draft = bytes && fieldless.every(({ isWarning }) => isWarning) ? draftIn(bytes) : null;
    const undoes = draft ? this.undoLabels(draft, version) : null;
    return { path: this.path, version, draft, sample: sampleDraft, problems: fieldless, undoes };
  }

  /** Saves the settings and the login together, or neither. One Undo takes both back. */
  save({ draft, login, version }: SaveRequest): Promise<OpenedSettings> {
    return this.change(version, (before) => {
      if (!before) throw new Refused('tournament.yaml cannot be read.');
      if (draft && !login && turnsDeskOnWithoutLogin(this.dataDir, draft))
        throw new Refused(DESK_NEEDS_LOGIN);
      const after = draft ? rewriteFile(before, draft) : before;
      const oldLogin = readLogin(this.dataDir);
      if (login) orRefuse(saveCredentials(this.dataDir, login));
      const newLogin = login && readLogin(this.dataDir);
      // The sample login is public, so Undo never brings it back.
      const loginChange = oldLogin && newLogin && { before: oldLogin, after: newLogin };
      if (after.equals(before) && !loginChange) return undefined;

      let forgetStep: (() => void) | undefined;
      try {
        forgetStep = this.history.record(before, versionOf(after), loginChange);
        const keptAt = this.write(version, after);
        this.history.forgetOldest();
        return keptAt;
      } catch (error) {
        forgetStep?.();
        if (login && oldLogin) writeLogin(this.dataDir, oldLogin);
        else if (login) rmSync(join(this.dataDir, LOGIN_NAME));
        throw error;
      }
    });
  }

  undo(version: string): Promise<OpenedSettings> {
    return this.change(version, () => {
      const step = this.history.stepFrom(version);
      if (!step) throw new Refused('There is no save to undo.');
      const keptAt = this.write(version, step.settings);
      if (step.login) orRefuse(writeLogin(this.dataDir, step.login));
      step.forget();
      return keptAt;
    });
  }

  /** Replaces a broken file with the last good copy. The broken file is kept under another name. */
  putBack(version: string): Promise<OpenedSettings> {
    return this.change(version, (broken) => {
      if (broken) replaceFile(join(this.dataDir, `tournament.broken-${version}.yaml`), broken);
      else if (existsSync(this.path))
        throw new Refused('tournament.yaml cannot be read, so no copy of it can be kept.');
      const lastGood = readLastGood(this.dataDir);
      const text = lastGood && parseContent(lastGood).content ? lastGood : sample;
      return this.write(version, Buffer.from(text));
    });
  }

  /** `write` runs as the only writer, and only if the file is still at this version. */
  private change(
    version: string,
    write: (before: Buffer | undefined) => string | undefined,
  ): Promise<OpenedSettings> {
    return withWriteLock(this.dataDir, () => {
      const replacedEditPath = write(expectVersion(this.path, version));
      return { ...this.open(), replacedEditPath };
    });
  }

  /** Writes the file. If that replaced an edit by hand, returns the path of the edit's copy. */
  private write(version: string, bytes: Buffer): string | undefined {
    if (versionOf(bytes) === version) return undefined;
    const keptAt = replaceVersion(this.path, version, bytes);
    // A text editor may already have saved over the new file.
    if (!keptAt) expectVersion(this.path, versionOf(bytes));
    const text = settingsText(bytes);
    if (parseContent(text).content) ignoringErrors(() => keepLastGood(this.dataDir, text));
    return keptAt;
  }

  private undoLabels(draft: Draft, version: string): string[] | null {
    const step = this.history.stepFrom(version);
    if (!step) return null;
    const labels = changedSettings(allSettings, draftIn(step.settings), draft).map(
      ({ label }) => label,
    );
    return step.login ? [...labels, `Staff login (${step.login.email})`] : labels;
  }
}

export function orRefuse<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Refused(outcome.message);
  return outcome.value;
}

function draftIn(bytes: Buffer): Draft {
  return formDraftOf(settingsText(bytes));
}
