import type { ReactNode } from 'react';
import { formatTime } from '../../tournament/calendar';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { nowAndNext, type SheetNow } from '../../tournament/game-state';
import { useRinkTime } from '../kiosk/clock';
import { useSnapshot } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../ui/chunk';
import { DivisionMark } from '../ui/division';
import { Sides } from './sides';

export function OnTheIce({ day }: { day: GameDay }): ReactNode {
  const sheets = nowAndNext(day, useRinkTime().today.time);
  const canBeTapped = useSnapshot().role === 'staff' && navigator.maxTouchPoints > 0;
  if (day.finished) return null;
  const nextStart = Math.min(...sheets.map(({ next }) => next?.start ?? Infinity));
  const headline = sheets.some(({ now }) => now)
    ? 'On the ice now'
    : nextStart < Infinity
      ? `Next puck drop at ${formatTime(nextStart)}`
      : 'Waiting for the last scores';

  return chunk(sheets, 3).map((part, index) => (
    <Screenful key={index}>
      <Heading eyebrow={canBeTapped ? 'Tap your team to see its day' : 'Game day'}>
        {headline}
      </Heading>
      <ul className="grid flex-1 auto-cols-fr gap-6 landscape:grid-flow-col landscape:grid-rows-[1fr_auto] landscape:gap-y-0">
        {part.map((sheet) => (
          <Sheet key={sheet.sheet} {...sheet} />
        ))}
      </ul>
    </Screenful>
  ));
}

/** A sheet of ice with its game on it, and the next one waiting below. */
function Sheet({ sheet, closed, now, next }: SheetNow): ReactNode {
  return (
    <li
      data-sheet={sheet}
      className="grid grid-rows-[1fr_auto] overflow-clip rounded-[3rem] bg-dusk landscape:row-span-2 landscape:grid-rows-subgrid"
    >
      <div className="flex flex-col justify-center gap-3 bg-ice px-8 py-5 text-night">
        <h3 className="flex items-baseline justify-between gap-4 border-b-[0.375rem] border-ridge pb-3">
          <span className="display text-lead">Sheet {sheet}</span>{' '}
          {now && <span className="font-bold">until {formatTime(now.end)}</span>}
        </h3>
        <p className="display flex flex-1 flex-wrap content-center items-baseline gap-x-5 gap-y-1 text-[calc(4.5rem*var(--fit))] landscape:flex-col landscape:flex-nowrap landscape:justify-center">
          {now ? <Matchup game={now} /> : closed ? 'Closed' : 'No game on'}
        </p>
      </div>
      <div className="flex flex-col gap-2 px-8 py-5 text-fact">
        {next ? (
          <>
            <p className="display flex items-center gap-3 text-accent">
              <DivisionMark division={next.division} /> Next at {formatTime(next.start)}
            </p>
            <Sides game={next} />
          </>
        ) : (
          <p className="text-frost">No more games here</p>
        )}
      </div>
    </li>
  );
}

function Matchup({ game: { home, away } }: { game: Game }): ReactNode {
  return (
    <>
      <span data-team={home.team ?? undefined}>{home.name}</span>{' '}
      <span className="font-sans text-body font-bold text-ridge">vs</span>{' '}
      <span data-team={away.team ?? undefined}>{away.name}</span>
    </>
  );
}
