import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

interface Props {
  team: string;
  goals: number | null;
  onChange: (goals: number | null) => void;
}

export function GoalPad({ team, goals, onChange }: Props): ReactNode {
  // A saved score is typed over, not added to. So is one that already has two digits.
  const [tens, setTens] = useState(0);

  function press(digit: number): void {
    onChange(tens * 10 + digit);
    setTens(tens === 0 ? digit : 0);
  }

  function erase(): void {
    onChange(null);
    setTens(0);
  }

  return (
    <section aria-label={team} className="flex min-w-0 flex-col gap-5 rounded-4xl bg-dusk p-6">
      <div className="flex items-center gap-6">
        <h2 className="display flex-1 text-lead">{team}</h2>
        <output className="display w-44 shrink-0 rounded-3xl bg-night py-2 text-center text-poster text-accent">
          {goals ?? '–'}
        </output>
      </div>
      <div className="grid flex-1 grid-cols-3 gap-3 text-lead">
        {digits.map((digit) => (
          <Button
            key={digit}
            data-repeats
            className={digit === 0 ? 'col-span-2' : ''}
            onClick={() => press(digit)}
          >
            {digit}
          </Button>
        ))}
        <Button data-repeats className="text-body" onClick={erase}>
          Erase
        </Button>
      </div>
    </section>
  );
}
