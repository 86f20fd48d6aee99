import type { ReactNode } from 'react';
import type { ImportChoices, ImportQuestion } from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Task } from '../layout';

interface Props {
  heading: string;
  question: ImportQuestion;
  onAnswer: (choices: ImportChoices) => void;
  onBack: () => void;
  /** Goes on to the preview with the question unanswered. */
  onSkip?: () => void;
}

/** One question on the whole screen, with a large button for each answer. */
export function QuestionScreen({ heading, question, onAnswer, onBack, onSkip }: Props): ReactNode {
  const { text, rows = [], options, otherwise } = question;
  const width = options.length > 10 && !options.some(({ cells }) => cells) ? '19rem' : '30rem';
  return (
    <Task heading={heading} onBack={onBack}>
      <div>
        <h2 className="text-fact font-bold">{text}</h2>
        {rows.map((row) => (
          <p key={row} className="mt-1 truncate text-small text-ice">
            {row}
          </p>
        ))}
      </div>
      <fieldset
        aria-label={text}
        className="grid min-w-0 gap-4"
        style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(${width}, 100%), 1fr))` }}
      >
        {options.map(({ label, cells, choices, isChosen }, index) => (
          <Button
            key={index}
            className={`min-w-0 flex-col gap-0 py-3 ${width === '30rem' ? 'min-h-28' : ''}`}
            aria-pressed={isChosen}
            onClick={() => onAnswer(choices)}
          >
            <span className="line-clamp-2 max-w-full">{label}</span>{' '}
            {cells && <span className="max-w-full truncate text-small font-medium">{cells}</span>}
          </Button>
        ))}
      </fieldset>
      {onSkip && (
        <div className="mt-auto flex items-center justify-end gap-6 text-small">
          {otherwise && <p className="text-ice">With no answer, {otherwise}.</p>}
          <Button className="shrink-0" onClick={onSkip}>
            Skip to the preview
          </Button>
        </div>
      )}
    </Task>
  );
}
