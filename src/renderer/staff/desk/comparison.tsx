import { ArrowRight, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { twiceInARowText, type Comparison, type Difference } from '../../../tournament/comparison';
import { countOf } from '../../../tournament/names';

/** More would push the games that change out of sight. */
const MOST_NAMED = 24;
const END_COLORS = { later: 'text-caution', sooner: 'text-go', none: '' };

/** The first thing that staff need to know of a change. Nothing, if no time changes. */
export function EndOfDay({ comparison: { ends } }: { comparison: Comparison }): ReactNode {
  return (
    <div className="shrink-0 rounded-3xl bg-night px-8 py-5 text-fact empty:hidden">
      {ends.map(({ day, from, to, change, pastHours }) => (
        <p key={day} className="flex flex-wrap items-baseline gap-x-5">
          {day} {to === null ? 'has' : change === 'none' ? 'still ends at' : 'ends at'}{' '}
          <b
            className={`display ${ends.length > 1 ? 'text-lead' : 'text-heading'} ${to ? END_COLORS[change] : ''}`}
          >
            {to ?? 'no games'}
          </b>{' '}
          {change !== 'none' && from && to && <span className="text-ice">instead of {from}</span>}{' '}
          {pastHours && (
            <span className="text-body text-caution">Its hours end at {pastHours}</span>
          )}
        </p>
      ))}
    </div>
  );
}

/** Who loses a game, and whether champions would be named on uneven games. */
export function Losses({ comparison: { losses } }: { comparison: Comparison }): ReactNode {
  return losses.map((line) => (
    <p key={line} className="font-bold text-caution">
      {line}
    </p>
  ));
}

/** Whom to tell, and then each game that changes. */
export function Consequences({ comparison }: { comparison: Comparison }): ReactNode {
  const { champions, tell, twiceInARow, moves, breaks, outcomes } = comparison;
  const changes = (count: number, verb: string): string =>
    `${countOf(count, 'game')} ${verb}${count === 1 ? 's' : ''}`;
  return (
    <>
      {champions.map((line) => (
        <p key={line} className="flex items-center gap-4 font-bold text-accent">
          <Trophy className="size-9 shrink-0" /> {line}
        </p>
      ))}
      {twiceInARow.length > 0 && <p className="text-caution">{twiceInARowText(twiceInARow)}</p>}
      {tell.length > 0 && (
        <Part heading={`Tell ${countOf(tell.length, 'team')}`}>
          <ul className="flex flex-wrap gap-2 text-small font-bold">
            {tell.slice(0, MOST_NAMED).map((name) => (
              <li key={name} className="rounded-xl border-[0.125rem] border-ridge px-3 py-1">
                {name}
              </li>
            ))}
            {tell.length > MOST_NAMED && (
              <li className="px-3 py-1 text-ice">and {tell.length - MOST_NAMED} that play later</li>
            )}
          </ul>
        </Part>
      )}
      <Differences heading="Breaks" rows={breaks} />
      <Differences heading={changes(outcomes.length, 'change')} rows={outcomes} />
      <Differences heading={changes(moves.length, 'move')} rows={moves} />
    </>
  );
}

function Differences({ heading, rows }: { heading: string; rows: Difference[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Part heading={heading}>
      <ul className="grid grid-cols-[auto_auto_auto] gap-x-6 text-small portrait:grid-cols-2">
        {rows.map(({ game, from, to }, index) => (
          <li
            key={index}
            className="col-span-full grid grid-cols-subgrid border-t-[0.125rem] border-ridge py-2"
          >
            <span className="portrait:col-span-full">{game}</span>
            <span className="text-frost">{from}</span>
            <b className="flex gap-3">
              <ArrowRight aria-label="becomes" className="size-8 shrink-0 text-accent" /> {to}
            </b>
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={heading} className="flex flex-col gap-2 pt-2">
      <h3 className="eyebrow text-ice">{heading}</h3>
      {children}
    </section>
  );
}
