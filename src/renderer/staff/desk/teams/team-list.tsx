import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type DivisionId, findDivision } from '../../../../tournament/division';
import { divisions } from '../../../../tournament/format';
import { divisionNames } from '../../../../tournament/pairings';
import { overLimit, registration } from '../../../../tournament/registration';
import type { Team } from '../../../../tournament/season';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel, Warning } from '../layout';
import { TeamRow } from './team-row';

export function TeamList(): ReactNode {
  return (
    <div className="grid items-start gap-6 landscape:grid-cols-[2fr_1.1fr]">
      {divisions.map((division) => (
        <DivisionList key={division} division={division} />
      ))}
    </div>
  );
}

function DivisionList({ division }: { division: DivisionId }): ReactNode {
  const { staff, openTask } = useDesk();
  const { divisions: sizes } = useContent();
  const { registered, waitlist, cancelled } = registration(staff.teams, division, sizes);
  const name = divisionNames[division];
  const excess = overLimit(staff.teams, division, sizes);
  return (
    <Panel
      division={division}
      heading={`${name}: ${registered.length} of ${findDivision(sizes, division).maxTeams}`}
      className="@container"
      action={
        <Button tone="primary" onClick={() => openTask({ kind: 'add-team', division })}>
          <Plus /> Add <span className="sr-only">a {name}</span> team
        </Button>
      }
    >
      {registered.length === 0 && (
        <p className="text-ice">
          No team is registered yet. A spreadsheet can be imported under Files, on the dashboard.
        </p>
      )}
      {excess && <Warning>{excess} Each keeps its place.</Warning>}
      <Rows teams={registered} />
      <Rows heading="Waitlist, first come first served" teams={waitlist} isNumbered />
      <Rows heading="Canceled" teams={cancelled} />
    </Panel>
  );
}

function Rows(props: { heading?: string; teams: Team[]; isNumbered?: boolean }): ReactNode {
  if (props.teams.length === 0) return null;
  return (
    <>
      {props.heading && <h3 className="eyebrow text-ice">{props.heading}</h3>}
      <ul aria-label={props.heading} className="grid gap-x-6 gap-y-2 @[62rem]:grid-cols-2">
        {props.teams.map((team, index) => (
          <TeamRow key={team.id} team={team} turn={props.isNumbered ? index + 1 : undefined} />
        ))}
      </ul>
    </>
  );
}
