import { useState, type ReactNode } from 'react';
import type { Division, DivisionId } from '../../../tournament/division';
import { Button } from '../../ui/button';
import { DivisionMark } from '../../ui/division';

/** Buttons that narrow a long screen to one division. Two divisions fit without them. */
export function useDivisionFilter(divisions: Division[]): {
  filter: ReactNode;
  isShown: (division: DivisionId) => boolean;
} {
  const [tapped, setTapped] = useState<DivisionId>();
  const chosen = divisions.find(({ id }) => id === tapped)?.id;
  if (divisions.length <= 2) return { filter: null, isShown: () => true };
  const filter = (
    <fieldset
      aria-label="Show"
      className="grid min-w-0 grid-cols-[repeat(auto-fit,minmax(19rem,1fr))] gap-3 text-small leading-none *:px-3!"
    >
      <Button aria-pressed={chosen === undefined} onClick={() => setTapped(undefined)}>
        All divisions
      </Button>
      {divisions.map(({ id, name }) => (
        <Button key={id} aria-pressed={id === chosen} onClick={() => setTapped(id)}>
          <span className="shrink-0 rounded-xl bg-ridge p-1">
            <DivisionMark division={id} divisions={divisions} />
          </span>{' '}
          <span className="min-w-0">{name}</span>
        </Button>
      ))}
    </fieldset>
  );
  return { filter, isShown: (division) => chosen === undefined || division === chosen };
}
