import { done, refuse, type Outcome } from '../../../shared/outcome';
import type { FieldMessage, SettingsAction } from '../../../shared/settings/actions';
import { askMain } from '../../input/ask-main';
import { adoptFile, checkDraft, followFile, formState, inTurn, updateForm } from './form-state';
import { isTyped, mistakeInLogin, NO_LOGIN } from './typed-login';

// What the form's buttons do: save, undo, put back and discard.

export function saveLogin(): Promise<void> {
  return inTurn(async () =>
    updateForm({ loginOutcome: await store({ hasDraft: false }), status: undefined }),
  );
}

/** Resolves to what prevented the save, if the form can show it: the first mistake, or the login. */
export function save(): Promise<FieldMessage | 'login' | undefined> {
  return inTurn(async () => {
    const findings = await checkDraft();
    const [mistake] = findings.mistakes;
    if (mistake) {
      const status = { text: 'Nothing was saved. Fix what is marked in red.', isGood: false };
      updateForm({ ...findings, hasTriedToSave: true, status });
      return mistake;
    }
    const hasLogin = isTyped(formState().login);
    const outcome = await store({ hasDraft: true });
    const success = hasLogin ? 'Saved. Use the new login from now on.' : 'Saved.';
    await report(outcome, success, 'Nothing was saved.');
    return hasLogin && !outcome.ok ? 'login' : undefined;
  });
}

export function undo(): Promise<void> {
  return inTurn(async () =>
    report(
      await write({ type: 'undo', version: version() }),
      'The last save is undone.',
      'Nothing was undone.',
    ),
  );
}

export function putBack(): Promise<void> {
  return inTurn(async () =>
    report(
      await write({ type: 'put-back', version: version() }),
      'The last good version is back.',
      'Nothing was changed.',
    ),
  );
}

export function discard(): Promise<void> {
  return inTurn(async () => {
    updateForm({
      draft: formState().saved,
      login: NO_LOGIN,
      loginOutcome: undefined,
      hasTriedToSave: false,
      status: undefined,
    });
    await askMain({ type: 'settings', action: { type: 'discard' } });
    updateForm(await checkDraft());
  });
}

function version(): string {
  return formState().file?.version ?? '';
}

async function store({ hasDraft }: { hasDraft: boolean }): Promise<Outcome> {
  const login = !hasDraft || isTyped(formState().login) ? formState().login : undefined;
  const mistake = login && mistakeInLogin(login);
  if (mistake) return refuse(mistake);
  return write({
    type: 'save',
    version: version(),
    draft: hasDraft ? formState().draft : undefined,
    login,
  });
}

async function write(
  action: SettingsAction & { type: 'save' | 'undo' | 'put-back' },
): Promise<Outcome> {
  const answer = await askMain({ type: 'settings', action });
  if (!answer.ok) return answer;
  if (action.type === 'save')
    updateForm({
      saved: action.draft ?? formState().saved,
      ...(action.login && { login: NO_LOGIN }),
    });
  await adoptFile(answer.value);
  return done;
}

async function report(outcome: Outcome, success: string, failure: string): Promise<void> {
  if (!outcome.ok) {
    updateForm({ status: { text: `${failure} ${outcome.message}`, isGood: false } });
    return followFile();
  }
  const keptAt = formState().file?.replacedEditPath;
  const text = keptAt
    ? `${success} An edit by hand in the same moment is not in it, and is kept as ${keptAt}.`
    : success;
  updateForm({ hasTriedToSave: false, status: { text, isGood: !keptAt } });
}
