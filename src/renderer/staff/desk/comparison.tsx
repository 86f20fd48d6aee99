import { ArrowRight, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '../../../tournament/calendar';
import type { Comparison, Difference } from '../../../tournament/comparison';
import { countOf } from '../../../tournament/names';

/** The first thing that staff need to know of a change. Nothing, if no time changes. */
export function EndOfDay({ comparison: { end, moves } }: { comparison: Comparison }): ReactNode {
  if (end.to === end.from && moves.length === 0) return null;
  const color = end.to > end.from ? 'text-caution' : end.to < end.from ? 'text-go' : '';
  return (
    <p className="flex shrink-0 flex-wrap items-baseline gap-x-5 rounded-3xl bg-night px-8 py-5 text-fact">
      The day {end.to === end.from && 'still '}ends at{' '}
      <b className={`display text-heading ${color}`}>{formatTime(end.to)}</b>{' '}
      {end.to !== end.from && <span className="text-ice">instead of {formatTime(end.from)}</span>}
    </p>
  );
}

/** Whom to tell, and then each game that changes. */
export function Consequences({ comparison }: { comparison: Comparison }): ReactNode {
  const { champions, tell, moves, outcomes } = comparison;
  const changes = (count: number, verb: string): string =>
    `${countOf(count, 'game')} ${verb}${count === 1 ? 's' : ''}`;
  return (
    <>
      {champions.map((line) => (
        <p key={line} className="flex items-center gap-4 font-bold text-accent">
          <Trophy className="size-9 shrink-0" /> {line}
        </p>
      ))}
      {tell.length > 0 && (
        <Part heading={`Tell ${countOf(tell.length, 'team')}`}>
          <ul className="flex flex-wrap gap-2 text-small font-bold">
            {tell.map((name) => (
              <li key={name} className="rounded-xl border-[0.125rem] border-ridge px-3 py-1">
                {name}
              </li>
            ))}
          </ul>
        </Part>
      )}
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
