import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatTimeRange } from '../../../../tournament/calendar';
import { dayIndexOf, weekdayAt } from '../../../../tournament/days';
import { isSettled, type Game } from '../../../../tournament/game';
import { gamesInNoRound, type GameDay } from '../../../../tournament/game-day';
import { gamesThatAre } from '../../../../tournament/game-state';
import { dayName, gamesOn, iceDayAt, type Viewpoint } from '../../../../tournament/ice-days';
import { roundsOf } from '../../../../tournament/timetable';
import { Button } from '../../../ui/button';
import { useViewpoint } from '../context';
import { Champions } from './champions';
import { DayChoice } from './day-choice';
import { GameCard } from './game-card';

interface GameGroup {
  heading: string;
  hours?: string;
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
  const open = groups.filter(({ games }) => !games.every(isSettled));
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

  const columns = day.sheets.length > 3 && day.sheets.length !== 6 ? 'grid-cols-4' : 'grid-cols-3';
  return (
    <div ref={list} className="flex scroll-mt-16 flex-col gap-6">
      {isLong && (
        <div className="sticky -top-3 z-10 -my-3 grid auto-cols-auto grid-flow-col gap-3 bg-night py-3">
          <DayChoice
            day={day}
            days={day.ice}
            chosen={shown === 'unscored' ? undefined : shown}
            onChoose={choose}
          />
          <Button
            aria-pressed={shown === 'unscored'}
            disabled={unscored.length === 0}
            onClick={() => choose(shown === 'unscored' ? undefined : 'unscored')}
          >
            Scores needed: {unscored.length}
          </Button>
        </div>
      )}
      <Champions day={day} />
      {groups.length === 0 && shown !== 'unscored' && (
        <p className="text-ice">{dayName(viewpoint, day.ice, shown)} has no games.</p>
      )}
      {groups.map(({ heading, hours, games }) => (
        <section
          key={heading}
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
            className={`grid gap-4 ${columns} ${day.sheets.length > 3 ? 'portrait:grid-cols-2' : 'portrait:grid-cols-1'}`}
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
  const rounds = roundsOf(day.slots).map(({ number, start, end, games }) => ({
    heading: `Round ${number}`,
    hours: [
      dayIndexOf(start) !== shown && weekdayAt(viewpoint.tournament, start),
      formatTimeRange(start, end),
    ]
      .filter(Boolean)
      .join(' '),
    games,
  }));
  const rest = { heading: 'Without ice time', games: gamesInNoRound(day) };
  return [...rounds, rest]
    .map((group) => ({ ...group, games: group.games.filter(isShown) }))
    .filter(({ games }) => games.length > 0);
}
