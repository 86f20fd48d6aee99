import type { CSSProperties, ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { NO_MORE_GAMES, nowHeading, nowWords } from '../../../shared/wording/now';
import { sheetCards, type SheetCard } from '../../../shared/wording/now';
import { sideMarks } from '../../../shared/wording/results';
import type { Game } from '../../../tournament/game';
import { useSnapshot } from '../../input/connection';
import { DivisionMark } from '../../ui/division';
import { emWidth } from '../../ui/fonts';
import { Heading, Screenful } from '../loop/screenful';
import { Aside } from './game-sides';
import { OneSize } from './one-size';
import { RESTS } from './rests';
import { TagLabel } from './tag-label';

const MOST_IN_A_ROW = 4;

/** A name wider than this takes two lines on a small card. */
const ONE_LINE_EM = 11;

/** Every sheet on one screenful. It starts under the strip's bar, since the strip's sheets hide here. */
export function OnTheIce({ live }: { live: LiveContext }): ReactNode {
  const cards = sheetCards(live);
  const canBeTapped = useSnapshot().role === 'staff' && navigator.maxTouchPoints > 0;
  const isSmall = cards.length > MOST_IN_A_ROW;
  const columns = isSmall ? Math.ceil(cards.length / 2) : cards.length;
  // The board has every team's next game, so long names can take the room of the ones to follow.
  const isCrowded = isSmall && cards.flatMap(namesOn).some((name) => emWidth(name) > ONE_LINE_EM);

  return (
    <div className="[--spacing-head:var(--under-bar)]">
      <Screenful seconds={RESTS.onTheIce} className="gap-5!">
        <Heading eyebrow={canBeTapped ? nowWords.tapHint : nowWords.eyebrow}>
          {nowHeading(live.day, live.time, live.date)}
        </Heading>
        <ul
          style={{ '--columns': columns } as CSSProperties}
          className={`grid flex-1 landscape:grid-cols-[repeat(var(--columns),minmax(0,1fr))] ${isSmall ? '-mb-4 gap-x-4 portrait:grid-cols-2' : 'gap-x-6 landscape:grid-rows-[1fr_auto] portrait:auto-rows-fr portrait:gap-y-6'}`}
        >
          {cards.map((card) => (
            <SheetOfIce key={card.sheet} card={card} isSmall={isSmall} isCrowded={isCrowded} />
          ))}
        </ul>
      </Screenful>
    </div>
  );
}

function namesOn({ featured, following }: SheetCard): string[] {
  return [featured, following].flatMap((slot) =>
    slot ? [slot.game.home.name, slot.game.away.name] : [],
  );
}

/** A sheet with its game on it, and the next one waiting below, or in portrait beside it. */
function SheetOfIce(props: { card: SheetCard; isSmall: boolean; isCrowded: boolean }): ReactNode {
  const { card, isSmall, isCrowded } = props;
  const { sheet, name, idle, heldUp, featured, following } = card;
  const names = namesOn(card);
  const padding = isSmall ? 'px-5 py-2' : 'px-7 py-5';
  const size = isSmall
    ? 'text-[max(1.75rem,2.75rem*var(--fit))]'
    : 'text-[calc(4.5rem*var(--fit))]';
  return (
    <li
      data-sheet={sheet}
      className={`grid overflow-clip bg-dusk ${isSmall ? 'row-span-2 mb-4 grid-rows-subgrid rounded-4xl' : 'rounded-[3rem] landscape:row-span-2 landscape:grid-rows-subgrid portrait:grid-cols-2'}`}
    >
      <div className={`flex min-w-0 flex-col gap-1 bg-ice text-night ${padding}`}>
        <h3
          className={`flex flex-wrap items-baseline justify-between gap-x-4 border-ridge ${isSmall ? 'border-b-[0.1875rem] pb-1' : 'border-b-[0.375rem] pb-3'}`}
        >
          <span className={`display ${isSmall ? 'text-fact' : 'text-name'}`}>{name}</span>{' '}
          <span className={`font-bold ${isSmall ? 'text-small' : ''}`}>{featured?.when}</span>
        </h3>
        <div className="flex flex-1 flex-col justify-center">
          {featured ? (
            <>
              <GameCaption game={featured.game} isSmall={isSmall} />
              <OneSize names={names} spareEm={0.6} className={size}>
                <Opponents game={featured.game} asideColor="text-ridge" />
              </OneSize>
            </>
          ) : (
            <>
              {heldUp && (
                <p className="mb-1 text-small font-bold text-ridge">
                  <TagLabel tag="Held up" /> {gameTitle(heldUp)}
                </p>
              )}
              <p className={`display text-ridge ${isSmall ? 'text-fact' : 'text-lead'}`}>{idle}</p>
            </>
          )}
        </div>
      </div>
      <div className={`flex min-w-0 flex-col justify-center gap-1 ${padding}`}>
        {following ? (
          <>
            <p
              className={`display flex flex-wrap items-center gap-x-3 text-accent ${isSmall ? 'text-body' : 'text-fact'}`}
            >
              <DivisionMark division={following.game.division} /> {following.when}{' '}
              {following.game.isMoved && <TagLabel tag="Moved" />}
            </p>
            {!isCrowded && (
              <OneSize names={names} spareEm={0.6} className={size}>
                <Opponents game={following.game} asideColor="text-frost" />
              </OneSize>
            )}
          </>
        ) : (
          <p className={`text-frost ${isSmall ? '' : 'text-fact'}`}>{NO_MORE_GAMES}</p>
        )}
      </div>
    </li>
  );
}

/** A small card has room to name only a playoff game. */
function GameCaption({ game, isSmall }: { game: Game; isSmall: boolean }): ReactNode {
  const isNamed = game.stage !== 'preliminary' || (!isSmall && game.divisionName !== '');
  return (
    <p className="text-small leading-[1.15] font-bold text-ridge empty:hidden">
      {isNamed && `${gameTitle(game)} `}
      {game.isMoved && <TagLabel tag="Moved" />}
    </p>
  );
}

function Opponents({ game, asideColor }: { game: Game; asideColor: string }): ReactNode {
  return [game.home, game.away].map((side, at) => {
    const { note } = sideMarks(game, side);
    return (
      <p key={at} data-team={side.team ?? undefined}>
        {at > 0 && <Aside className={asideColor}>vs</Aside>}
        {side.name} {note && <Aside className={asideColor}>{note}</Aside>}
      </p>
    );
  });
}
