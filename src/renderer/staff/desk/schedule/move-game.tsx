import { ArrowLeftRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { formatTime } from '../../../../tournament/calendar';
import { sheetName } from '../../../../tournament/format';
import { nameOf, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { destinationsOf } from '../../../../tournament/planning/moves';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Task } from '../layout';

export function MoveGame(props: { game: Game; day: GameDay; onBack?: () => void }): ReactNode {
  const { game, day, onBack } = props;
  const { run, closeTask } = useDesk();
  const content = useContent();
  const { time } = useRinkTime();
  const places = useMemo(() => destinationsOf(game, day, time), [game, day, time]);
  const starts = [...new Set(places.map(({ start }) => start))];
  return (
    <Task heading="Move a game" onBack={onBack}>
      <p className="text-ice">
        <b className="block text-fact text-snow">{nameOf(game)}</b>
        {game.takesIce && `It is at ${formatTime(game.start)}, ${sheetName(content, game.sheet)}. `}
        {places.length > 0
          ? 'These are the places that it can take.'
          : 'No other place is possible.'}
      </p>
      {starts.map((start) => (
        <section
          key={start}
          aria-label={formatTime(start)}
          className="grid grid-cols-[11rem_1fr] items-center gap-4 border-t-[0.125rem] border-ridge pt-5"
        >
          <h2 className="display text-fact">{formatTime(start)}</h2>
          <div className="grid gap-3 landscape:grid-cols-3">
            {places
              .filter((place) => place.start === start)
              .map(({ sheet, swapWith, moves }) => (
                <Button
                  key={sheet}
                  className="flex-col items-start! gap-0! py-3 text-left text-small"
                  onClick={() => run({ type: 'move-games', moves }, { onDone: closeTask })}
                >
                  <span className="font-medium text-ice">{sheetName(content, sheet)}</span>
                  {swapWith ? (
                    <span className="max-w-full">
                      <ArrowLeftRight className="inline size-7 text-accent" /> Swap with{' '}
                      {nameOf(swapWith)}
                    </span>
                  ) : (
                    <span className="text-go">Empty ice</span>
                  )}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </Task>
  );
}
