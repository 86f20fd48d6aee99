import { Circle, CircleCheck, CircleDashed, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { textAt, type Draft } from '../../../../shared/settings/draft';
import { sampleMarks } from '../../../../shared/settings/sample-marks';
import { isWithin, pathOf } from '../../../../shared/settings/setting';
import { Button } from '../../../ui/button';
import { askMain, useOutcome } from '../../../input/ask-main';
import { unsavedIn, useForm, type FormState } from '../form-state';
import { placeOfSetting } from '../setting-places';
import type { PageName } from '../pages';
import { LOGIN_PAGE } from '../typed-login';

const SAVE_FIRST = 'Save first.';

/** A step is done when its settings have no sample mark, and the required one is filled in. */
const settingSteps: [name: string, keys: string[], required?: string][] = [
  ['Title and date', ['title', 'subtitle'], 'date'],
  ['Time zone', ['timeZone']],
  ['Place and contacts', ['venue', 'contact']],
  ['Small print', ['footer']],
  ['Divisions', ['playersASide', 'divisions']],
  ['Fee and payment', ['payment'], 'payment.fee'],
  ['Cancellation', ['cancellation']],
  ['Timetable', ['schedule']],
  ['Points and ranking', ['rules']],
  ['Nearby towns', ['towns']],
];

const icons = {
  open: <Circle className="size-9 shrink-0 text-frost" />,
  unsaved: <CircleDashed aria-label="Not saved yet:" className="size-9 shrink-0 text-caution" />,
  done: <CircleCheck aria-label="Done:" className="size-9 shrink-0 text-go" />,
};

type StepState = keyof typeof icons;

/** Only what is saved is ticked, since the rest is not yet public. */
function stateOf(
  keys: string[],
  required: string | undefined,
  { draft, saved, file }: FormState,
): StepState {
  const isDoneIn = (settings: Draft): boolean =>
    (!required || textAt(settings, pathOf(required)) !== '') &&
    !sampleMarks(settings, file?.sample ?? {}).some(({ key }) =>
      keys.some((start) => isWithin(key, start)),
    );
  if (!isDoneIn(draft)) return 'open';
  return isDoneIn(saved) ? 'done' : 'unsaved';
}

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
  const steps = [
    ...settingSteps.map(([name, keys, required]) => ({
      name,
      page: placeOfSetting(keys[0] ?? '')[0],
      state: stateOf(keys, required, form),
    })),
    { name: 'Staff login', page: LOGIN_PAGE, state: login ? 'done' : 'open' } as const,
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
      <ul className="grid grid-flow-col grid-cols-2 grid-rows-6 gap-x-6">
        {steps.map(({ name, page, state }) => (
          <li key={name}>
            <button
              type="button"
              className={`flex min-h-14 items-center gap-4 text-left hover:underline ${state === 'done' ? 'text-frost' : ''}`}
              onClick={() => page && goTo(page)}
            >
              {icons[state]}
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
