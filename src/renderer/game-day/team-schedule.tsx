import type { ReactNode } from 'react';
import { formatTime } from '../../tournament/calendar';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import type { TeamDay } from '../../tournament/game-state';
import { divisionNames, type TeamId } from '../../tournament/pairings';
import { countOf } from '../../tournament/names';
import { DivisionMark } from '../ui/division';
import { OneLine } from '../ui/one-line';
import { gameTitle } from '../ui/words';

export function TeamSchedule(props: TeamDay & { day: GameDay }): ReactNode {
  const { division, pool, standing, games, next } = props;
  return (
    <>
      <header className="flex flex-col gap-3 portrait:mt-auto">
        <h2 className="display flex items-center gap-5 text-heading">
          <DivisionMark division={division} /> {standing.name}
        </h2>
        <p className="display text-lead text-accent">{headline(props)}</p>
        <p className="text-ice">
          Number {standing.place} in {divisionNames[division]} Pool {pool}, with{' '}
          {countOf(standing.points, 'point')}
        </p>
      </header>
      <ol className="flex flex-col gap-3 text-fact landscape:flex-1">
        {games.map((game) => (
          <li
            key={game.id}
            className={`flex max-h-48 min-h-fit flex-auto flex-wrap items-center gap-x-8 rounded-2xl border-[0.25rem] bg-dusk px-6 py-2 ${game === next ? 'border-accent' : 'border-dusk'}`}
          >
            <span className="display w-88 text-accent">
              {formatTime(game.start)} · Sheet {game.sheet}
            </span>{' '}
            <span className="w-80 text-small text-frost">{gameTitle(game)}</span>{' '}
            <OneLine
              text={`vs ${sidesOf(game, standing.team)[1].name}`}
              className="text-lead portrait:basis-3/5"
            />{' '}
            <span>{verdict(game, standing.team)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function headline({ day, division, standing, next }: TeamDay & { day: GameDay }): string {
  const own = day.divisions.find((each) => each.division === division);
  if (own?.champion?.team === standing.team) return 'Champions!';
  if (standing.withdrawn) return 'Withdrawn';
  if (next) return `You play at ${formatTime(next.start)} on sheet ${next.sheet}`;
  if (standing.awaitsToss) return 'A coin toss decides your place. Ask at the desk.';
  if (own?.complete) return 'That was your last game. Thanks for playing!';
  return standing.seed === null
    ? 'Outside the playoffs, as it stands'
    : `In the playoffs as seed ${standing.seed}, as it stands`;
}

function sidesOf({ home, away }: Game, team: TeamId): [own: Game['home'], other: Game['home']] {
  return home.team === team ? [home, away] : [away, home];
}

function verdict(game: Game, team: TeamId): string {
  const [own, other] = sidesOf(game, team);
  const extra = game.extraFor === team ? ' (counts only for them)' : '';
  if (own.goals === null) return extra;
  const word = own.won ? 'Won' : other.won || own.forfeited ? 'Lost' : 'Tied';
  const how = game.status === 'forfeit' ? ' by forfeit' : game.shootout ? ' in a shootout' : '';
  return `${word} ${own.goals}–${other.goals}${how}${extra}`;
}
