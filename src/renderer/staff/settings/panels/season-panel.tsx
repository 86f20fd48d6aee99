import { useState, type ReactNode } from 'react';
import type { Outcome } from '../../../../shared/outcome';
import { textAt } from '../../../../shared/settings/draft';
import { askMain } from '../../../input/ask-main';
import { Button } from '../../../ui/button';
import { changesIn, checkDraft, updateForm, useForm } from '../form-state';
import { ConfirmDialog } from '../overlay';

const STARTED =
  'The new season has started. Check the date under Tournament, and every date under Sign-up and fees.';

export function SeasonPanel(): ReactNode {
  const form = useForm();
  const [outcome, setOutcome] = useState<Outcome>();
  const question = outcome?.ok === false ? outcome.question : undefined;
  const isUnsaved = changesIn(form).length > 0;

  async function start(answers?: Record<string, string>): Promise<void> {
    setOutcome(await askMain({ type: 'settings', action: { type: 'new-season', answers } }));
    // The warnings at the dates depend on the season.
    updateForm(await checkDraft());
  }

  if (textAt(form.saved, ['desk']) !== 'on') {
    return (
      <p className="text-small text-frost">
        With the desk off, next year needs only its new dates.
      </p>
    );
  }
  const [choice = '', yes = ''] = Object.entries(question?.choices ?? {})[0] ?? [];
  return (
    <>
      <p className="text-small text-frost">
        For next year’s tournament. This year’s teams and scores are kept at the desk, under Past
        seasons.
      </p>
      <div className="flex items-center gap-6">
        <Button className="shrink-0" disabled={isUnsaved} onClick={() => void start()}>
          New season
        </Button>
        <output className={`text-small font-bold ${outcome?.ok ? 'text-go' : 'text-caution'}`}>
          {isUnsaved && 'Save first.'}
          {!isUnsaved && outcome && !question && (outcome.ok ? STARTED : outcome.message)}
        </output>
      </div>
      {question && (
        <ConfirmDialog
          heading={question.heading}
          yes={yes}
          onYes={() => void start({ [question.key]: choice })}
          onClose={() => setOutcome(undefined)}
        >
          {question.lines.join(' ')}
        </ConfirmDialog>
      )}
    </>
  );
}
