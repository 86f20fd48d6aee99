import { FileText, Globe, Image, RefreshCw, Users, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Outcome } from '../../shared/outcome';
import type { Saved, Shareable, WebsiteAction, WebsiteChoices } from '../../shared/website';
import { Button } from '../ui/button';

const items: { item: Shareable; icon: LucideIcon; name: string; help: string }[] = [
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

function send<Value>(action: WebsiteAction): Promise<Outcome<Value>> {
  return window.kiosk.send({ type: 'website', action }) as Promise<Outcome<Value>>;
}

/** Saves the web site, the poster, the picture and the handouts. At the desk and in Setup. */
export function WebsitePanel(): ReactNode {
  const [found, setFound] = useState<Outcome<WebsiteChoices>>();
  const [chosenPath, choosePath] = useState<string>();
  const [last, setLast] = useState<{ name: string; outcome?: Outcome<Saved> }>();
  const look = (): void => void send<WebsiteChoices>({ type: 'list-choices' }).then(setFound);
  useEffect(look, []);

  const { places = [], hasDraw = false } = (found?.ok && found.value) || {};
  const place = places.find(({ path }) => path === chosenPath) ?? places[0];
  const isBusy = last !== undefined && !last.outcome;
  async function save(item: Shareable, name: string, path: string): Promise<void> {
    setLast({ name });
    setLast({ name, outcome: await send<Saved>({ type: 'save', item, place: path }) });
  }

  return (
    <div className="flex flex-col gap-6">
      <fieldset className="flex min-w-0 flex-wrap gap-3">
        <legend className="mb-2 text-small font-bold text-ice">Save to</legend>
        {places.map(({ path, name }) => (
          <Button key={path} aria-pressed={path === place?.path} onClick={() => choosePath(path)}>
            {name}
          </Button>
        ))}
        <Button className="ml-auto" onClick={look}>
          <RefreshCw /> Look for a USB drive
        </Button>
      </fieldset>
      <ul className="grid grid-cols-2 gap-6">
        {items.map(({ item, icon: Icon, name, help }) => (
          <li key={item} className="flex flex-col gap-2">
            <Button
              disabled={!place || isBusy || (item === 'handouts' && !hasDraw)}
              onClick={() => place && void save(item, name, place.path)}
            >
              <Icon /> Save {name.toLowerCase()}
            </Button>
            <p className="text-small text-ice">{help}</p>
          </li>
        ))}
      </ul>
      <output className="min-h-24 whitespace-pre-line">
        {found?.ok === false ? <Trouble>{found.message}</Trouble> : last && <Receipt {...last} />}
      </output>
    </div>
  );
}

function Receipt({ name, outcome }: { name: string; outcome?: Outcome<Saved> }): ReactNode {
  if (!outcome) return 'Saving…';
  if (!outcome.ok) return <Trouble>Not saved. {outcome.message}</Trouble>;
  return (
    <>
      <b className="text-go">{name} saved:</b> {outcome.value?.path}
      <Trouble>{outcome.value?.warnings.join('\n')}</Trouble>
    </>
  );
}

function Trouble({ children }: { children: ReactNode }): ReactNode {
  return <b className="block text-caution">{children}</b>;
}
