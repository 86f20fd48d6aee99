import { useEffect, useState } from 'react';
import type { Refusal } from '../../../shared/outcome';
import type { SettingsAction, SettingsValues } from '../../../shared/settings/actions';

export type Answer<Type extends SettingsAction['type']> =
  { ok: true; value: SettingsValues[Type] } | Refusal;

export function ask<const Action extends SettingsAction>(
  action: Action,
): Promise<Answer<Action['type']>> {
  return window.kiosk.send({ type: 'settings', action }) as Promise<Answer<Action['type']>>;
}

const LOOK_EVERY_MS = 2000;

/** Keeps asking, since drives and displays are plugged in while someone looks. */
export function useWatched<Type extends 'list-images' | 'list-displays' | 'login-email'>(
  type: Type,
): SettingsValues[Type] | undefined {
  const [value, setValue] = useState<SettingsValues[Type]>();
  useEffect(
    () =>
      repeatedly(async () => {
        const answer = (await ask({ type })) as Answer<Type>;
        if (answer.ok) setValue(answer.value);
      }),
    [type],
  );
  return value;
}

/** Runs now, and again a while after each run. Returns a function that stops it. */
export function repeatedly(task: () => Promise<void>): () => void {
  let timer: number | undefined;
  let isStopped = false;
  const run = (): void =>
    void task().then(() => {
      if (!isStopped) timer = window.setTimeout(run, LOOK_EVERY_MS);
    });
  run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
