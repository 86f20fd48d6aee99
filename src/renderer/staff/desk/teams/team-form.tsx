import { useState, type ComponentProps, type ReactNode } from 'react';
import { banWarnings } from '../../../../tournament/cancellation';
import type { DivisionId } from '../../../../tournament/division';
import { limits, type Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { Field, focusOnce } from '../../../ui/field';
import { useDesk } from '../context';
import { grave, type DialogContent } from '../dialog';
import { keepKeyboard, Warning } from '../layout';
import { DivisionButton } from './division-button';
import { PaidButton } from './paid-button';

type TeamDetails = Omit<Team, 'id' | 'status' | 'canceledOn' | 'isRefundable'>;

export function blankDetails(division: DivisionId): TeamDetails {
  return { name: '', division, captain: '', email: '', phone: '', note: '', paid: false, pool: '' };
}

interface TeamFormState {
  details: TeamDetails;
  setDetails: (details: TeamDetails) => void;
  isNew: boolean;
  isEdited: boolean;
  bans: string[];
  /** To be asked before saving, if the name or captain now matches a ban. */
  confirmation: DialogContent | undefined;
  /** Goes back, after asking if that would drop what was typed. */
  leave: (back: () => void) => void;
}

export function useTeamForm(start: TeamDetails): TeamFormState {
  const { staff, choose } = useDesk();
  const { date } = useRinkTime();
  const [details, setDetails] = useState(start);
  const bans = banWarnings(details, staff, date);
  const isNewlyBanned = bans.some((ban) => !banWarnings(start, staff, date).includes(ban));
  const isNew = start.name === '';
  // Choosing only a division for a new team is nothing worth asking about.
  const isEdited =
    JSON.stringify(details) !== JSON.stringify(isNew ? blankDetails(details.division) : start);
  async function leave(back: () => void): Promise<void> {
    const lines = [
      isNew ? 'This team has not been added.' : `Your changes to ${start.name} are not saved.`,
    ];
    if (
      !isEdited ||
      (await choose({ ...grave('Leave without saving?', 'Leave', lines), no: 'Keep editing' }))
    )
      back();
  }
  return {
    details,
    setDetails,
    isNew,
    isEdited,
    leave: (back) => void leave(back),
    bans,
    confirmation: isNewlyBanned
      ? grave('Enter a banned team?', 'Enter it anyway', bans)
      : undefined,
  };
}

interface Props {
  form: TeamFormState;
  /** The words on the button. */
  save: string;
  onSave: () => void;
  /** A team with games in the draw stays in its division. */
  isDivisionFixed?: boolean;
  /** A line beside the button. */
  children?: ReactNode;
}

export function TeamForm({ form, save, onSave, isDivisionFixed, children }: Props): ReactNode {
  const { facts } = useDesk();
  const { details, setDetails, isNew, bans } = form;
  const typed = (
    key: Exclude<keyof TeamDetails, 'division' | 'paid'>,
  ): ComponentProps<'input'> => ({
    value: details[key],
    maxLength: limits[key],
    onChange: ({ target }) => setDetails({ ...details, [key]: target.value }),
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
        <div className="flex items-end gap-6 *:last:grow">
          {facts.divisions.length > 1 && (
            <DivisionButton
              division={details.division}
              isFixed={isDivisionFixed}
              onChoose={(division) => setDetails({ ...details, division })}
            />
          )}
          <PaidButton
            paid={details.paid}
            onMouseDown={keepKeyboard}
            onClick={() => setDetails({ ...details, paid: !details.paid })}
          />
        </div>
        <Field label="Email" inputMode="email" {...typed('email')} />
        <Field label="Phone" inputMode="tel" {...typed('phone')} />
        <div className="flex gap-6 *:first:flex-2 *:not-first:flex-1">
          <Field label="Note for staff" autoCapitalize="sentences" {...typed('note')} />
          {!isNew && <Field label="Pool (optional)" autoCapitalize="words" {...typed('pool')} />}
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
          disabled={details.name.trim() === ''}
        >
          {save}
        </Button>
      </div>
    </form>
  );
}
