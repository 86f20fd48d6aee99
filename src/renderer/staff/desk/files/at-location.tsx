import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileLocation } from '../../../../shared/desk';
import { Button } from '../../../ui/button';
import { useOutcome } from '../../../input/ask-main';
import { Choice, Warning } from '../layout';

interface Props {
  label: string;
  children: (location: FileLocation) => ReactNode;
}

/** Lets staff choose a USB drive or the data folder, for the panels below it. */
export function AtLocation({ label, children }: Props): ReactNode {
  const [found, look] = useOutcome({ type: 'desk', action: { type: 'list-files' } });
  const [chosenPath, choosePath] = useState<string>();
  if (found?.ok === false) return <Warning isGrave>{found.message}</Warning>;
  const locations = found?.value ?? [];
  const location = locations.find(({ path }) => path === chosenPath) ?? locations[0];
  if (!location) return <p>Looking for drives…</p>;

  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-6">
        <Choice
          label={label}
          options={locations}
          chosen={location}
          nameOf={({ name }) => name}
          onChoose={({ path }) => choosePath(path)}
        />
        <Button onClick={() => void look()}>
          <RefreshCw /> Look for a USB drive
        </Button>
      </div>
      {location.problem && <Warning isGrave>{location.problem}</Warning>}
      <div className="grid items-start gap-6 landscape:grid-cols-2">{children(location)}</div>
    </>
  );
}
