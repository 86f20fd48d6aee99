import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

export function Season(): ReactNode {
  const { staff, run, tell } = useDesk();
  const onDone = (): void =>
    tell(`Season ${staff.number + 1} has begun`, 'If tournament.yaml sets a date, change it now.');
  return (
    <div className="grid items-start gap-6 landscape:grid-cols-2">
      <Panel heading={`Season ${staff.number}`}>
        <p className="text-ice">
          When the tournament is over, start next year’s with an empty list. This one is kept.
        </p>
        <Button
          disabled={staff.teams.length === 0}
          onClick={() => run({ type: 'new-season' }, { onDone })}
        >
          Start a new season
        </Button>
      </Panel>
      <Panel heading="Bans">
        {staff.bans.length === 0 && <p className="text-ice">No team has canceled late.</p>}
        {staff.bans.map(({ team, captain, year, years }, index) => (
          <p key={index}>
            <b>{team}</b>
            {captain && `, captain ${captain}`}:{' '}
            <span className="text-caution">through {year + years}</span>
          </p>
        ))}
      </Panel>
    </div>
  );
}
