import type { ReactNode } from 'react';
import { divisionNames } from '../../../tournament/pairings';
import type { Team } from '../../../tournament/season';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { grave } from '../dialog';
import { Warning } from '../layout';
import { vacancyFor } from '../../../tournament/dropouts';

/** A freed place, and whom to call about it. */
export function Offer({ team }: { team: Team }): ReactNode {
  const { run } = useDesk();
  const givePlace = useGivePlace(team);
  const whomToCall = [team.captain, team.contact].filter(Boolean).join(', ');
  const ask = grave(`Take ${team.name} off the waitlist?`, 'Take it off', [
    'The place is offered to the next team that is waiting. There is no ban.',
  ]);
  return (
    <Warning
      actions={
        <>
          <Button onClick={givePlace}>They accept</Button>
          <Button onClick={() => run({ type: 'cancel-team', team: team.id }, { ask })}>
            They decline
          </Button>
        </>
      }
    >
      A {divisionNames[team.division]} place is free. Offer it to {team.name}
      <span className="block font-medium">{whomToCall}</span>
    </Warning>
  );
}

/** Once a draw is published, the place comes with the games of the team that gave it up. */
export function useGivePlace(team: Team, onDone?: () => void): () => void {
  const { facts, staff, run } = useDesk();
  const dropout = vacancyFor({ ...facts, ...staff }, team);
  return () =>
    dropout
      ? run({ type: 'replace-team', team: dropout.id, replacement: team.id }, { onDone })
      : run({ type: 'accept-team', team: team.id }, { onDone });
}
