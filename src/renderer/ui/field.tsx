import { useId, useState, type ComponentProps, type FormEvent, type ReactNode } from 'react';

export function Field({ label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  const id = useId();
  const [mistake, setMistake] = useState<string>();

  // In place of Chromium's own bubble, whose text is too small to read on this screen.
  function showMistake(event: FormEvent<HTMLInputElement>): void {
    event.preventDefault();
    setMistake(mistakeIn(event.currentTarget));
    event.currentTarget.form?.querySelector<HTMLElement>('input:invalid')?.focus();
  }

  return (
    <div className="flex min-w-0 flex-col gap-2" onInput={() => setMistake(undefined)}>
      <div className="flex flex-wrap justify-between gap-x-4 text-small font-bold">
        <label htmlFor={id} className="grow text-ice">
          {label}
        </label>
        {mistake && (
          <span role="alert" className="text-stop">
            {mistake}
          </span>
        )}
      </div>
      <input
        id={id}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={mistake !== undefined}
        className="h-target w-full rounded-2xl border-[0.125rem] border-frost bg-night px-5 select-text aria-invalid:border-stop"
        onInvalid={showMistake}
        {...input}
      />
    </div>
  );
}

function mistakeIn({ type, validity, validationMessage }: HTMLInputElement): string {
  if (validity.valueMissing) return 'Fill this in';
  if (validity.typeMismatch && type === 'email') return 'Write it like name@example.com';
  return validationMessage;
}

/** As a `ref`, it gives the focus to a field or a button when that appears. */
export function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
