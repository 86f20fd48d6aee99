import { Check, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { unsavedIn, useForm } from './form-state';
import { discard, save, undo } from './saving';
import { placeOfSetting } from './setting-places';
import { ConfirmDialog } from './overlay';
import type { PageName } from './pages';
import { LOGIN_PAGE } from './typed-login';

const NAMED_CHANGES = 4;

function firstFew(labels: string[]): string {
  const more = labels.length - NAMED_CHANGES;
  return labels.slice(0, NAMED_CHANGES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** The result of the last save, or what is not saved yet. */
export function SaveStatus(): ReactNode {
  const form = useForm();
  const changed = unsavedIn(form);
  if (form.status)
    return (
      <output className={`text-small font-bold ${form.status.isGood ? 'text-go' : 'text-stop'}`}>
        {form.status.text}
      </output>
    );
  return (
    <output className="text-small text-caution">
      {changed.length > 0 && `Not saved yet: ${firstFew(changed)}`}
    </output>
  );
}

export function FormButtons({ goTo }: { goTo: (page: PageName) => void }): ReactNode {
  const form = useForm();
  const [isAsking, setAsking] = useState(false);
  const changed = unsavedIn(form);
  const back =
    changed.length > 0
      ? { name: 'Discard changes', labels: changed, run: discard }
      : form.file?.undoes && { name: 'Undo last save', labels: form.file.undoes, run: undo };

  async function saveOrShowMistake(): Promise<void> {
    const mistake = await save();
    if (!mistake) return;
    const [page, selector] =
      mistake === 'login'
        ? ([LOGIN_PAGE, '#new-login'] as const)
        : [placeOfSetting(mistake.key)[0], `[data-key="${mistake.key}"]`];
    if (page) goTo(page);
    requestAnimationFrame(() =>
      document.querySelector(selector)?.scrollIntoView({ block: 'center' }),
    );
  }

  if (!form.file?.draft) return null;
  return (
    <div className="flex shrink-0 gap-4">
      {back && (
        <Button onClick={() => setAsking(true)}>
          <Undo2 /> {back.name}
        </Button>
      )}
      <Button
        tone="primary"
        className="px-12"
        disabled={changed.length === 0}
        onClick={() => void saveOrShowMistake()}
      >
        <Check strokeWidth={3} /> Save
      </Button>
      {back && isAsking && (
        <ConfirmDialog
          heading={`${back.name}?`}
          yes={back.name}
          onYes={() => void back.run().then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        >
          These go back to what they were: {back.labels.join(', ')}.
        </ConfirmDialog>
      )}
    </div>
  );
}
