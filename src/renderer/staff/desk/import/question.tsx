import type { ReactNode } from 'react';
import type { ImportChoices, ImportOption, ImportQuestion } from '../../../../shared/imports';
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
  return (
    <Task heading={heading} onBack={onBack}>
      <div>
        <h2 className="text-name font-bold">{text}</h2>
        {rows.map((row) => (
          <p key={row} className="mt-1 truncate text-ice">
            {row}
          </p>
        ))}
      </div>
      <fieldset aria-label={text} className={`grid min-w-0 gap-4 ${gridFor(options)}`}>
        {options.map(({ label, cells, choices, isChosen }, index) => (
          <Button
            key={index}
            className="flex-col gap-0! py-3"
            aria-pressed={isChosen}
            onClick={() => onAnswer(choices)}
          >
            <span className="line-clamp-2 max-w-full">{label}</span>{' '}
            {cells && (
              <span className="max-w-full truncate text-[0.85em] font-medium">{cells}</span>
            )}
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

/** The fewer the answers, the larger their buttons. */
function gridFor(options: ImportOption[]): string {
  if (options.length <= 6) return 'auto-rows-[minmax(11rem,auto)] text-fact landscape:grid-cols-2';
  return options.some(({ cells, label }) => cells || label.length > 20)
    ? 'auto-rows-[minmax(8rem,auto)] grid-cols-2 landscape:grid-cols-3'
    : 'auto-rows-[minmax(7rem,auto)] grid-cols-2 landscape:grid-cols-4';
}
