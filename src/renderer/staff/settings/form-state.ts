import { useEffect, useSyncExternalStore } from 'react';
import type { Outcome } from '../../../shared/outcome';
import type { FieldMistake, OpenedSettings } from '../../../shared/settings/actions';
import { allSettings } from '../../../shared/settings/description';
import {
  differences,
  rebased,
  withPart,
  type Difference,
  type Draft,
} from '../../../shared/settings/draft';
import type { Path } from '../../../shared/settings/setting';
import { askMain, poll } from '../../input/ask-main';
import { isTyped, NO_LOGIN, sendLogin, type TypedLogin } from './typed-login';

// Kept outside React, so that what was typed is still there after an idle logout.

export interface FormState {
  file?: OpenedSettings;
  /** The file's settings when they could last be read. */
  saved: Draft;
  draft: Draft;
  /** Not in the file, but saved and discarded with it. */
  login: TypedLogin;
  /** How the last try to store it went. */
  loginOutcome?: Outcome;
  mistakes: FieldMistake[];
  /** Until then, nobody is told to fill in a field that they have not reached. */
  hasTriedToSave: boolean;
  news?: { text: string; isGood: boolean };
}

/** A half-typed address is no mistake yet. */
const PAUSE_BEFORE_MISTAKES_MS = 900;

let state: FormState = {
  saved: {},
  draft: {},
  login: NO_LOGIN,
  mistakes: [],
  hasTriedToSave: false,
};
const listeners = new Set<() => void>();
let queue: Promise<unknown> = Promise.resolve();
let mistakeTimer: number | undefined;

function update(change: Partial<FormState>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** One at a time, so that the form never takes its own save for someone else's. */
function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

export function useForm(): FormState {
  return useSyncExternalStore(subscribe, () => state);
}

/** Opens the file, and follows what others do to it. */
export function useOpenFile(): void {
  useEffect(() => poll(() => inTurn(follow)), []);
}

export function changesIn({ saved, draft }: FormState): Difference[] {
  return differences(allSettings, saved, draft);
}

/** The labels of all that Save would store. */
export function unsavedIn(form: FormState): string[] {
  const labels = changesIn(form).map(({ label }) => label);
  return isTyped(form.login) ? [...labels, 'Staff login'] : labels;
}

export function changeLogin(part: Partial<TypedLogin>): void {
  const wasTyped = isTyped(state.login);
  update({ login: { ...state.login, ...part }, loginOutcome: undefined, news: undefined });
  if (isTyped(state.login) !== wasTyped) void inTurn(check);
}

export function saveLogin(): Promise<Outcome> {
  return inTurn(storeLogin);
}

export function change(path: Path, part: Draft): void {
  const key = path.join('.');
  const mistakes = state.mistakes.filter(
    (each) => each.key !== key && !each.key.startsWith(`${key}.`),
  );
  const draft = withPart(state.draft, path, part);
  update({ draft, mistakes, news: undefined });
  clearTimeout(mistakeTimer);
  void inTurn(async () => {
    if (draft !== state.draft) return;
    const found = await check();
    const show = (): void => (draft === state.draft ? update({ mistakes: found }) : undefined);
    mistakeTimer = window.setTimeout(show, PAUSE_BEFORE_MISTAKES_MS);
  });
}

/** Resolves to what stands in the way, if anything does: the first mistake, or the login. */
export function save(): Promise<FieldMistake | 'login' | undefined> {
  return inTurn(async () => {
    const mistakes = await check();
    const first = mistakes.find(({ allowsSaving }) => !allowsSaving);
    if (first) {
      const news = { text: 'Nothing was saved. Fix what is marked in red.', isGood: false };
      update({ mistakes, hasTriedToSave: true, news });
      return first;
    }
    if (isTyped(state.login)) return saveWithLogin();
    await write({ type: 'save', draft: state.draft }, 'Saved.', 'Nothing was saved.');
    return undefined;
  });
}

/** The login goes first, since only storing it shows whether it is refused. */
async function saveWithLogin(): Promise<'login' | undefined> {
  const stored = await storeLogin();
  if (!stored.ok) {
    update({ news: { text: `Nothing was saved. ${stored.message}`, isGood: false } });
    return 'login';
  }
  const success = 'Saved. Use the new login from now on.';
  if (changesIn(state).length === 0) update({ news: { text: success, isGood: true } });
  else await write({ type: 'save', draft: state.draft }, success, 'Only the login was saved.');
  return undefined;
}

async function storeLogin(): Promise<Outcome> {
  const loginOutcome = await sendLogin(state.login);
  update({ loginOutcome, news: undefined });
  if (loginOutcome.ok) {
    update({ login: NO_LOGIN });
    await check();
  }
  return loginOutcome;
}

export function undo(): Promise<void> {
  return inTurn(() => write({ type: 'undo' }, 'The last save is undone.', 'Nothing was undone.'));
}

export function putBack(): Promise<void> {
  return inTurn(() =>
    write({ type: 'put-back' }, 'The last good version is back.', 'Nothing was changed.'),
  );
}

export function discard(): Promise<void> {
  return inTurn(async () => {
    update({
      draft: state.saved,
      login: NO_LOGIN,
      loginOutcome: undefined,
      hasTriedToSave: false,
      news: undefined,
    });
    await askMain({ type: 'settings', action: { type: 'discard' } });
    update({ mistakes: await check() });
  });
}

async function check(): Promise<FieldMistake[]> {
  const answer = await askMain({
    type: 'settings',
    action: {
      type: 'check',
      draft: state.draft,
      hasTypedLogin: isTyped(state.login),
    },
  });
  return answer.ok ? answer.value : [];
}

async function write(
  action: { type: 'save'; draft: Draft } | { type: 'undo' | 'put-back' },
  success: string,
  failure: string,
): Promise<void> {
  const answer = await askMain({
    type: 'settings',
    action: { ...action, version: state.file?.version ?? '' },
  });
  if (!answer.ok) {
    update({ news: { text: `${failure} ${answer.message}`, isGood: false } });
    return follow();
  }
  if (action.type === 'save') update({ saved: action.draft });
  await adopt(answer.value);
  update({ hasTriedToSave: false, news: { text: success, isGood: true } });
}

async function follow(): Promise<void> {
  const answer = await askMain({ type: 'settings', action: { type: 'open' } });
  if (!answer.ok || answer.value.version === state.file?.version) return;
  const hadChanges = changesIn(state).length > 0;
  const dropped = await adopt(answer.value);
  if (!hadChanges) return update({ news: undefined });
  const loss = dropped.length > 0 ? ` It replaced your change to: ${dropped.join(', ')}.` : '';
  const text = `tournament.yaml was changed elsewhere, and that is now shown too.${loss} Look it over, then save.`;
  update({ news: { text, isGood: false } });
}

/** Takes the file as it is now, with the unsaved changes on top. Returns those that clashed. */
async function adopt(file: OpenedSettings): Promise<string[]> {
  if (!file.draft) {
    update({ file });
    return [];
  }
  const { draft, dropped } = rebased(allSettings, state.saved, state.draft, file.draft);
  update({ file, saved: file.draft, draft });
  update({ mistakes: await check() });
  return dropped;
}
