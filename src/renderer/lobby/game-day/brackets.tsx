import type { ReactNode } from 'react';
import { gameTag, timeAndSheet } from '../../../shared/wording/game-notes';
import { bracketWords, isBracketEmpty } from '../../../shared/wording/results';
import type { DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../../ui/division';
import { Sides } from './sides';
import { Tag } from './tag';

/** `year` is given once the day is over. */
export function Brackets({ day, year }: { day: GameDay; year?: number }): ReactNode {
  return day.divisions.map((own) => <Bracket key={own.division} own={own} year={year} />);
}

function Bracket({ own, year }: { own: DivisionDay; year?: number }): ReactNode {
  const { division, bracket } = own;
  const { eyebrow, heading } = bracketWords(division, year);
  return (
    <Screenful isOnRequest={isBracketEmpty(own)} className="gap-4!">
      <Heading eyebrow={eyebrow}>
        <span className={`flex items-center gap-5 ${divisionColor[division]}`}>
          <DivisionMark division={division} className="size-[1em]" /> {heading}
        </span>
      </Heading>
      <div
        className={`grid flex-1 auto-cols-fr gap-x-14 gap-y-8 landscape:grid-flow-col portrait:content-center ${divisionColor[division]}`}
      >
        {bracket.map(({ stage, games }) => (
          <ol key={stage} aria-label={`${stage}s`} className="grid auto-rows-fr">
            {games.map((game) => (
              <Branch key={game.id} game={game} />
            ))}
          </ol>
        ))}
      </div>
    </Screenful>
  );
}

const line = 'absolute border-current portrait:hidden';

/** A game, joined to the one or two on its left whose winners it takes. */
function Branch({ game }: { game: Game }): ReactNode {
  const content = useContent();
  const { time } = useRinkTime();
  const feeders = game.feeders.length;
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
          <b className={divisionColor[game.division]}>{game.label}</b> ·{' '}
          {timeAndSheet(content, game)} <Tag tag={gameTag(game, time)} />
        </p>
        <Sides game={game} />
      </div>
    </li>
  );
}
