import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownName, type Division } from '../../../../tournament/division';
import { overLimit, registration } from '../../../../tournament/registration';
import type { Team } from '../../../../tournament/season';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { useDivisionFilter } from '../division-filter';
import { Panel, Warning } from '../layout';
import { TeamRow } from './team-row';

export function TeamList(): ReactNode {
  const { divisions } = useDesk().facts;
  const { filter, isShown } = useDivisionFilter(divisions);
  return (
    <>
      {filter}
      <div className={`grid items-start gap-6 ${columnsFor(divisions)}`}>
        {divisions
          .filter(({ id }) => isShown(id))
          .map((division) => (
            <DivisionList key={division.id} division={division} />
          ))}
      </div>
    </>
  );
}

/** Two divisions stand side by side, with more room for a much larger first one. */
function columnsFor([first, second, third]: Division[]): string {
  if (!first || !second || third) return '';
  return first.maxTeams >= 2 * second.maxTeams
    ? 'landscape:grid-cols-[2fr_1.1fr]'
    : 'landscape:grid-cols-2';
}

function DivisionList({
  division: { id, maxTeams, isUnlisted },
}: {
  division: Division;
}): ReactNode {
  const { facts, staff, openTask } = useDesk();
  const { registered, waitlist, canceled } = registration(staff.teams, id, facts.divisions);
  const name = shownName(facts.divisions, id);
  const excess = overLimit(staff.teams, id, facts.divisions);
  return (
    <Panel
      division={id}
      heading={`${name || 'Teams'}: ${isUnlisted ? 'not in the settings' : `${registered.length} of ${maxTeams}`}`}
      className="@container"
      action={
        !isUnlisted && (
          <Button
            tone="primary"
            className="shrink-0"
            aria-label={name ? `Add team to ${name}` : undefined}
            onClick={() => openTask({ kind: 'add-team', division: id })}
          >
            <Plus /> Add team
          </Button>
        )
      }
    >
      {staff.teams.length === 0 && id === facts.divisions[0]?.id && (
        <p className="text-ice">
          No team is registered yet. A spreadsheet can be imported under Files, on the dashboard.
        </p>
      )}
      {excess && <Warning>{excess} Each keeps its place.</Warning>}
      <Rows teams={registered} />
      <Rows heading="Waitlist, first come first served" teams={waitlist} isNumbered />
      <Rows heading="Canceled" teams={canceled} />
    </Panel>
  );
}

function Rows(props: { heading?: string; teams: Team[]; isNumbered?: boolean }): ReactNode {
  if (props.teams.length === 0) return null;
  return (
    <>
      {props.heading && <h3 className="eyebrow text-ice">{props.heading}</h3>}
      <ul
        aria-label={props.heading}
        className="grid gap-x-6 gap-y-2 @[62rem]:grid-cols-2 @[96rem]:grid-cols-3"
      >
        {props.teams.map((team, index) => (
          <TeamRow key={team.id} team={team} turn={props.isNumbered ? index + 1 : undefined} />
        ))}
      </ul>
    </>
  );
}
