import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { divisions } from '../../../../tournament/format';
import { countOf } from '../../../../tournament/names';
import { divisionNames } from '../../../../tournament/pairings';
import { registration } from '../../../../tournament/registration';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { freshShuffle, usePreviewDraw } from './draw-preview';

export function MakeDraw(): ReactNode {
  const { staff } = useDesk();
  const { divisions: sizes } = useContent();
  const preview = usePreviewDraw();
  return (
    <Panel heading="No draw is published yet" className="items-start">
      {divisions.map((division) => (
        <p key={division}>
          <b>{divisionNames[division]}</b> has{' '}
          {countOf(registration(staff.teams, division, sizes).registered.length, 'team')}.
        </p>
      ))}
      <p className="text-ice">
        You see the draw first. The lobby sees it only once you publish it.
      </p>
      <Button
        tone="primary"
        className="min-h-24!"
        onClick={() => preview({ shuffle: freshShuffle() })}
      >
        <Shuffle /> Make a draw
      </Button>
    </Panel>
  );
}
