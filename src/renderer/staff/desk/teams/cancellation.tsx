import type { ReactNode } from 'react';
import { formatDate } from '../../../../tournament/calendar';
import { refundOwed } from '../../../../tournament/cancellation';
import type { Team } from '../../../../tournament/season';
import { Choice } from '../layout';

const refundWords = {
  yes: 'Refund owed',
  no: 'No refund',
  undecided: 'Refund not decided',
  '': '',
};

/** "Dec 2, 2026 · Refund owed". Empty for a team that has not canceled. */
export function cancellationNote(team: Team): string {
  const day = team.canceledOn && formatDate(team.canceledOn, { dateStyle: 'medium' });
  return [day, refundWords[refundOwed(team)]].filter(Boolean).join(' · ');
}

/** Shown for a canceled team that is marked as paid. */
export function RefundChoice(props: {
  team: Team;
  onChoose: (isRefundable: boolean) => void;
}): ReactNode {
  const owed = refundOwed(props.team);
  if (!owed) return null;
  return (
    <Choice
      label="Is a refund owed? Once it is paid back, uncheck Paid."
      options={['yes', 'no'] as const}
      chosen={owed}
      nameOf={(option) => refundWords[option]}
      onChoose={(option) => props.onChoose(option === 'yes')}
    />
  );
}
