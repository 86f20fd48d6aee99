import type { ReactNode } from 'react';
import { banWarnings } from '../../../../tournament/cancellation';
import { shownName } from '../../../../tournament/division';
import { offerIn } from '../../../../tournament/dropouts';
import { countOf } from '../../../../tournament/names';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { whomToCall } from './whom-to-call';

/** More would leave no room for the list. */
const MOST_SHOWN = 2;

/** A freed place, and whom to call about it. There is at most one for each division. */
export function Offers(): ReactNode {
  const { facts, staff, run } = useDesk();
  const { date } = useRinkTime();
  const { divisions, draw } = facts;
  const offers = divisions.flatMap(
    ({ id }) => offerIn({ teams: staff.teams, draw }, id, divisions) ?? [],
  );
  return (
    <>
      {offers.slice(0, MOST_SHOWN).map(({ team, needsNewDraw }) => {
        const name = shownName(divisions, team.division);
        const bans = banWarnings(team, staff, date);
        return (
          <Warning
            key={team.id}
            isGrave={bans.length > 0}
            actions={
              <>
                <Button onClick={() => run({ type: 'accept-team', team: team.id })}>
                  They accept
                </Button>
                <Button onClick={() => run({ type: 'cancel-team', team: team.id })}>
                  {bans.length > 0 ? 'Cancel its entry' : 'They decline'}
                </Button>
              </>
            }
          >
            A place is free{name && ` in ${name}`}
            {needsNewDraw && ', with no games until a new draw'}.{' '}
            {bans.length > 0
              ? `${team.name} is next, but ${bans.join(' ')}`
              : `Offer it to ${team.name}`}
            <span className="block font-medium">{whomToCall(team)}</span>
          </Warning>
        );
      })}
      {offers.length > MOST_SHOWN && (
        <p className="text-small text-caution">
          After these, a place is free in {countOf(offers.length - MOST_SHOWN, 'more division')}.
        </p>
      )}
    </>
  );
}
