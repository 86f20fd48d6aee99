import type { ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { nothingFollowsText, nowHeading, nowWords } from '../../../shared/wording/now';
import { MOST_SHEETS_IN_A_ROW, sheetCards, type SheetCard } from '../../../shared/wording/now';
import { sideMarks } from '../../../shared/wording/results';
import type { Game } from '../../../tournament/game';
import { useSnapshot } from '../../input/connection';
import { DivisionMark } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { Aside } from './game-sides';
import { RESTS } from './pacing';
import { TagLabel } from './tag-label';

/** The names' size, by the number of sheets. All names have one size, and a long one wraps. */
const NAME_REMS = [7, 6, 4.5, 4, 4, 4, 3.5, 3.5];

/** Every sheet on one screenful. */
export function OnTheIce({ live }: { live: LiveContext }): ReactNode {
  const cards = sheetCards(live);
  const canBeTapped = useSnapshot().role === 'staff' && navigator.maxTouchPoints > 0;
  const isSmall = cards.length > MOST_SHEETS_IN_A_ROW;
  const Card = isSmall ? SmallCard : LargeCard;
  const layout = {
    '--columns': isSmall ? Math.ceil(cards.length / 2) : cards.length,
    fontSize: `max(1.75rem, ${NAME_REMS[cards.length - 1]}rem * var(--fit))`,
  };

  return (
    <Screenful seconds={RESTS.onTheIce} className="gap-5!">
      <Heading eyebrow={canBeTapped ? nowWords.tapHint : nowWords.eyebrow}>
        {nowHeading(live.day, live.time, live.date)}
      </Heading>
      <ul
        style={layout}
        className={`grid flex-1 landscape:grid-cols-[repeat(var(--columns),minmax(0,1fr))] ${isSmall ? 'gap-4 portrait:grid-cols-2' : 'gap-x-6 landscape:grid-rows-[1fr_auto] portrait:gap-y-6'}`}
      >
        {cards.map((card) => (
          <Card key={card.sheet} {...card} />
        ))}
      </ul>
    </Screenful>
  );
}

/** A sheet with its game on it, and the next one waiting below, or in portrait beside it. */
function LargeCard(card: SheetCard): ReactNode {
  const { sheet, name, featured, following } = card;
  return (
    <li
      data-sheet={sheet}
      className="grid overflow-clip rounded-[3rem] bg-dusk landscape:row-span-2 landscape:grid-rows-subgrid portrait:grid-cols-2"
    >
      <div className="flex min-w-0 flex-col gap-2 bg-ice px-7 py-4 text-night">
        <h3 className={`${CARD_HEADING} border-b-[0.375rem] pb-3`}>
          <span className="display text-name">{name}</span>{' '}
          <b className="text-body">{featured?.when}</b>
        </h3>
        <FeaturedGame {...card} />
      </div>
      <div className="flex min-w-0 flex-col gap-1 px-7 py-4 portrait:justify-center">
        {following ? (
          <>
            <p className="display flex flex-wrap items-center gap-x-3 text-fact text-accent">
              <DivisionMark division={following.game.division} /> {following.when}{' '}
              {following.game.isMoved && <TagLabel tag="Moved" />}
            </p>
            {following.game.stage !== 'preliminary' && (
              <p className="text-small leading-[1.15] font-bold text-frost">
                {gameTitle(following.game)}
              </p>
            )}
            <Opponents game={following.game} asideColor="text-frost" />
          </>
        ) : (
          <p className="text-fact text-frost">{nothingFollowsText(card)}</p>
        )}
      </div>
    </li>
  );
}

/** In two rows a sheet has room for one game. The team board says who plays next. */
function SmallCard(card: SheetCard): ReactNode {
  const { sheet, name, featured, following } = card;
  return (
    <li data-sheet={sheet} className="flex min-w-0 flex-col overflow-clip rounded-4xl bg-dusk">
      <div className="flex flex-1 flex-col gap-1 bg-ice px-5 py-2 text-night">
        <h3 className={`${CARD_HEADING} border-b-[0.1875rem] pb-1`}>
          <span className="display text-name">{name}</span>{' '}
          <b className="text-small">{featured?.when}</b>
        </h3>
        <FeaturedGame {...card} />
      </div>
      <p className={`px-5 py-1.5 text-small font-bold ${following ? 'text-accent' : 'text-frost'}`}>
        {following?.when ?? nothingFollowsText(card)}
      </p>
    </li>
  );
}

const CARD_HEADING =
  'flex flex-wrap items-baseline justify-between gap-x-4 border-ridge leading-none';

function FeaturedGame({ featured, heldUp, idle }: SheetCard): ReactNode {
  const game = featured?.game ?? heldUp;
  const isNamed = game && (game.stage !== 'preliminary' || game.divisionName !== '');
  return (
    <div className="flex flex-1 flex-col justify-center">
      <p className="text-small leading-[1.15] font-bold text-ridge empty:hidden">
        {isNamed && `${gameTitle(game)} `}
        {game && <TagLabel tag={game === heldUp ? 'Held up' : game.isMoved ? 'Moved' : null} />}
      </p>
      {featured ? (
        <Opponents game={featured.game} asideColor="text-ridge" />
      ) : (
        <p className="display mt-1 text-name text-ridge">{idle}</p>
      )}
    </div>
  );
}

function Opponents({ game, asideColor }: { game: Game; asideColor: string }): ReactNode {
  return [game.home, game.away].map((side, at) => {
    const { note } = sideMarks(game, side);
    return (
      <p key={at} data-team={side.team ?? undefined} className="display py-0.5">
        {at > 0 && <Aside className={asideColor}>vs</Aside>}
        {side.name} {note && <Aside className={asideColor}>{note}</Aside>}
      </p>
    );
  });
}
