import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useOutcome } from '../../input/ask-main';
import { Button } from '../../ui/button';
import { SaveButtons } from './save-buttons';

/** For the settings, where no screen around it has chosen a place to save to. */
export function WebsitePanel(): ReactNode {
  const [found, look] = useOutcome({ type: 'website', action: { type: 'list-choices' } });
  const [chosenPath, choosePath] = useState<string>();
  if (found?.ok === false) {
    return <p className="font-bold whitespace-pre-line text-caution">{found.message}</p>;
  }
  const { places = [], hasDraw = false } = found?.value ?? {};
  const place = places.find(({ path }) => path === chosenPath) ?? places[0];

  return (
    <div className="flex flex-col gap-6">
      <fieldset className="flex min-w-0 flex-wrap gap-3">
        <legend className="mb-2 text-small font-bold text-ice">Save to</legend>
        {places.map(({ path, name }) => (
          <Button key={path} aria-pressed={path === place?.path} onClick={() => choosePath(path)}>
            {name}
          </Button>
        ))}
        <Button className="ml-auto" onClick={() => void look()}>
          <RefreshCw /> Look for a USB drive
        </Button>
      </fieldset>
      {place && <SaveButtons place={place.path} hasDraw={hasDraw} />}
    </div>
  );
}
