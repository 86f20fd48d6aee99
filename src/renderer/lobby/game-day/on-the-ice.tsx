import type { ReactNode } from 'react';
import {
  awaitedText,
  NO_MORE_GAMES,
  nowHeading,
  nowWords,
  sheetCards,
} from '../../../shared/wording/now';
import type { SheetCard } from '../../../shared/wording/now';
import { gameTitle } from '../../../shared/wording/games';
import { sideMarks } from '../../../shared/wording/results';
import type { Game, Side } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { useRinkTime } from '../../input/clock';
import { useContent, useSnapshot } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../../ui/chunk';
import { DivisionMark } from '../../ui/division';
import { OneLine } from '../../ui/one-line';
import { Tag } from './tag';

export function OnTheIce({ day }: { day: GameDay }): ReactNode {
  const { time } = useRinkTime();
  const cards = sheetCards(useContent(), day, time);
  const canBeTapped = useSnapshot().role === 'staff' && navigator.maxTouchPoints > 0;

  return chunk(cards, 3).map((part, index) => (
    <Screenful key={index} className="gap-5!">
      <Heading eyebrow={canBeTapped ? nowWords.tapHint : nowWords.eyebrow}>
        {nowHeading(day, time)}
      </Heading>
      <p className="text-fact font-bold text-caution empty:hidden">{awaitedText(day, time)}</p>
      <ul className="grid flex-1 auto-cols-fr gap-6 landscape:grid-flow-col landscape:grid-rows-[1fr_auto] landscape:gap-y-0">
        {part.map((card) => (
          <Sheet key={card.sheet} {...card} />
        ))}
      </ul>
    </Screenful>
  ));
}

/** A sheet of ice with its game on it, and the next one waiting below, or in portrait beside it. */
function Sheet({ sheet, name, idle, featured, following }: SheetCard): ReactNode {
  return (
    <li
      data-sheet={sheet}
      className="grid overflow-clip rounded-[3rem] bg-dusk landscape:row-span-2 landscape:grid-rows-subgrid portrait:grid-cols-2"
    >
      <div className="flex flex-col gap-2 bg-ice px-7 py-5 text-night">
        <h3 className="flex flex-wrap items-baseline justify-between gap-x-4 border-b-[0.375rem] border-ridge pb-3">
          <span className="display text-name">{name}</span>{' '}
          {featured && <span className="font-bold">{featured.when}</span>}
        </h3>
        <div className="flex flex-1 flex-col justify-center text-[4rem] landscape:text-[max(4rem,4.5rem*var(--fit))]">
          {featured ? (
            <>
              <Stakes game={featured.game} />
              <Name game={featured.game} side={featured.game.home} />{' '}
              <p className="text-body leading-none font-bold text-ridge">vs </p>
              <Name game={featured.game} side={featured.game.away} />
            </>
          ) : (
            <p className="display text-lead text-ridge">{idle}</p>
          )}
        </div>
      </div>
      <div className="flex flex-col gap-1 px-7 py-5 text-[4rem] portrait:justify-center">
        {following ? (
          <>
            <p className="display flex flex-wrap items-center gap-x-3 text-fact text-accent">
              <DivisionMark division={following.game.division} /> {following.when}{' '}
              {following.game.isMoved && <Tag tag="Moved" />}
            </p>
            <Name game={following.game} side={following.game.home} />{' '}
            <Name game={following.game} side={following.game.away} />
          </>
        ) : (
          <p className="text-fact text-frost">{NO_MORE_GAMES}</p>
        )}
      </div>
    </li>
  );
}

function Stakes({ game }: { game: Game }): ReactNode {
  return (
    <p className="mb-1 text-small font-bold text-ridge empty:hidden">
      {game.stage !== 'preliminary' && `${gameTitle(game)} `}
      {game.isMoved && <Tag tag="Moved" />}
    </p>
  );
}

/** Names up to this long never shrink: three meters needs 64 px at 1080p. */
const ALWAYS_LARGE = 16;

function Name({ game, side }: { game: Game; side: Side }): ReactNode {
  const { note } = sideMarks(game, side);
  return (
    <p data-team={side.team ?? undefined} className="flex items-center gap-3">
      {side.name.length > ALWAYS_LARGE ? (
        <OneLine text={side.name} />
      ) : (
        <span className="display min-w-0 flex-1 leading-[1.1]">{side.name}</span>
      )}
      {note && <span className="shrink-0 text-small"> {note}</span>}
    </p>
  );
}
