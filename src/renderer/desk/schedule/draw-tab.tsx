import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { divisions } from '../../../tournament/format';
import { divisionNames, poolTitle } from '../../../tournament/pairings';
import { countOf } from '../../../tournament/names';
import { registration } from '../../../tournament/registration';
import type { Draw } from '../../../tournament/season';
import { useContent } from '../../kiosk/connection';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { hasWithdrawn } from '../../../tournament/dropouts';
import { usePreviewDraw } from './draw-preview';

export function DrawTab(): ReactNode {
  const { facts, staff } = useDesk();
  const { divisions: sizes } = useContent();
  const preview = usePreviewDraw();

  if (facts.draw) {
    return (
      <>
        <p className="text-ice">The draw is published. Tap a team to replace it or withdraw it.</p>
        <Pools draw={facts.draw} />
        <Button className="self-start" onClick={preview}>
          <Shuffle /> Preview a new draw
        </Button>
      </>
    );
  }
  return (
    <Panel heading="No draw is published yet" className="items-start">
      {divisions.map((division) => (
        <p key={division}>
          <b>{divisionNames[division]}</b> has{' '}
          {countOf(registration(staff.teams, division, sizes).registered.length, 'team')}. It needs
          at least {sizes[division].minTeams} to play.
        </p>
      ))}
      <p className="text-ice">
        You see the draw first. The lobby sees it only once you publish it.
      </p>
      <Button tone="primary" className="min-h-24!" onClick={preview}>
        <Shuffle /> Make a draw
      </Button>
    </Panel>
  );
}

function Pools({ draw }: { draw: Draw }): ReactNode {
  const { staff, openTask } = useDesk();
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(26rem,1fr))] items-start gap-4">
      {draw.pools.map((pool) => (
        <Panel key={poolTitle(pool)} division={pool.division} heading={poolTitle(pool)}>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(20rem,1fr))] gap-3">
            {staff.teams
              .filter(({ id }) => pool.teams.includes(id))
              .map((team) => (
                <Button
                  key={team.id}
                  className="py-1 text-small"
                  onClick={() => openTask({ kind: 'edit-team', team: team.id })}
                >
                  <span className="min-w-0">
                    {team.name}{' '}
                    {hasWithdrawn(draw, team) && <span className="text-caution">Withdrawn</span>}
                  </span>
                </Button>
              ))}
          </div>
        </Panel>
      ))}
    </div>
  );
}
