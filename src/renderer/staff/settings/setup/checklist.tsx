import { Circle, CircleCheck, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { draftAt, isEmpty } from '../../../../shared/settings/draft';
import { Button } from '../../../ui/button';
import { askMain, useOutcome } from '../../../input/ask-main';
import { unsavedIn, useForm } from '../form-state';
import { stillInvented } from '../marks';
import type { PageName } from '../pages';

const SAVE_FIRST = 'Save first.';

/** The few steps from the sample to a rink's own screen. */
export function Checklist({ goTo }: { goTo: (page: PageName) => void }): ReactNode {
  const form = useForm();
  const [found] = useOutcome(
    { type: 'settings', action: { type: 'login-email' } },
    { isPolled: true },
  );
  const login = found?.ok ? found.value : undefined;
  const [note, setNote] = useState('');
  const isUnsaved = unsavedIn(form).length > 0;
  if (note === SAVE_FIRST && !isUnsaved) setNote('');
  const invented = stillInvented(form);
  const isOwn = (...starts: string[]): boolean =>
    !invented.some((key) => starts.some((start) => key.startsWith(start)));
  const isSet = (...path: string[]): boolean => !isEmpty(draftAt(form.draft, path));
  const steps: [name: string, page: PageName, isDone: boolean][] = [
    ['Title and date', 'Tournament', isOwn('title') && isSet('date')],
    ['Place and contacts', 'Tournament', isOwn('venue', 'contact')],
    ['Small print', 'Tournament', isOwn('footer')],
    ['Entry fee', 'Teams and fees', isSet('payment', 'fee')],
    ['Nearby towns', 'Towns', isOwn('towns')],
    ['Staff login', 'Desk and login', Boolean(login)],
  ];

  async function start(): Promise<void> {
    if (isUnsaved) return setNote(SAVE_FIRST);
    const answer = await askMain({ type: 'settings', action: { type: 'start-kiosk' } });
    setNote(answer.ok ? 'It opens in a moment, unless it is open already.' : answer.message);
  }

  if (!form.file?.draft) return null;
  return (
    <section aria-label="Make it yours" className="flex flex-col gap-4 rounded-4xl bg-dusk p-8">
      <h2 className="display text-fact">Make it yours</h2>
      <ul className="grid grid-flow-col grid-cols-2 grid-rows-3 gap-x-6">
        {steps.map(([name, page, isDone]) => (
          <li key={name}>
            <button
              type="button"
              className={`flex min-h-16 items-center gap-4 text-left hover:underline ${isDone ? 'text-frost' : ''}`}
              onClick={() => goTo(page)}
            >
              {isDone ? (
                <CircleCheck aria-label="Done:" className="size-9 shrink-0 text-go" />
              ) : (
                <Circle className="size-9 shrink-0 text-frost" />
              )}
              {name}
            </button>
          </li>
        ))}
      </ul>
      <div className="flex items-center gap-6">
        <Button className="shrink-0" onClick={() => void start()}>
          <Play /> Start the kiosk
        </Button>
        <output className="text-small text-frost">
          {note ||
            `It fills the screen. ${navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'}+Shift+Q closes it.`}
        </output>
      </div>
    </section>
  );
}
