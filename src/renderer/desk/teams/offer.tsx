import type { ReactNode } from 'react';
import { divisions } from '../../../tournament/format';
import { divisionNames } from '../../../tournament/pairings';
import { registration } from '../../../tournament/registration';
import { useContent } from '../../kiosk/connection';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { whomToCall } from './whom-to-call';

/** A freed place, and whom to call about it. One for each division leaves room for the list. */
export function Offers(): ReactNode {
  const { staff, run } = useDesk();
  const { divisions: sizes } = useContent();
  return divisions.map((division) => {
    const [team] = registration(staff.teams, division, sizes).offered;
    return (
      team && (
        <Warning
          key={team.id}
          actions={
            <>
              <Button onClick={() => run({ type: 'accept-team', team: team.id })}>
                They accept
              </Button>
              <Button onClick={() => run({ type: 'cancel-team', team: team.id })}>
                They decline
              </Button>
            </>
          }
        >
          A {divisionNames[division]} place is free. Offer it to {team.name}
          <span className="block font-medium">{whomToCall(team)}</span>
        </Warning>
      )
    );
  });
}
