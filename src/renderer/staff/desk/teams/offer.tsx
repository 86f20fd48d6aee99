import type { ReactNode } from 'react';
import { offerIn } from '../../../../tournament/dropouts';
import { divisions } from '../../../../tournament/format';
import { divisionNames } from '../../../../tournament/pairings';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { whomToCall } from './whom-to-call';

/** A freed place, and whom to call about it. One for each division leaves room for the list. */
export function Offers(): ReactNode {
  const { facts, staff, run } = useDesk();
  const { divisions: sizes } = useContent();
  return divisions.map((division) => {
    const offer = offerIn({ teams: staff.teams, draw: facts.draw }, division, sizes);
    if (!offer) return null;
    const { team, needsNewDraw } = offer;
    return (
      <Warning
        key={team.id}
        actions={
          <>
            <Button onClick={() => run({ type: 'accept-team', team: team.id })}>They accept</Button>
            <Button onClick={() => run({ type: 'cancel-team', team: team.id })}>
              They decline
            </Button>
          </>
        }
      >
        A {divisionNames[division]} place is free
        {needsNewDraw && ', with no games until a new draw'}. Offer it to {team.name}
        <span className="block font-medium">{whomToCall(team)}</span>
      </Warning>
    );
  });
}
