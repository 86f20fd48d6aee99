import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTimeRange } from '../../../tournament/calendar';
import { isSettled, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { divisionNames } from '../../../tournament/pairings';
import { roundsOf, type Round } from '../../../tournament/timetable';
import { Panel } from '../layout';
import { GameCard } from './game-card';
import { useTimeOnTheDay } from './time-on-the-day';

/** Starts at the earliest round that lacks a score. A round stays whole, so no card moves. */
export function Scores({ day }: { day: GameDay }): ReactNode {
  const rounds = roundsOf(day.slots).filter(({ games }) => !games.every(isSettled));
  return (
    <>
      {day.divisions.map(
        ({ division, champion }) =>
          champion && (
            <Panel
              key={division}
              division={division}
              heading={`${divisionNames[division]} champions`}
            >
              <p className="display flex items-center gap-5 text-lead text-accent">
                <Trophy className="size-14 shrink-0" /> {champion.name}
              </p>
            </Panel>
          ),
      )}
      {day.finished && (
        <p className="text-ice">Every game has a result. Correct a score under Results.</p>
      )}
      {rounds.map((round, index) => (
        <RoundOfGames key={round.number} round={round} isFirstToScore={index === 0} />
      ))}
    </>
  );
}

export function Results({ day }: { day: GameDay }): ReactNode {
  const rounds = roundsOf(day.slots)
    .map((round) => ({ ...round, games: round.games.filter(isSettled) }))
    .filter(({ games }) => games.length > 0)
    .reverse();
  return (
    <>
      <p className="text-ice">
        {rounds.length > 0 ? 'Tap a result to correct it.' : 'No game has a result yet.'}
      </p>
      {rounds.map((round) => (
        <RoundOfGames key={round.number} round={round} />
      ))}
    </>
  );
}

function RoundOfGames(props: { round: Round<Game>; isFirstToScore?: boolean }): ReactNode {
  const { number, start, end, games } = props.round;
  const time = useTimeOnTheDay();
  const hasBegun = time !== null && start <= time;
  const isOver = time !== null && end <= time;
  return (
    <section aria-label={`Round ${number}`} className="flex flex-col gap-3">
      <h2 className="flex items-baseline gap-6">
        <span className="display text-fact">Round {number}</span>
        <span className="text-ice">{formatTimeRange(start, end)}</span>
        {hasBegun && !games.every(isSettled) && (
          <b className="text-accent">{isOver ? 'Waiting for scores' : 'On the ice'}</b>
        )}
      </h2>
      <div className="grid gap-4 landscape:grid-cols-3">
        {games.map((game) => (
          <GameCard key={game.id} game={game} isDue={props.isFirstToScore || isOver} />
        ))}
      </div>
    </section>
  );
}
