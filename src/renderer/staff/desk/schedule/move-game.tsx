import { ArrowLeftRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { twiceInARowText } from '../../../../tournament/comparison';
import { sheetName } from '../../../../tournament/format';
import { isSettled, nameOf, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { hasBegun, isOver } from '../../../../tournament/game-state';
import { groupBy } from '../../../../tournament/group-by';
import { iceDayAt, openDays, timeName, timeWithin } from '../../../../tournament/ice-days';
import { destinationsOf, type Destination } from '../../../../tournament/planning/moves';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Option, Task } from '../layout';
import { DayChoice } from './day-choice';

export function MoveGame(props: { game: Game; day: GameDay; onBack?: () => void }): ReactNode {
  const { game, day, onBack } = props;
  const { run, closeTask } = useDesk();
  const viewpoint = useViewpoint();
  const { content, time } = viewpoint;
  const [chosen, choose] = useState(iceDayAt(day.ice, game.start).index);
  const days = openDays(day.ice, time);
  const iceDay = days.find(({ index }) => index === chosen) ?? days[0];
  const places = useMemo(
    () => (iceDay && !isOver(day, time) ? destinationsOf(game, day, viewpoint, [iceDay]) : []),
    [game, day, time, viewpoint, iceDay],
  );
  const at = (start: number): string => timeWithin(viewpoint, iceDay?.index ?? 0, start);

  return (
    <Task heading="Move a game" onBack={onBack}>
      <p className="text-ice">
        <b className="block text-fact text-snow">{nameOf(game)}</b>
        {game.takesIce &&
          `It is set for ${timeName(viewpoint, day.ice, game.start)}, ${sheetName(content, game.sheet)}. `}
        {places.length > 0 && 'These are the places that it can take.'}
      </p>
      {hasBegun(game, time) && !isSettled(game) && !isOver(day, time) && (
        <Option
          name="It was not played: play it next"
          onClick={() => run({ type: 'replay-game', game: game.id }, { onDone: closeTask })}
        >
          Other games make way for it. You see which before it is saved.
        </Option>
      )}
      {days.length > 1 && (
        <DayChoice day={day} days={days} chosen={iceDay?.index} onChoose={choose} />
      )}
      {places.length === 0 && (
        <p className="text-caution">
          No other place is possible{days.length > 1 && ' on that day'}. A game must come after
          those that feed it, and before those that it feeds.
        </p>
      )}
      {[...groupBy(places, ({ start }) => start)].map(([start, own]) => (
        <section
          key={start}
          aria-label={at(start)}
          className="grid grid-cols-[11rem_1fr] items-center gap-4 border-t-[0.125rem] border-ridge pt-5"
        >
          <h2 className="display text-fact">{at(start)}</h2>
          <div
            className={`grid gap-3 ${day.sheets.length > 3 ? 'grid-cols-2 landscape:grid-cols-4' : 'landscape:grid-cols-3'}`}
          >
            {own.map((place) => (
              <PlaceButton key={place.sheet} name={sheetName(content, place.sheet)} {...place} />
            ))}
          </div>
        </section>
      ))}
    </Task>
  );
}

function PlaceButton(props: Destination & { name: string }): ReactNode {
  const { name, swapWith, moves, twiceInARow } = props;
  const { run, closeTask } = useDesk();
  return (
    <Button
      className="flex-col items-start! justify-start! gap-0! py-3 text-left text-small"
      onClick={() => run({ type: 'move-games', moves }, { onDone: closeTask })}
    >
      <span className="font-medium text-ice">{name}</span>
      {swapWith ? (
        <span className="max-w-full">
          <ArrowLeftRight className="inline size-7 text-accent" /> Swap with {nameOf(swapWith)}
        </span>
      ) : (
        <span className="text-go">Empty ice</span>
      )}
      {twiceInARow.length > 0 && (
        <span className="max-w-full font-medium text-caution">{twiceInARowText(twiceInARow)}</span>
      )}
    </Button>
  );
}
