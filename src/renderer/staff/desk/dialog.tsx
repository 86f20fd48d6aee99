import { useId, type ReactNode } from 'react';
import type { Comparison } from '../../../tournament/comparison';
import { Button } from '../../ui/button';
import { focusOnce } from '../../ui/field';
import { Consequences, EndOfDay, Losses } from './comparison';

export interface DialogContent {
  heading: string;
  lines: string[];
  /** The words on the button that agrees. Without them it is a notice, with only OK. */
  yes?: string;
  /** The words on the button that changes nothing, if not "Go back". */
  no?: string;
  /** In place of `yes`: the words on each button, by the answer that it gives. */
  choices?: Partial<Record<string, string>>;
  /** Something is lost, or would be by the first choice. */
  isGrave?: boolean;
  comparison?: Comparison;
}

export function grave(heading: string, yes: string, lines: string[]): DialogContent {
  return { heading, lines, yes, isGrave: true };
}

export const EXTRA_CHOICE = 'extraChoice';

export interface OpenDialog extends DialogContent {
  /** The words on one more button, which answers `EXTRA_CHOICE`. */
  extraChoice?: string;
  onAnswer: (choice: string | null) => void;
}

/** The dialog stays until it is answered. A native dialog would cover the toasts and disable the keyboard. */
export function Dialog(shown: OpenDialog): ReactNode {
  const {
    heading,
    lines,
    yes,
    no = 'Go back',
    choices,
    isGrave,
    comparison,
    extraChoice,
    onAnswer,
  } = shown;
  const buttons = Object.entries(choices ?? (yes ? { yes } : {}));
  const hasTable =
    comparison &&
    comparison.moves.length + comparison.outcomes.length + comparison.breaks.length > 0;
  const id = useId();
  return (
    <div className="fixed inset-0 z-20 flex items-center justify-center bg-black/80 px-side py-8">
      <div
        role="alertdialog"
        aria-modal
        aria-labelledby={id}
        className={`flex max-h-full min-w-0 flex-col gap-6 rounded-4xl border-[0.25rem] bg-dusk p-10 ${hasTable || buttons.length > 1 ? 'w-[96rem]' : 'w-[72rem]'} ${isGrave ? 'border-stop' : 'border-ice'}`}
      >
        <h2 id={id} className={`display text-lead ${isGrave ? 'text-stop' : ''}`}>
          {heading}
        </h2>
        {comparison && <EndOfDay comparison={comparison} />}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list scrolls by keys too. */}
        <div tabIndex={0} className="flex flex-col gap-4 overflow-y-auto empty:hidden">
          {comparison && <Losses comparison={comparison} />}
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
          {comparison && <Consequences comparison={comparison} />}
        </div>
        <div className="flex shrink-0 flex-wrap gap-6 pt-2 *:min-h-24 *:flex-[1_1_22rem] *:py-2">
          <Button ref={focusOnce} onClick={() => onAnswer(null)}>
            {buttons.length > 0 ? no : 'OK'}
          </Button>
          {buttons.map(([choice, words], index) => (
            <Button
              key={choice}
              tone={isGrave && index === 0 ? 'danger' : 'primary'}
              onClick={() => onAnswer(choice)}
            >
              <span className="min-w-0">{words}</span>
            </Button>
          ))}
          {extraChoice && (
            <Button tone="primary" className="grow-2!" onClick={() => onAnswer(EXTRA_CHOICE)}>
              {extraChoice}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
