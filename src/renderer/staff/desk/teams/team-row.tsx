import type { ReactNode } from 'react';
import { banWarnings } from '../../../../tournament/cancellation';
import { isDrawn, type Draw, type Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { hasWithdrawn } from '../../../../tournament/dropouts';
import { cancellationNote } from './cancellation';
import { PaidButton } from './paid-button';

export function TeamRow({ team, turn }: { team: Team; turn?: number }): ReactNode {
  const { facts, staff, run, openTask } = useDesk();
  const { date } = useRinkTime();
  const isBanned = banWarnings(team, staff, date).length > 0;
  const flag = isBanned ? 'Banned' : drawFlag(team, facts.draw);
  const cancellation = cancellationNote(team);
  return (
    <li className="flex gap-2 text-small">
      <Button
        className="flex-1 flex-col items-start! gap-0! px-4! py-1 text-left"
        onClick={() => openTask({ kind: 'edit-team', team: team.id })}
      >
        <span className="max-w-full">
          {turn && `${turn}. `}
          {team.name}
        </span>
        <span className="max-w-full font-medium text-ice">
          {flag && <b className="text-caution">{flag} </b>}
          {team.captain}
        </span>
        {cancellation && (
          <span className="max-w-full font-medium text-caution">{cancellation}</span>
        )}
        {team.note && (
          <span className="line-clamp-1 max-w-full font-medium text-caution">{team.note}</span>
        )}
      </Button>
      <PaidButton
        aria-label={`Paid: ${team.name}`}
        paid={team.paid}
        className="px-3!"
        onClick={() => run({ type: 'edit-team', team: team.id, paid: !team.paid })}
      />
    </li>
  );
}

function drawFlag(team: Team, draw: Draw | null): string | null {
  if (!draw || team.status !== 'registered') return null;
  if (!isDrawn(draw, team.id)) return 'Not in the draw';
  return hasWithdrawn(draw, team) ? 'Withdrawn' : null;
}
