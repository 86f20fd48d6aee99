import { Plus, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { subjectName } from '../../../../tournament/division';
import { countOf } from '../../../../tournament/names';
import { registration } from '../../../../tournament/registration';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { freshShuffle, usePreviewDraw } from './draw-preview';
import { ImportScheduleButton } from './new-schedule-buttons';

export function MakeDraw(): ReactNode {
  const {
    facts: { divisions },
    staff,
    openTask,
  } = useDesk();
  const preview = usePreviewDraw();
  return (
    <>
      <Panel heading="No draw is published yet" className="items-start">
        {divisions.map(({ id }) => (
          <p key={id}>
            <b>{subjectName(divisions, id)}</b> has{' '}
            {countOf(registration(staff.teams, id, divisions).registered.length, 'team')}.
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
      <Panel heading="Or use your own schedule">
        <p className="text-ice">
          A spreadsheet with the columns Start, Sheet, Home and Away becomes the schedule. You can
          also enter the games one by one.
        </p>
        <div className="flex flex-wrap gap-4">
          <ImportScheduleButton />
          <Button onClick={() => openTask({ kind: 'add-game', day: 0 })}>
            <Plus /> Add a game
          </Button>
        </div>
      </Panel>
    </>
  );
}
