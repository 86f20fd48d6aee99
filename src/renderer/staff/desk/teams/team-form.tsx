import { useState, type ComponentProps, type ReactNode } from 'react';
import { banWarnings } from '../../../../tournament/cancellation';
import { divisions, type Division } from '../../../../tournament/format';
import { divisionNames } from '../../../../tournament/pairings';
import { limits, type Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { Field, focusOnce } from '../../../ui/field';
import { useDesk } from '../context';
import { grave, type Question } from '../dialog';
import { Choice, keepKeyboard, Warning } from '../layout';
import { PaidButton } from './paid-button';

export type Entry = Omit<Team, 'id' | 'status'>;

export function blankEntry(division: Division): Entry {
  return { name: '', division, captain: '', email: '', phone: '', note: '', paid: false, pool: '' };
}

interface EntryForm {
  entry: Entry;
  setEntry: (entry: Entry) => void;
  isNew: boolean;
  isEdited: boolean;
  bans: string[];
  /** To be asked before saving, if the entry has run into a ban. */
  ask: Question | undefined;
}

export function useEntry(start: Entry): EntryForm {
  const { staff } = useDesk();
  const { date } = useRinkTime();
  const [entry, setEntry] = useState(start);
  const bans = banWarnings(entry, staff, date);
  const isNewlyBanned = bans.some((ban) => !banWarnings(start, staff, date).includes(ban));
  return {
    entry,
    setEntry,
    isNew: start.name === '',
    isEdited: (Object.keys(start) as (keyof Entry)[]).some((key) => entry[key] !== start[key]),
    bans,
    ask: isNewlyBanned ? grave('Enter a banned team?', 'Enter it anyway', bans) : undefined,
  };
}

interface Props {
  form: EntryForm;
  /** The words on the button. */
  save: string;
  onSave: () => void;
  /** A line beside the button. */
  children?: ReactNode;
}

export function TeamForm({ form, save, onSave, children }: Props): ReactNode {
  const { facts } = useDesk();
  const { entry, setEntry, isNew, bans } = form;
  const typed = (key: Exclude<keyof Entry, 'division' | 'paid'>): ComponentProps<'input'> => ({
    value: entry[key],
    maxLength: limits[key],
    onChange: ({ target }) => setEntry({ ...entry, [key]: target.value }),
  });

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onSave();
      }}
    >
      <div className="grid items-end gap-x-8 gap-y-3 landscape:grid-cols-3">
        <Field
          label="Team name"
          autoCapitalize="words"
          ref={isNew ? focusOnce : null}
          {...typed('name')}
        />
        <Field label="Captain" autoCapitalize="words" {...typed('captain')} />
        <div className="grid grid-cols-[2fr_1fr] items-end gap-6">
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
        <Field label="Email" inputMode="email" {...typed('email')} />
        <Field label="Phone" inputMode="tel" {...typed('phone')} />
        <div className="flex gap-6 *:first:flex-2 *:not-first:flex-1">
          <Field label="Note for staff" autoCapitalize="sentences" {...typed('note')} />
          {!isNew && !facts.draw && (
            <Field label="Pool (optional)" autoCapitalize="words" {...typed('pool')} />
          )}
        </div>
      </div>
      {bans.map((ban) => (
        <Warning key={ban}>{ban}</Warning>
      ))}
      <div className="grid items-center gap-x-8 gap-y-4 pt-2 landscape:grid-cols-[2fr_1fr]">
        <output className="text-ice">{children}</output>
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
