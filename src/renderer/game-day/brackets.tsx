import type { ReactNode } from 'react';
import { formatTime } from '../../tournament/calendar';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { divisionNames } from '../../tournament/pairings';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../ui/division';
import { Sides } from './sides';

export function Brackets({ day }: { day: GameDay }): ReactNode {
  return day.divisions.map(({ division, bracket }) => (
    <Screenful key={division} className="gap-4!">
      <Heading eyebrow="Playoffs">
        <span className={`flex items-center gap-5 ${divisionColor[division]}`}>
          <DivisionMark division={division} className="size-[1em]" /> The {divisionNames[division]}{' '}
          bracket
        </span>
      </Heading>
      <div
        className={`grid flex-1 auto-cols-fr gap-x-14 gap-y-8 landscape:grid-flow-col portrait:content-center ${divisionColor[division]}`}
      >
        {bracket.map(({ stage, games }, column) => (
          <ol key={stage} aria-label={`${stage}s`} className="grid auto-rows-fr">
            {games.map((game) => (
              <Branch
                key={game.id}
                game={game}
                feeders={Math.min((bracket[column - 1]?.games.length ?? 0) / games.length, 2)}
              />
            ))}
          </ol>
        ))}
      </div>
    </Screenful>
  ));
}

const line = 'absolute border-current portrait:hidden';

/** A game, joined to the one or two on its left whose winners it takes. */
function Branch({ game, feeders }: { game: Game; feeders: number }): ReactNode {
  return (
    <li data-game={game.id} className="relative flex items-center py-1">
      {feeders === 2 && (
        <span
          className={`${line} inset-y-1/4 -left-14 w-7 rounded-r-xl border-y-[0.1875rem] border-r-[0.1875rem]`}
        />
      )}
      {feeders > 0 && (
        <span
          className={`${line} top-1/2 right-full border-t-[0.1875rem] ${feeders === 2 ? 'w-7' : 'w-14'}`}
        />
      )}
      <div
        className={`min-w-0 flex-1 rounded-2xl bg-dusk px-5 py-1.5 ${game.stage === 'final' ? 'ring-[0.25rem] ring-current' : ''}`}
      >
        <p className="text-small text-frost">
          <b className={divisionColor[game.division]}>{game.label}</b> · {formatTime(game.start)} ·
          Sheet {game.sheet}
        </p>
        <Sides game={game} />
      </div>
    </li>
  );
}
