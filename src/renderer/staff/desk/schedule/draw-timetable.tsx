import type { ReactNode } from 'react';
import { gameTitle } from '../../../../shared/wording/games';
import { formatTime, formatTimeRange, MIDNIGHT } from '../../../../tournament/calendar';
import { weekdayAt } from '../../../../tournament/days';
import type { DivisionId } from '../../../../tournament/division';
import { sheetName } from '../../../../tournament/format';
import type { Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { gamesOn } from '../../../../tournament/ice-days';
import { countOf } from '../../../../tournament/names';
import { lastEnd, startsOf } from '../../../../tournament/timetable';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { DivisionMark } from '../../../ui/division';
import { Panel } from '../layout';

/** Each day that has any of these games, headed like "Friday: 24 games, 9:00 AM – 4:30 PM". */
function useDays({ ice }: GameDay, all: Game[]): { heading: string; games: Game[] }[] {
  const { date } = useRinkTime();
  return ice.flatMap(({ index }) => {
    const games = gamesOn({ ice, games: all }, index);
    if (!games[0]) return [];
    const name = ice.length > 1 ? `${weekdayAt(date, index * MIDNIGHT)}: ` : '';
    const hours = formatTimeRange(games[0].start, lastEnd(games));
    return { heading: `${name}${countOf(games.length, 'game')}, ${hours}`, games };
  });
}

export function DrawSummary({ day }: { day: GameDay }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-10 font-bold">
      {useDays(day, day.games).map(({ heading }) => (
        <li key={heading}>{heading}</li>
      ))}
    </ul>
  );
}

interface Props {
  day: GameDay;
  isShown: (division: DivisionId) => boolean;
}

/** A round's games wrap, since eight sheets do not fit side by side. */
export function DrawTimetable({ day, isShown }: Props): ReactNode {
  const content = useContent();
  const shown = day.games.filter(({ division }) => isShown(division));
  return useDays(day, shown).map(({ heading, games }) => (
    <Panel key={heading} heading={heading}>
      {startsOf(games).map((start) => (
        <div key={start} className="flex gap-4 border-t-[0.125rem] border-ridge pt-4 text-small">
          <h3 className="w-32 shrink-0 font-bold">{formatTime(start)}</h3>
          <ul className="grid min-w-0 flex-1 grid-cols-[repeat(auto-fill,minmax(23rem,1fr))] gap-4">
            {games
              .filter((game) => game.start === start)
              .map((game) => (
                <li key={game.id}>
                  <span className="block text-frost">
                    <DivisionMark division={game.division} className="inline size-7" />{' '}
                    {sheetName(content, game.sheet)} · {gameTitle(game)}
                  </span>
                  {game.home.name}
                  <br />
                  <span className="text-accent">vs</span> {game.away.name}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </Panel>
  ));
}
