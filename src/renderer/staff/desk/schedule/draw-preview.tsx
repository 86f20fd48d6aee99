import { Shuffle } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Drawn, DrawOptions } from '../../../../tournament/draw';
import { gameDay } from '../../../../tournament/game-day';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { useDivisionFilter } from '../division-filter';
import { Task, Warning } from '../layout';
import { DrawPools } from './draw-pools';
import { DrawSummary, DrawTimetable } from './draw-timetable';

export const freshShuffle = (): number => Math.floor(Math.random() * 2 ** 31);

/** Shows the draw that those options give, with nothing saved. */
export function usePreviewDraw(): (options: DrawOptions) => void {
  const { run, openTask } = useDesk();
  return (options) =>
    run(
      { type: 'preview-draw', ...options },
      {
        onDone: (drawn, answers) =>
          openTask({ kind: 'draw-preview', ...options, answers, ...drawn }),
      },
    );
}

export function DrawPreview({
  shuffle,
  swaps = [],
  answers,
  draw,
  notes,
}: Drawn & DrawOptions): ReactNode {
  const {
    facts: { divisions },
    staff,
    run,
    closeTask,
  } = useDesk();
  const { rules } = useContent();
  const preview = usePreviewDraw();
  const { filter, isShown } = useDivisionFilter(divisions);
  const day = useMemo(
    () => gameDay({ teams: staff.teams, draw, divisions }, rules),
    [staff.teams, draw, divisions, rules],
  );

  const footer = (
    <>
      <Button className="flex-1" onClick={() => preview({ shuffle: freshShuffle(), answers })}>
        <Shuffle /> Shuffle again
      </Button>
      <Button
        tone="primary"
        className="flex-1"
        onClick={() =>
          run({ type: 'publish-draw', shuffle, swaps, answers }, { onDone: closeTask })
        }
      >
        Publish this draw
      </Button>
    </>
  );

  return (
    <Task heading="Preview of the draw" footer={footer}>
      {notes.length > 0 && (
        <Warning>
          {notes.map((note) => (
            <span key={note} className="block">
              {note}
            </span>
          ))}
        </Warning>
      )}
      <DrawSummary day={day} />
      {filter}
      <DrawPools
        key={shuffle}
        pools={draw.pools.filter(({ division }) => isShown(division))}
        day={day}
        onSwap={(pair) => preview({ shuffle, answers, swaps: [...swaps, pair] })}
      />
      <DrawTimetable day={day} isShown={isShown} />
    </Task>
  );
}
