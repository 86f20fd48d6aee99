import { useEffect, useState, type ReactNode } from 'react';
import { banWarnings } from '../../../../tournament/cancellation';
import { shownName } from '../../../../tournament/division';
import { offerIn } from '../../../../tournament/dropouts';
import { countOf, isolated } from '../../../../tournament/names';
import type { Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { whomToCall } from './whom-to-call';

/** More offers would leave no room for the list. */
const MOST_SHOWN = 2;
/** The next team's offer appears under the finger, so a slow second tap must not accept it too. */
const READING_MS = 1000;

/** A freed place, and whom to call about it. There is at most one for each division. */
export function Offers(): ReactNode {
  const { facts, staff } = useDesk();
  const { divisions, draw } = facts;
  const offers = divisions.flatMap(
    ({ id }) => offerIn({ teams: staff.teams, draw }, id, divisions) ?? [],
  );
  const teams = offers.map(({ team }) => team.id).join();
  const [readTeams, setReadTeams] = useState(teams);
  useEffect(() => {
    const timer = setTimeout(setReadTeams, READING_MS, teams);
    return () => clearTimeout(timer);
  }, [teams]);
  return (
    <>
      {offers.slice(0, MOST_SHOWN).map((offer) => (
        <Offer key={offer.team.id} {...offer} isNew={teams !== readTeams} />
      ))}
      {offers.length > MOST_SHOWN && (
        <p className="text-small text-caution">
          After these, a place is free in {countOf(offers.length - MOST_SHOWN, 'more division')}.
        </p>
      )}
    </>
  );
}

function Offer(props: { team: Team; needsNewDraw: boolean; isNew: boolean }): ReactNode {
  const { team, needsNewDraw, isNew } = props;
  const { facts, staff, run } = useDesk();
  const { date } = useRinkTime();
  const name = shownName(facts.divisions, team.division);
  const bans = banWarnings(team, staff, date);
  return (
    <Warning
      isGrave={bans.length > 0}
      actions={
        <>
          <Button disabled={isNew} onClick={() => run({ type: 'accept-team', team: team.id })}>
            They accept
          </Button>
          <Button disabled={isNew} onClick={() => run({ type: 'cancel-team', team: team.id })}>
            {bans.length > 0 ? 'Cancel its entry' : 'They decline'}
          </Button>
        </>
      }
    >
      A place is free{name && ` in ${name}`}
      {needsNewDraw && ', with no games until a new draw'}.{' '}
      {bans.length > 0
        ? `${isolated(team.name)} is next, but ${bans.join(' ')}`
        : `Offer it to ${isolated(team.name)}`}
      <span className="block font-medium">{whomToCall(team)}</span>
    </Warning>
  );
}
