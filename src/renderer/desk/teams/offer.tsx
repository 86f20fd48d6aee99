import type { ReactNode } from 'react';
import { divisionNames } from '../../../tournament/pairings';
import { contactOf, type Team } from '../../../tournament/season';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';

/** A freed place, and whom to call about it. */
export function Offer({ team }: { team: Team }): ReactNode {
  const { run } = useDesk();
  const givePlace = useGivePlace(team);
  const whomToCall = [team.captain, contactOf(team)].filter(Boolean).join(', ');
  return (
    <Warning
      actions={
        <>
          <Button onClick={givePlace}>They accept</Button>
          <Button onClick={() => run({ type: 'cancel-team', team: team.id })}>They decline</Button>
        </>
      }
    >
      A {divisionNames[team.division]} place is free. Offer it to {team.name}
      <span className="block font-medium">{whomToCall}</span>
    </Warning>
  );
}

export function useGivePlace(team: Team, onDone?: () => void): () => void {
  const { run } = useDesk();
  return () => run({ type: 'accept-team', team: team.id }, { onDone });
}
