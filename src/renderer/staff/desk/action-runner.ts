import { useState } from 'react';
import type { ResultOf } from '../../../shared/commands';
import type { DeskAction } from '../../../tournament/actions/schema';
import { endsLater } from '../../../tournament/comparison';
import type { Answers } from '../../../tournament/questions';
import { askMain } from '../../input/ask-main';
import { EXTRA_CHOICE, type DialogContent, type OpenDialog } from './dialog';

interface Steps<Action extends DeskAction> {
  /** Nothing is sent unless staff agree to this. */
  confirmation?: DialogContent;
  /** `answers` are those that staff gave on the way. */
  onDone?: (value: ResultOf<{ type: 'desk'; action: Action }>, answers: Answers['answers']) => void;
}

export interface ActionRunner {
  /** Sends an action, puts main's own question to staff if it has one, and shows any refusal. */
  run: <Action extends DeskAction>(action: Action, steps?: Steps<Action>) => void;
  tell: (heading: string, ...lines: string[]) => void;
  /** Shows a dialog that main has no part in. Resolves to the choice, or null for Go back. */
  choose: (content: DialogContent) => Promise<string | null>;
}

const refusalHeadings: Partial<Record<DeskAction['type'], string>> = {
  'preview-draw': 'No draw yet',
  'move-division': 'No team was moved',
  'read-season': 'Cannot open that season',
  export: 'No spreadsheets were saved',
  'save-pdf': 'No PDF was saved',
  'preview-import': 'Cannot read that file',
};

// Outlives a logout: whoever tapped Save may have walked off before the refusal came.
let unread: DialogContent | null = null;

/** @param finishSooner Opens the plans for a shorter day. */
export function useActionRunner(
  finishSooner: () => void,
): ActionRunner & { shown: OpenDialog | null; isBusy: boolean } {
  const [isBusy, setBusy] = useState(false);
  const [shown, setShown] = useState<OpenDialog | null>(
    () => unread && { ...unread, onAnswer: dismiss },
  );

  function dismiss(): void {
    unread = null;
    setShown(null);
  }

  function show(question: Omit<OpenDialog, 'onAnswer'>): Promise<string | null> {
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
    { confirmation, onDone }: Steps<Action> = {},
  ): Promise<void> {
    if (confirmation && !(await show(confirmation))) return;
    setBusy(true);
    const outcome = await askMain({ type: 'desk', action });
    setBusy(false);
    if (outcome.ok) return onDone?.(outcome.value, action.answers);

    const { message, question } = outcome;
    if (question) {
      const extraChoice = finishSoonerChoice(question);
      const choice = await show({ ...question, extraChoice: extraChoice?.words });
      if (choice === null) return;
      const isExtraChoice = extraChoice && choice === EXTRA_CHOICE;
      const answers = {
        ...action.answers,
        [question.key]: isExtraChoice ? extraChoice.answer : choice,
      };
      const thenFinishSooner: typeof onDone = (...done) => {
        onDone?.(...done);
        finishSooner();
      };
      return attempt({ ...action, answers }, { onDone: isExtraChoice ? thenFinishSooner : onDone });
    }
    const heading = refusalHeadings[action.type] ?? 'Not saved';
    unread = { heading, lines: message.split('\n'), isGrave: true };
    await show(unread);
  }

  return {
    shown,
    isBusy,
    run: (action, steps) => {
      if (!isBusy) void attempt(action, steps);
    },
    tell: (heading, ...lines) => void show({ heading, lines }),
    choose: show,
  };
}

/** A change that makes the day end later can be agreed to and shortened in one go. */
function finishSoonerChoice({
  comparison,
  choices = {},
}: DialogContent): { answer: string; words: string } | null {
  const [only, ...others] = Object.entries(choices);
  if (!only || others.length > 0 || !comparison || !endsLater(comparison)) return null;
  return { answer: only[0], words: `${only[1]}, then finish sooner` };
}
