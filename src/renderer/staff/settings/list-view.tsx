import { ArrowDown, ArrowUp, ChevronDown, Plus, Trash2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import {
  draftAt,
  emptyDraft,
  itemsOf,
  newItem,
  textAt,
  type DraftItem,
} from '../../../shared/settings/draft';
import type { FieldMessage } from '../../../shared/settings/actions';
import {
  isWithin,
  type ListSetting,
  type Path,
  type SectionSetting,
} from '../../../shared/settings/setting';
import { Button } from '../../ui/button';
import { changeSetting, useForm } from './form-state';
import { SampleMark } from './marks';
import { MessagesAt, ValueView } from './value-view';

interface Props {
  setting: ListSetting;
  path: Path;
  ItemFields: ComponentType<{ setting: SectionSetting; path: Path }>;
}

export function ListView({
  setting: { item, least = 0, most },
  path,
  ItemFields,
}: Props): ReactNode {
  const { draft, mistakes, warnings, hasTriedToSave } = useForm();
  const items = itemsOf(draftAt(draft, path));
  const [openId, setOpenId] = useState<number>();
  const noun = item.label.toLowerCase();

  function add(): void {
    const added = newItem(emptyDraft(item));
    changeSetting(path, [...items, added]);
    setOpenId(added.id);
    const first = `[data-key^="${[...path, items.length].join('.')}"] input`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(first)?.focus());
  }

  function row(each: DraftItem, index: number): ReactNode {
    const itemPath = [...path, index];
    const [firstKey] = item.kind === 'section' ? Object.keys(item.settings) : [];
    const name = textAt(each.value, firstKey ? [firstKey] : []) || `New ${noun}`;
    const move = (to: number): void =>
      changeSetting(path, items.toSpliced(index, 1).toSpliced(to, 0, each));
    const remove = (
      <Button
        aria-label={`Remove ${name}`}
        className="px-0!"
        disabled={items.length <= least}
        onClick={() => changeSetting(path, items.toSpliced(index, 1))}
      >
        <Trash2 />
      </Button>
    );
    if (item.kind !== 'section') {
      const numbered = { ...item, label: `${item.label} ${index + 1}` };
      return <ValueView key={each.id} setting={numbered} path={itemPath} beside={remove} />;
    }
    const key = itemPath.join('.');
    const isInside = (message: FieldMessage): boolean => isWithin(message.key, key);
    const hasMistake = mistakes.some(isInside);
    const border = warnings.some(isInside) ? 'border-caution' : 'border-ridge';
    const isOpen = openId === each.id || (hasMistake && hasTriedToSave);
    return (
      <section
        key={each.id}
        aria-label={name}
        data-key={key}
        className={`col-span-2 rounded-3xl border-[0.125rem] ${hasMistake ? 'border-stop' : border}`}
      >
        <div className="flex items-center gap-3 p-3">
          <button
            type="button"
            aria-expanded={isOpen}
            className="flex min-h-target min-w-0 flex-1 items-center gap-3 rounded-2xl px-3 font-bold"
            onClick={() => setOpenId(isOpen ? undefined : each.id)}
          >
            <ChevronDown className={`size-8 shrink-0 text-ice ${isOpen ? '' : '-rotate-90'}`} />
            <span className="truncate">{name}</span>
          </button>
          {!isOpen && <SampleMark settingKey={key} isFolded />}
          <Button
            aria-label={`Move ${name} up`}
            className="px-0!"
            disabled={index === 0}
            onClick={() => move(index - 1)}
          >
            <ArrowUp />
          </Button>
          <Button
            aria-label={`Move ${name} down`}
            className="px-0!"
            disabled={index === items.length - 1}
            onClick={() => move(index + 1)}
          >
            <ArrowDown />
          </Button>
          {remove}
        </div>
        {isOpen && (
          <div className="px-6 pb-6">
            <ItemFields setting={item} path={itemPath} />
          </div>
        )}
      </section>
    );
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-x-8 gap-y-4 empty:hidden">{items.map(row)}</div>
      <MessagesAt path={path} />
      <div className="flex flex-wrap items-center gap-4">
        <Button disabled={items.length >= most} onClick={add}>
          <Plus /> Add a {noun}
        </Button>
        {items.length >= most && <p className="text-small text-frost">There is room for {most}.</p>}
        {items.length > 2 && least === 0 && path.length === 1 && (
          <Button className="ml-auto" onClick={() => changeSetting(path, [])}>
            <Trash2 /> Remove all
          </Button>
        )}
      </div>
    </>
  );
}
