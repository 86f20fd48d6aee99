import { useEffect, useRef, useState, type ReactNode } from 'react';
import { hasRounds } from '../../../../shared/wording/schedule';
import { formatTime, formatTimeRange } from '../../../../tournament/calendar';
import { dayIndexOf, weekdayAt } from '../../../../tournament/days';
import { sheetName } from '../../../../tournament/format';
import type { Game } from '../../../../tournament/game';
import { gamesInNoRound, type GameDay } from '../../../../tournament/game-day';
import { gamesThatAre, stateAt } from '../../../../tournament/game-state';
import { dayName, gamesOn, iceDayAt, type Viewpoint } from '../../../../tournament/ice-days';
import { joinWords } from '../../../../tournament/names';
import { Button } from '../../../ui/button';
import { useViewpoint } from '../context';
import { Champions } from './champions';
import { DayChoice } from './day-choice';
import { GameCard } from './game-card';

interface GameGroup {
  heading: string;
  hours: string;
  /** A named break has none. */
  games: Game[];
}

const LATE_MINUTES = 60;

/** A day's index, or the games of every day that lack a score. */
type GamesShown = number | 'unscored';

/** One day's games in order, scrolled to the first round that still needs something. */
export function Games({ day }: { day: GameDay }): ReactNode {
  const viewpoint = useViewpoint();
  const [chosen, choose] = useState<GamesShown>();
  const unscored = gamesThatAre('awaiting-score', day, viewpoint.time);
  const isStale = chosen === 'unscored' && unscored.length === 0;
  const shown = chosen === undefined || isStale ? usualDay(day, viewpoint) : chosen;
  const groups = groupsOf(day, shown, unscored, viewpoint);
  const isLong = day.ice.length > 1 || day.sheets.length > 3;
  const open = groups.filter(({ games }) =>
    games.some((game) => stateAt(game, viewpoint.time) !== 'settled'),
  );
  // In a long list, one score that is hours late must not keep the games on now out of sight.
  const isRecent = ({ end }: Game): boolean => !isLong || end > viewpoint.time - LATE_MINUTES;
  const current = (open.find(({ games }) => games.some(isRecent)) ?? open[0])?.heading;
  const list = useRef<HTMLDivElement>(null);
  const scrolledTo = useRef('');

  useEffect(() => {
    // This also runs on the way back from a game, when the list must stay where staff left it.
    if (scrolledTo.current === `${shown} ${current}`) return;
    scrolledTo.current = `${shown} ${current}`;
    (list.current?.querySelector('[aria-current=true]') ?? list.current)?.scrollIntoView();
  }, [shown, current]);

  const isScored = day.games.some(({ needsScore }) => needsScore);
  const columns = day.sheets.length > 3 && day.sheets.length !== 6 ? 'grid-cols-4' : 'grid-cols-3';
  return (
    <div ref={list} className="flex scroll-mt-16 flex-col gap-6">
      {isLong && (isScored || day.ice.length > 1) && (
        <div className="sticky -top-3 z-10 -my-3 grid auto-cols-auto grid-flow-col gap-3 bg-night py-3">
          <DayChoice
            day={day}
            days={day.ice}
            chosen={shown === 'unscored' ? undefined : shown}
            onChoose={choose}
          />
          {isScored && (
            <Button
              aria-pressed={shown === 'unscored'}
              disabled={unscored.length === 0}
              onClick={() => choose(shown === 'unscored' ? undefined : 'unscored')}
            >
              Scores needed: {unscored.length}
            </Button>
          )}
        </div>
      )}
      <Champions day={day} />
      {groups.length === 0 && shown !== 'unscored' && (
        <p className="text-ice">{dayName(viewpoint, day.ice, shown)} has no games.</p>
      )}
      {groups.map(({ heading, hours, games }) => (
        <section
          key={heading + hours}
          aria-label={heading}
          aria-current={heading === current}
          // The edge of the round before shows that there is more above.
          className={`flex flex-col gap-3 ${isLong ? 'scroll-mt-24' : 'scroll-mt-16'}`}
        >
          <h2 className="flex items-baseline gap-6">
            <span className="display text-fact">{heading}</span>
            <span className="text-ice">{hours}</span>
          </h2>
          <div
            className={`grid gap-4 empty:hidden ${columns} ${day.sheets.length > 3 ? 'portrait:grid-cols-2' : 'portrait:grid-cols-1'}`}
          >
            {games.map((game) => (
              <GameCard key={game.id} game={game} day={day} viewpoint={viewpoint} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

/** Today, or else the nearest day that has games. */
function usualDay(day: GameDay, { time }: Viewpoint): number {
  const today = iceDayAt(day.ice, time).index;
  const played = day.ice.filter(({ index }) => gamesOn(day, index).length > 0);
  return (played.find(({ index }) => index >= today) ?? played.at(-1))?.index ?? today;
}

function groupsOf(
  day: GameDay,
  shown: GamesShown,
  unscored: Game[],
  viewpoint: Viewpoint,
): GameGroup[] {
  const isShown = (game: Game): boolean =>
    shown === 'unscored' ? unscored.includes(game) : iceDayAt(day.ice, game.start).index === shown;
  const weekdayOf = (start: number): string =>
    dayIndexOf(start) === shown ? '' : weekdayAt(viewpoint.tournament, start);
  const isInRounds = hasRounds(day.slots);
  const groups = day.slots.flatMap((slot): GameGroup[] => {
    const { start, end } = slot;
    const hours = joinWords(weekdayOf(start), formatTimeRange(start, end));
    if (slot.kind === 'round') {
      const games = slot.games.filter(isShown);
      if (games.length === 0) return [];
      if (isInRounds) return [{ heading: `Round ${slot.number}`, hours, games }];
      return [{ heading: joinWords(weekdayOf(start), formatTime(start)), hours: '', games }];
    }
    if (!slot.name || iceDayAt(day.ice, start).index !== shown) return [];
    const where = slot.sheet ? `, ${sheetName(viewpoint.content, slot.sheet)}` : '';
    return [{ heading: slot.name, hours: hours + where, games: [] }];
  });
  const rest = gamesInNoRound(day).filter(isShown);
  return rest.length > 0
    ? [...groups, { heading: 'Without ice time', hours: '', games: rest }]
    : groups;
}
