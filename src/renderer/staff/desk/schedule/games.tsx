import { useEffect, useRef, type ReactNode } from 'react';
import { formatTimeRange } from '../../../../tournament/calendar';
import { isSettled, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { roundsOf } from '../../../../tournament/timetable';
import { Champions } from './champions';
import { GameCard } from './game-card';

interface Group {
  heading: string;
  hours?: string;
  games: Game[];
}

/** The whole day in order, scrolled to the first round that still needs something. */
export function Games({ day }: { day: GameDay }): ReactNode {
  const groups = groupsOf(day);
  const current = groups.find(({ games }) => !games.every(isSettled))?.heading;
  const list = useRef<HTMLDivElement>(null);
  const shown = useRef<string | undefined>(undefined);

  useEffect(() => {
    // This also runs on the way back from a game, when the list must stay where staff left it.
    if (shown.current === current) return;
    shown.current = current;
    (list.current?.querySelector('[aria-current=true]') ?? list.current)?.scrollIntoView();
  }, [current]);

  return (
    <div ref={list} className="flex flex-col gap-6">
      <Champions day={day} />
      {groups.map(({ heading, hours, games }) => (
        <section
          key={heading}
          aria-label={heading}
          aria-current={heading === current}
          // The edge of the round before shows that there is more above.
          className="flex scroll-mt-16 flex-col gap-3"
        >
          <h2 className="flex items-baseline gap-6">
            <span className="display text-fact">{heading}</span>
            <span className="text-ice">{hours}</span>
          </h2>
          <div className="grid gap-4 landscape:grid-cols-3">
            {games.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function groupsOf({ slots, games }: GameDay): Group[] {
  const rounds = roundsOf(slots).map((round) => ({
    heading: `Round ${round.number}`,
    hours: formatTimeRange(round.start, round.end),
    games: round.games,
  }));
  const listed = new Set(rounds.flatMap((round) => round.games.map(({ id }) => id)));
  const rest = games.filter(({ id }) => !listed.has(id));
  return rest.length > 0 ? [...rounds, { heading: 'Without ice time', games: rest }] : rounds;
}
