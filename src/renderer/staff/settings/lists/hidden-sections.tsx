import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hideableSections, type HideableSection } from '../../../../shared/content';
import { draftAt, itemsOf, newItem } from '../../../../shared/settings/draft';
import { Button } from '../../../ui/button';
import { changeSetting, useForm } from '../form-state';
import { MessagesAt } from '../value-view';

const HIDE = ['hide'];
const names: Record<HideableSection, string> = {
  details: 'Details',
  schedule: 'Schedule',
  register: 'How to register',
  counters: 'Team counts',
  towns: 'Towns',
  policy: 'Payment policy',
};

export function HiddenSectionsView(): ReactNode {
  const items = itemsOf(draftAt(useForm().draft, HIDE));
  const hidden = hideableSections.flatMap(
    (section) => items.find(({ value }) => value === section) ?? [],
  );

  function toggle(section: HideableSection): void {
    // Whatever was mistyped in the file has no button, so any tap removes it.
    const others = items.filter((item) => hidden.includes(item) && item.value !== section);
    changeSetting(HIDE, others.length < hidden.length ? others : [...others, newItem(section)]);
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {hideableSections.map((section) => {
          const isHidden = hidden.some(({ value }) => value === section);
          return (
            <Button
              key={section}
              className={`justify-start! text-left ${isHidden ? 'bg-night! text-frost!' : ''}`}
              onClick={() => toggle(section)}
            >
              {isHidden ? <EyeOff /> : <Eye className="text-go" />}
              {names[section]}: {isHidden ? 'hidden' : 'shown'}
            </Button>
          );
        })}
      </div>
      <MessagesAt path={HIDE} withItems />
    </>
  );
}
