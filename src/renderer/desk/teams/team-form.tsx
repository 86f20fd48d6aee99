import { useState, type ComponentProps, type ReactNode } from 'react';
import { banWarnings } from '../../../tournament/cancellation';
import { divisions, type Division } from '../../../tournament/format';
import { divisionNames } from '../../../tournament/pairings';
import { limits, type Team } from '../../../tournament/season';
import { useRinkTime } from '../../kiosk/clock';
import { Button } from '../../ui/button';
import { Field, focusOnce } from '../../ui/field';
import { useDesk } from '../context';
import { grave, type Question } from '../dialog';
import { Choice, keepKeyboard, Warning } from '../layout';
import { PaidButton } from './paid-button';

export type Entry = Omit<Team, 'id' | 'status'>;

export function blankEntry(division: Division): Entry {
  return { name: '', division, captain: '', email: '', phone: '', note: '', paid: false, pool: '' };
}

interface Props {
  start: Entry;
  /** The words on the button. */
  save: string;
  /** With a question to ask first, if the entry runs into a ban. */
  onSave: (entry: Entry, ask: Question | undefined) => void;
  /** A line beside the button. */
  note?: (entry: Entry) => ReactNode;
}

export function TeamForm({ start, save, onSave, note }: Props): ReactNode {
  const { facts, staff } = useDesk();
  const { date } = useRinkTime();
  const [entry, setEntry] = useState(start);
  const bans = banWarnings(entry, staff, date);
  const isNewlyBanned = bans.some((ban) => !banWarnings(start, staff, date).includes(ban));
  const ask = grave('Enter a banned team?', 'Enter it anyway', bans);
  const typed = (
    key: 'name' | 'captain' | 'email' | 'phone' | 'pool',
  ): ComponentProps<'input'> => ({
    value: entry[key],
    maxLength: limits[key],
    onChange: ({ target }) => setEntry({ ...entry, [key]: target.value }),
  });

  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(entry, isNewlyBanned ? ask : undefined);
      }}
    >
      <div className="grid items-end gap-x-8 gap-y-4 landscape:grid-cols-2">
        <Field
          label="Team name"
          autoCapitalize="words"
          ref={start.name ? null : focusOnce}
          {...typed('name')}
        />
        <div className="grid grid-cols-[2fr_1fr] items-end gap-8">
          <Choice
            label="Division"
            options={divisions}
            chosen={entry.division}
            nameOf={(division) => divisionNames[division]}
            onChoose={(division) => setEntry({ ...entry, division })}
          />
          <PaidButton
            paid={entry.paid}
            onMouseDown={keepKeyboard}
            onClick={() => setEntry({ ...entry, paid: !entry.paid })}
          />
        </div>
        <Field label="Captain" autoCapitalize="words" {...typed('captain')} />
        <div className="flex gap-8 *:first:flex-2 *:not-first:flex-1">
          <Field label="Email" {...typed('email')} />
          <Field label="Phone" {...typed('phone')} />
          {start.name && !facts.draw && (
            <Field label="Pool (optional)" autoCapitalize="words" {...typed('pool')} />
          )}
        </div>
      </div>
      {bans.map((ban) => (
        <Warning key={ban}>{ban}</Warning>
      ))}
      <div className="grid items-center gap-x-8 gap-y-4 pt-2 landscape:grid-cols-2">
        <output className="text-ice">{note?.(entry)}</output>
        <Button
          type="submit"
          onMouseDown={keepKeyboard}
          tone="primary"
          disabled={entry.name.trim() === ''}
        >
          {save}
        </Button>
      </div>
    </form>
  );
}
