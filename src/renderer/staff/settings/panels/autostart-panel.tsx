import { useEffect, useState, type ReactNode } from 'react';
import type { Outcome } from '../../../../shared/outcome';
import { Button } from '../../../ui/button';
import { askMain } from '../../../input/ask-main';

export function AutostartPanel(): ReactNode {
  const [answer, setAnswer] = useState<Outcome<string>>();
  const wish = (word: 'on' | 'off'): void =>
    void askMain({ type: 'settings', action: { type: 'autostart', wish: word } }).then(setAnswer);
  useEffect(
    () =>
      void askMain({ type: 'settings', action: { type: 'autostart', wish: 'status' } }).then(
        setAnswer,
      ),
    [],
  );

  // The lines after the first name files, for a terminal.
  const [status] = answer?.ok ? answer.value.split('\n') : [];
  const isOn = status?.startsWith('Autostart is on');
  return (
    <>
      <p className="text-small text-frost">
        Opens the lobby screen whenever this user logs in to the PC. It takes effect at once.
      </p>
      <div className="flex items-center gap-3">
        <Button aria-pressed={isOn === false} className="min-w-40!" onClick={() => wish('off')}>
          Off
        </Button>
        <Button aria-pressed={isOn === true} className="min-w-40!" onClick={() => wish('on')}>
          On
        </Button>
        <output className={`pl-3 text-small ${answer?.ok ? 'text-ice' : 'font-bold text-stop'}`}>
          {answer?.ok ? status : answer?.message}
        </output>
      </div>
    </>
  );
}
