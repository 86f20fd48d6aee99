import type { ReactNode } from 'react';
import { ALL_CONFLICTS, type DecisionChoice, type RowQuestion } from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Panel } from '../layout';

interface Props {
  questions: RowQuestion[];
  onDecide: (about: string, choice: DecisionChoice) => void;
}

export function RowQuestions({ questions, onDecide }: Props): ReactNode {
  if (questions.length === 0) return null;
  const conflicts = questions.filter(({ options }) => options.desk).length;
  return (
    <Panel heading="Questions">
      {conflicts > 2 && (
        <div className="flex gap-3 text-small *:flex-1">
          <Button onClick={() => onDecide(ALL_CONFLICTS, 'desk')}>
            Keep the desk’s for all {conflicts}
          </Button>
          <Button onClick={() => onDecide(ALL_CONFLICTS, 'file')}>
            Take the file’s for all {conflicts}
          </Button>
        </div>
      )}
      {questions.map(({ id, text, options, chosen, otherwise }) => (
        <fieldset key={id} className="min-w-0 text-small">
          <legend className="mb-2">
            <span className="font-bold">{text}</span>{' '}
            {otherwise && <span className="text-ice">With no answer, {otherwise}.</span>}
          </legend>
          <div className="flex gap-3 *:flex-1 *:py-2">
            {(Object.keys(options) as DecisionChoice[]).map((choice) => (
              <Button
                key={choice}
                aria-pressed={choice === chosen}
                onClick={() => onDecide(id, choice)}
              >
                {options[choice]}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </Panel>
  );
}
