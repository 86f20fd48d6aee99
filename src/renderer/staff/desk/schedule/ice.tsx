import { Play, Sunset, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { hasPlayLeft } from '../../../../tournament/actions/ice';
import { sheetName } from '../../../../tournament/format';
import type { GameDay } from '../../../../tournament/game-day';
import { isOver } from '../../../../tournament/game-state';
import { dayName, endOfPlay, iceDayAt } from '../../../../tournament/ice-days';
import { timeName, timeWithin, type IceDay } from '../../../../tournament/ice-days';
import { withFullPlan } from '../../../../tournament/planning/finish-plans';
import { hasEnded, type Draw } from '../../../../tournament/season';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Panel } from '../layout';
import { DelayLaterGames } from './delay';
import { ResumePlay } from './resume-play';

export function Ice({ day }: { day: GameDay }): ReactNode {
  const { facts } = useDesk();
  const { time } = useViewpoint();
  const { draw } = facts;
  const [isForLaterGames, showLaterGames] = useState(false);
  if (!draw) return null;
  const isInPlay = hasPlayLeft(day, time) && !isOver(day, time) && draw.endedAt === undefined;
  return (
    <>
      <Ending day={day} draw={draw} isInPlay={isInPlay} />
      {isInPlay && (
        <div className="grid items-start gap-6 landscape:grid-cols-[4fr_3fr]">
          {isForLaterGames ? (
            <DelayLaterGames day={day} onBack={() => showLaterGames(false)} />
          ) : (
            <ResumePlay day={day} onLaterRound={() => showLaterGames(true)} />
          )}
          <div className="flex min-w-0 flex-col gap-6">
            <Days day={day} draw={draw} />
            <Sheets day={day} />
          </div>
        </div>
      )}
    </>
  );
}

/** What can still be done once play has been ended, or its time has run out. */
function Ending(props: { day: GameDay; draw: Draw; isInPlay: boolean }): ReactNode {
  const { day, draw, isInPlay } = props;
  const { run } = useDesk();
  const viewpoint = useViewpoint();
  const ended = day.divisions.filter(({ division }) => hasEnded(draw, division));
  if (isInPlay && ended.length === 0) return null;
  const heading =
    draw.endedAt !== undefined
      ? `Play was ended at ${timeName(viewpoint, day.ice, draw.endedAt)}`
      : isInPlay
        ? `Play was ended in ${ended.map(({ name }) => name).join(', ')}`
        : 'Play is over, so there is nothing to move';
  return (
    <Panel heading={heading}>
      {ended.length > 0 && <p className="text-ice">The games that were left are called off.</p>}
      <div className="flex flex-wrap gap-6 *:min-h-24 empty:hidden">
        {ended.length > 0 && !isOver(day, viewpoint.time) && (
          <Button tone="primary" onClick={() => run({ type: 'resume-day' })}>
            <Play /> Play on
          </Button>
        )}
        {!isInPlay && !day.finished && (
          <Button onClick={() => run({ type: 'end-day' })}>
            Scores are missing: decide on the standings
          </Button>
        )}
      </div>
    </Panel>
  );
}

function Days({ day, draw }: { day: GameDay; draw: Draw }): ReactNode {
  const { facts, run, openTask } = useDesk();
  const viewpoint = useViewpoint();
  const { teams, divisions } = facts;
  const { time } = viewpoint;
  const canRestore = useMemo(
    () => withFullPlan({ teams, divisions, draw, day, time }) !== null,
    [teams, divisions, draw, day, time],
  );
  const hasDays = day.ice.length > 1;
  return (
    <Panel heading={hasDays ? 'Days' : `The day ends at ${timeWithin(viewpoint, 0, day.end)}`}>
      {hasDays &&
        day.ice
          .slice(iceDayAt(day.ice, time).index)
          .map((iceDay) => <DayRow key={iceDay.index} day={day} iceDay={iceDay} />)}
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <Button onClick={() => openTask({ kind: 'finish-by' })}>
          <Sunset /> Finish sooner
        </Button>
        {canRestore && (
          <Button onClick={() => run({ type: 'restore-plan' })}>
            <Undo2 /> Restore the full plan
          </Button>
        )}
      </div>
    </Panel>
  );
}

function DayRow({ day, iceDay }: { day: GameDay; iceDay: IceDay }): ReactNode {
  const { run } = useDesk();
  const viewpoint = useViewpoint();
  const { index, isClosed } = iceDay;
  const name = dayName(viewpoint, day.ice, index);
  const end = endOfPlay(day, index);
  return (
    <div className="flex items-center justify-between gap-4">
      <p>
        {name}{' '}
        {isClosed || end === null ? (
          <b className="text-stop">{isClosed ? 'is called off' : 'has no games'}</b>
        ) : (
          <>
            {end <= viewpoint.time ? 'ended' : 'ends'} at{' '}
            <b className={end > iceDay.end ? 'text-caution' : ''}>
              {timeWithin(viewpoint, index, end)}
            </b>
          </>
        )}
      </p>
      {isClosed && (
        <Button
          aria-label={`Play after all on ${name}`}
          className="shrink-0"
          onClick={() => run({ type: 'reopen-day', day: index })}
        >
          Play after all
        </Button>
      )}
    </div>
  );
}

function Sheets({ day }: { day: GameDay }): ReactNode {
  const { run } = useDesk();
  const { content } = useViewpoint();
  return (
    <Panel heading="Sheets">
      <div className="grid grid-cols-2 gap-3">
        {day.sheets.map(({ sheet, closed }) => (
          <Button
            key={sheet}
            tone={closed ? 'danger' : 'plain'}
            className="px-3!"
            onClick={() => run({ type: closed ? 'reopen-sheet' : 'close-sheet', sheet })}
          >
            <span className="min-w-0">
              {closed ? 'Reopen' : 'Close'}{' '}
              {content.schedule.sheetNames?.[sheet - 1] || `sheet ${sheet}`}
            </span>
          </Button>
        ))}
      </div>
      <p className="text-stop empty:hidden">
        {day.sheets
          .flatMap(({ sheet, closed }) => (closed ? `${sheetName(content, sheet)} is closed.` : []))
          .join(' ')}
      </p>
    </Panel>
  );
}
