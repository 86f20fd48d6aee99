import { useEffect, useSyncExternalStore } from 'react';
import { oneAtATime } from '../../../shared/one-at-a-time';
import type { Outcome } from '../../../shared/outcome';
import type { DraftFindings, FieldMessage, OpenedSettings } from '../../../shared/settings/actions';
import { allSettings } from '../../../shared/settings/description';
import {
  changedSettings,
  rebased,
  withPart,
  type ChangedSetting,
  type Draft,
} from '../../../shared/settings/draft';
import { isWithin, type Path } from '../../../shared/settings/setting';
import { askMain, poll } from '../../input/ask-main';
import { isTyped, NO_LOGIN, type TypedLogin } from './typed-login';

// Kept outside React, so that what was typed is still there after an idle logout.

export interface FormState extends DraftFindings {
  file?: OpenedSettings;
  /** The file's settings when they could last be read. */
  saved: Draft;
  draft: Draft;
  /** The new login. It is not in the file, but Save and Discard apply to it too. */
  login: TypedLogin;
  /** The result of storing the login alone. */
  loginOutcome?: Outcome;
  /** Empty required fields are marked only after the first try to save. */
  hasTriedToSave: boolean;
  status?: { text: string; isGood: boolean };
}

/** Messages wait this long, so that an address is not marked as wrong while it is being typed. */
const MESSAGE_DELAY_MS = 900;

const NO_FINDINGS: DraftFindings = { mistakes: [], warnings: [], fit: null };

let state: FormState = {
  saved: {},
  draft: {},
  login: NO_LOGIN,
  ...NO_FINDINGS,
  hasTriedToSave: false,
};
const listeners = new Set<() => void>();
let messageTimer: number | undefined;

export function updateForm(change: Partial<FormState>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Runs requests one at a time, so that the form never takes its own save for someone else's. */
export const inTurn = oneAtATime();

export function formState(): FormState {
  return state;
}

export function useForm(): FormState {
  return useSyncExternalStore(subscribe, formState);
}

/** Opens the file, and follows what others do to it. */
export function useOpenFile(): void {
  useEffect(() => poll(() => inTurn(followFile)), []);
}

export function changesIn({ saved, draft }: FormState): ChangedSetting[] {
  return changedSettings(allSettings, saved, draft);
}

/** The labels of all that Save would store. */
export function unsavedIn(form: FormState): string[] {
  const labels = changesIn(form).map(({ label }) => label);
  return isTyped(form.login) ? [...labels, 'Staff login'] : labels;
}

export function changeLogin(part: Partial<TypedLogin>): void {
  const wasTyped = isTyped(state.login);
  updateForm({ login: { ...state.login, ...part }, loginOutcome: undefined, status: undefined });
  if (isTyped(state.login) !== wasTyped) void inTurn(async () => updateForm(await checkDraft()));
}

export function changeSetting(path: Path, part: Draft): void {
  const isElsewhere = ({ key }: FieldMessage): boolean => !isWithin(key, path.join('.'));
  const draft = withPart(state.draft, path, part);
  const [mistakes, warnings] = [
    state.mistakes.filter(isElsewhere),
    state.warnings.filter(isElsewhere),
  ];
  updateForm({ draft, mistakes, warnings, status: undefined });
  clearTimeout(messageTimer);
  void inTurn(async () => {
    if (draft !== state.draft) return;
    const findings = await checkDraft();
    updateForm({ fit: findings.fit });
    const show = (): void => (draft === state.draft ? updateForm(findings) : undefined);
    messageTimer = window.setTimeout(show, MESSAGE_DELAY_MS);
  });
}

export async function checkDraft(): Promise<DraftFindings> {
  const action = {
    type: 'check',
    draft: state.draft,
    hasTypedLogin: isTyped(state.login),
  } as const;
  const answer = await askMain({ type: 'settings', action });
  return answer.ok ? answer.value : NO_FINDINGS;
}

export async function followFile(): Promise<void> {
  const answer = await askMain({ type: 'settings', action: { type: 'open' } });
  if (!answer.ok) return;
  if (answer.value.version === state.file?.version) {
    // A login that is saved elsewhere changes only what Undo would do.
    if (String(answer.value.undoes) !== String(state.file?.undoes))
      updateForm({ file: answer.value });
    return;
  }
  const hadChanges = changesIn(state).length > 0;
  const dropped = await adoptFile(answer.value);
  if (!hadChanges) return updateForm({ status: undefined });
  const loss = dropped.length > 0 ? ` It replaced your change to: ${dropped.join(', ')}.` : '';
  const text = `tournament.yaml was changed elsewhere, and that is now shown too.${loss} Look it over, then save.`;
  updateForm({ status: { text, isGood: false } });
}

/** Takes the file as it is now, with the unsaved changes on top. Returns the labels that clashed. */
export async function adoptFile(file: OpenedSettings): Promise<string[]> {
  if (!file.draft) {
    updateForm({ file });
    return [];
  }
  const { draft, dropped } = rebased(allSettings, state.saved, state.draft, file.draft);
  updateForm({ file, saved: file.draft, draft });
  updateForm(await checkDraft());
  return dropped;
}
