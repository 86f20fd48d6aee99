import type { ReactNode } from 'react';
import { countOf } from '../../../tournament/names';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { grave } from '../dialog';
import { Panel } from '../layout';

export function Season(): ReactNode {
  const { staff, run, tell } = useDesk();
  const ask = grave('Start a new season?', 'Start it', [
    `${countOf(staff.teams.length, 'team')}, the draw and every score leave the screens.`,
    'This season is kept in the data folder, under seasons. Bans carry over.',
  ]);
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
          onClick={() => run({ type: 'new-season' }, { ask, onDone })}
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
