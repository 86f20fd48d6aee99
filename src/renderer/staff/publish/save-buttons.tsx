import { FileText, Globe, Image, Users, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '../../../shared/outcome';
import type { SavedFile, PublishedItem } from '../../../shared/website';
import { Button } from '../../ui/button';
import { askMain } from '../../input/ask-main';

const items: { item: PublishedItem; icon: LucideIcon; name: string; help: string }[] = [
  { item: 'site', icon: Globe, name: 'Web site', help: 'A folder to put on any web host.' },
  { item: 'poster', icon: FileText, name: 'Poster', help: 'A Letter page with the QR codes.' },
  {
    item: 'picture',
    icon: Image,
    name: 'Picture',
    help: 'For social media. After the finals it shows the champions.',
  },
  {
    item: 'handouts',
    icon: Users,
    name: 'Handouts',
    help: 'A page for each captain. They need a published draw.',
  },
];

interface Props {
  place: string;
  hasDraw: boolean;
  /** Left out, there is a button for everything. */
  only?: PublishedItem[];
}

/** Saves the web site, the poster, the picture or the handouts to a drive or the data folder. */
export function SaveButtons({ place, hasDraw, only }: Props): ReactNode {
  const [last, setLast] = useState<{ name: string; outcome?: Outcome<SavedFile> }>();
  const isBusy = last !== undefined && !last.outcome;
  async function save(item: PublishedItem, name: string): Promise<void> {
    setLast({ name });
    const outcome = await askMain({ type: 'website', action: { type: 'save', item, place } });
    setLast({ name, outcome });
  }

  return (
    <>
      <ul className="grid grid-cols-2 gap-x-6 gap-y-4">
        {items
          .filter(({ item }) => only?.includes(item) ?? true)
          .map(({ item, icon: Icon, name, help }) => (
            <li key={item} className="flex flex-col gap-2">
              <Button
                disabled={isBusy || (item === 'handouts' && !hasDraw)}
                onClick={() => void save(item, name)}
              >
                <Icon /> Save {name.toLowerCase()}
              </Button>
              <p className="text-small text-ice">{help}</p>
            </li>
          ))}
      </ul>
      <output className="text-small whitespace-pre-line">{last && <Receipt {...last} />}</output>
    </>
  );
}

function Receipt({ name, outcome }: { name: string; outcome?: Outcome<SavedFile> }): ReactNode {
  if (!outcome) return 'Saving…';
  if (!outcome.ok) return <b className="block text-caution">Not saved. {outcome.message}</b>;
  return (
    <>
      <b className="text-go">{name} saved:</b> {outcome.value.path}
      <b className="block text-caution">{outcome.value.warnings.join('\n')}</b>
    </>
  );
}
