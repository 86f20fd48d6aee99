import { Play, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '../../../../tournament/calendar';
import { sheetName } from '../../../../tournament/format';
import type { GameDay } from '../../../../tournament/game-day';
import { isOver } from '../../../../tournament/game-state';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { Delay } from './delay';

export function Ice({ day }: { day: GameDay }): ReactNode {
  const { facts, run, openTask } = useDesk();
  const { time } = useRinkTime();
  const endedAt = facts.draw?.endedAt;
  if (endedAt !== undefined) {
    return (
      <Panel heading={`The day was ended at ${formatTime(endedAt)}`} className="items-start">
        <p className="text-ice">The games that were not over are called off.</p>
        <Button tone="primary" className="min-h-24!" onClick={() => run({ type: 'resume-day' })}>
          <Play /> Play on
        </Button>
      </Panel>
    );
  }
  if (day.finished || isOver(day, time))
    return <p className="text-ice">Play is over, so there is nothing to move.</p>;
  return (
    <div className="grid items-start gap-6 landscape:grid-cols-[4fr_3fr]">
      <Delay day={day} />
      <div className="flex min-w-0 flex-col gap-6">
        <Panel heading={`The day ends at ${formatTime(day.end)}`}>
          <Button onClick={() => openTask({ kind: 'finish-by' })}>
            <Sunset /> Finish sooner
          </Button>
        </Panel>
        <Panel heading="Sheets">
          {day.sheets.map((sheet) => (
            <Sheet key={sheet.sheet} {...sheet} />
          ))}
        </Panel>
      </div>
    </div>
  );
}

function Sheet({ sheet, closed }: GameDay['sheets'][number]): ReactNode {
  const { run } = useDesk();
  const content = useContent();
  return (
    <div className="grid grid-cols-2 items-center gap-6">
      <p>
        {sheetName(content, sheet)} is{' '}
        <b className={closed ? 'text-stop' : 'text-go'}>{closed ? 'closed' : 'open'}</b>
      </p>
      <Button onClick={() => run({ type: closed ? 'reopen-sheet' : 'close-sheet', sheet })}>
        {closed ? 'Reopen' : 'Close'} sheet {sheet}
      </Button>
    </div>
  );
}
