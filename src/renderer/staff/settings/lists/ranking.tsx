import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  draftAt,
  itemsOf,
  newItem,
  textOf,
  type DraftItem,
} from '../../../../shared/settings/draft';
import { criteria, rankingOf } from '../../../../tournament/ranking-rule';
import { Button } from '../../../ui/button';
import { changeSetting, useForm } from '../form-state';
import { MessagesAt } from '../value-view';

const RANKING = ['rules', 'ranking'];
const usualItems = rankingOf({ ranking: [] }).map(newItem);

/** The order in use, which starts as the usual one, and the comparisons that can be added. */
export function RankingView(): ReactNode {
  const own = itemsOf(draftAt(useForm().draft, RANKING));
  const items = own.length > 0 ? own : usualItems;
  const setItems = (next: DraftItem[]): void => changeSetting(RANKING, next);
  const unused = criteria.filter((criterion) => items.every(({ value }) => value !== criterion));

  return (
    <>
      <ol className="flex flex-col gap-3">
        {items.map((item, index) => (
          <li
            key={item.id}
            className="flex items-center gap-3 rounded-3xl border-[0.125rem] border-ridge p-2 pl-6"
          >
            <span className="w-10 font-bold text-accent">{index + 1}</span>
            <span className="flex-1 font-bold first-letter:uppercase">{textOf(item.value)}</span>
            <Button
              aria-label={`Move ${textOf(item.value)} up`}
              className="px-0!"
              disabled={index === 0}
              onClick={() => setItems(items.toSpliced(index, 1).toSpliced(index - 1, 0, item))}
            >
              <ArrowUp />
            </Button>
            <Button
              aria-label={`Remove ${textOf(item.value)}`}
              className="px-0!"
              disabled={items.length === 1}
              onClick={() => setItems(items.toSpliced(index, 1))}
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ol>
      <MessagesAt path={RANKING} withItems />
      <div className="flex flex-wrap gap-3">
        {unused.map((criterion) => (
          <Button key={criterion} onClick={() => setItems([...items, newItem(criterion)])}>
            <Plus /> Add {criterion}
          </Button>
        ))}
        {own.length > 0 && <Button onClick={() => setItems([])}>Use the usual order</Button>}
      </div>
    </>
  );
}
