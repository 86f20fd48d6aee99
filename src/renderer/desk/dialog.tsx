import { useId, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { focusOnce } from '../ui/field';

export interface Question {
  heading: string;
  lines: string[];
  /** The words on the button that agrees. Without them it is a notice, with only OK. */
  yes?: string;
  /** In place of `yes`: the words on each button, by the answer that it gives. */
  choices?: Partial<Record<string, string>>;
  /** Something is, or would be, lost. */
  isGrave?: boolean;
}

export function grave(heading: string, yes: string, lines: string[]): Question {
  return { heading, lines, yes, isGrave: true };
}

export interface Shown extends Question {
  onAnswer: (choice: string | null) => void;
}

/** Stays until it is answered. A native dialog would cover the toasts and disable the keyboard. */
export function Dialog({ heading, lines, yes, choices, isGrave, onAnswer }: Shown): ReactNode {
  const buttons = Object.entries(choices ?? (yes ? { yes } : {}));
  const id = useId();
  return (
    <div className="fixed inset-0 z-20 flex items-center justify-center bg-black/80 px-side py-head">
      <div
        role="alertdialog"
        aria-modal
        aria-labelledby={id}
        className={`flex max-h-full w-[72rem] flex-col gap-8 rounded-4xl border-[0.25rem] bg-dusk p-12 ${isGrave ? 'border-stop' : 'border-ice'}`}
      >
        <h2 id={id} className={`display text-lead ${isGrave ? 'text-stop' : ''}`}>
          {heading}
        </h2>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list scrolls by keys too. */}
        <ul tabIndex={0} className="flex flex-col gap-4 overflow-y-auto">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
        <div className="flex shrink-0 gap-8 *:min-h-24 *:flex-1">
          <Button ref={focusOnce} onClick={() => onAnswer(null)}>
            {buttons.length > 0 ? 'Go back' : 'OK'}
          </Button>
          {buttons.map(([choice, words]) => (
            <Button
              key={choice}
              tone={isGrave ? 'danger' : 'primary'}
              onClick={() => onAnswer(choice)}
            >
              {words}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
