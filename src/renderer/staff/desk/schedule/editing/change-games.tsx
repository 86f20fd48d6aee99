import { Coffee, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { gameTitle } from '../../../../../shared/wording/games';
import { formatTime, formatTimeRange } from '../../../../../tournament/calendar';
import { sheetName } from '../../../../../tournament/format';
import { describeGame, type Game } from '../../../../../tournament/game';
import type { GameDay } from '../../../../../tournament/game-day';
import { groupBy } from '../../../../../tournament/group-by';
import { iceDayAt } from '../../../../../tournament/ice-days';
import { NO_DIVISION } from '../../../../../tournament/pairings';
import type { NamedBreak } from '../../../../../tournament/season';
import { useContent } from '../../../../input/connection';
import { Button } from '../../../../ui/button';
import { useDesk, useViewpoint } from '../../context';
import { useDivisionFilter } from '../../division-filter';
import { DayChoice } from '../day-choice';
import { ImportScheduleButton, NewDrawButton } from '../new-schedule-buttons';

/** One day's games and breaks, each a button that changes or removes it. */
export function ChangeGames({ day }: { day: GameDay }): ReactNode {
  const { facts, openTask } = useDesk();
  const { time } = useViewpoint();
  const [chosen, choose] = useState<number>();
  const { filter, isShown } = useDivisionFilter(facts.divisions);
  const shownDay = day.ice[chosen ?? -1]?.index ?? iceDayAt(day.ice, time).index;
  const games = day.games.filter(({ division }) => division === NO_DIVISION || isShown(division));
  const rows = [...day.breaks, ...games]
    .filter(({ start }) => iceDayAt(day.ice, start).index === shownDay)
    .sort((a, b) => a.start - b.start);

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Button tone="primary" onClick={() => openTask({ kind: 'add-game', day: shownDay })}>
          <Plus /> Add a game
        </Button>
        <Button tone="primary" onClick={() => openTask({ kind: 'add-break', day: shownDay })}>
          <Coffee /> Add a break
        </Button>
      </div>
      <DayChoice day={day} days={day.ice} chosen={shownDay} onChoose={choose} />
      {filter}
      <p className="text-ice">Tap a game to change its teams, time or length, or to remove it.</p>
      {[...groupBy(rows, ({ start }) => start)].map(([start, own]) => (
        <section
          key={start}
          aria-label={formatTime(start)}
          className="grid grid-cols-[11rem_1fr] items-center gap-4"
        >
          <h2 className="display text-fact">{formatTime(start)}</h2>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(23rem,1fr))] gap-3 landscape:grid-cols-3">
            {own.map((row) =>
              'stage' in row ? (
                <GameButton key={row.id} game={row} />
              ) : (
                <BreakButton key={row.id} pause={row} />
              ),
            )}
          </div>
        </section>
      ))}
      <div className="flex flex-wrap gap-4 pt-4">
        <ImportScheduleButton />
        <NewDrawButton />
      </div>
    </>
  );
}

const ROW_BUTTON = 'flex-col items-start! gap-0! py-2 text-left text-small';

function GameButton({ game }: { game: Game }): ReactNode {
  const { openTask } = useDesk();
  const content = useContent();
  const ice = game.takesIce ? [sheetName(content, game.sheet), `${game.minutes} min`] : ['No ice'];
  return (
    <Button className={ROW_BUTTON} onClick={() => openTask({ kind: 'edit-game', game: game.id })}>
      <span className="max-w-full font-medium text-ice">
        {[...ice, gameTitle(game)].filter(Boolean).join(' · ')}
      </span>{' '}
      <span className="max-w-full">{describeGame(game)}</span>
    </Button>
  );
}

function BreakButton({ pause: { name, start, minutes, sheet } }: { pause: NamedBreak }): ReactNode {
  const { run } = useDesk();
  const content = useContent();
  return (
    <Button className={ROW_BUTTON} onClick={() => run({ type: 'remove-break', start, sheet })}>
      <span className="max-w-full font-medium text-ice">
        {sheet ? sheetName(content, sheet) : 'All the ice'} ·{' '}
        {formatTimeRange(start, start + minutes)} · Tap to remove
      </span>{' '}
      <span className="max-w-full text-accent">{name}</span>
    </Button>
  );
}
