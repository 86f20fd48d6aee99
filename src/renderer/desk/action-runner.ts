import { useState } from 'react';
import type { DeskOutcome, DeskValue } from '../../shared/desk';
import type { DeskAction } from '../../tournament/actions/schema';
import { messageOf, refuse } from '../../shared/outcome';
import type { Answers } from '../../tournament/questions';
import type { Question, Shown } from './dialog';

interface Steps<Type extends DeskAction['type']> {
  /** Nothing is sent unless staff agree to this. */
  ask?: Question;
  /** `answers` are those that staff gave on the way. */
  onDone?: (value: DeskValue<Type>, answers: Answers['answers']) => void;
}

export interface ActionRunner {
  /** Sends an action, puts main's own question to staff if it has one, and shows any refusal. */
  run: <Action extends DeskAction>(action: Action, steps?: Steps<Action['type']>) => void;
  tell: (heading: string, ...lines: string[]) => void;
}

const refusalHeadings: Partial<Record<DeskAction['type'], string>> = {
  'preview-draw': 'No draw yet',
  'preview-import': 'Cannot read that file',
};

// Outlives a logout: whoever tapped Save may have walked off before the refusal came.
let unread: Question | null = null;

export function useActionRunner(): ActionRunner & { shown: Shown | null; isBusy: boolean } {
  const [isBusy, setBusy] = useState(false);
  const [shown, setShown] = useState<Shown | null>(
    () => unread && { ...unread, onAnswer: dismiss },
  );

  function dismiss(): void {
    unread = null;
    setShown(null);
  }

  function show(question: Question): Promise<string | null> {
    return new Promise((resolve) => {
      const onAnswer = (choice: string | null): void => {
        dismiss();
        resolve(choice);
      };
      setShown({ ...question, onAnswer });
    });
  }

  async function attempt<Action extends DeskAction>(
    action: Action,
    { ask, onDone }: Steps<Action['type']> = {},
  ): Promise<void> {
    if (ask && !(await show(ask))) return;
    setBusy(true);
    const outcome = await send(action);
    setBusy(false);
    if (outcome.ok) return onDone?.(outcome.value, action.answers);

    const { message, question } = outcome;
    if (question) {
      const { key } = question;
      const choice = await show(question);
      if (choice === null) return;
      return attempt({ ...action, answers: { ...action.answers, [key]: choice } }, { onDone });
    }
    const heading = refusalHeadings[action.type] ?? 'Not saved';
    unread = { heading, lines: [message], isGrave: true };
    await show(unread);
  }

  return {
    shown,
    isBusy,
    run: (action, steps) => {
      if (!isBusy) void attempt(action, steps);
    },
    tell: (heading, ...lines) => void show({ heading, lines }),
  };
}

export function send<Action extends DeskAction>(
  action: Action,
): Promise<DeskOutcome<Action['type']>> {
  return window.kiosk
    .send({ type: 'desk', action })
    .catch((error: unknown) => refuse(messageOf(error))) as Promise<DeskOutcome<Action['type']>>;
}
