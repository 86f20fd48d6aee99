import type { ReactNode } from 'react';
import type { Counter, CountersWords } from '../../../shared/wording/counters';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';

const board = 'grid flex-1 items-center rounded-[3rem] border-[0.5rem] border-ridge bg-dusk';

/** The registration counts, as a scoreboard. */
export function Counters({ eyebrow, heading, ...counts }: CountersWords): ReactNode {
  return (
    <Screenful>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      {counts.counters.length > 2 ? <CounterRows {...counts} /> : <LargeCounters {...counts} />}
    </Screenful>
  );
}

type Counts = Pick<CountersWords, 'counters' | 'waitlist'>;

/** The waitlist is where a scoreboard has the period. */
function LargeCounters({ counters: [first, second], waitlist }: Counts): ReactNode {
  return (
    <div
      className={`${board} gap-8 p-10 text-center ${second ? 'landscape:grid-cols-[1fr_auto_1fr]' : 'landscape:grid-cols-[2fr_1fr]'}`}
    >
      {first && <LargeCounter {...first} />}
      <div data-counter="waitlist" className="flex flex-col items-center gap-4 portrait:order-last">
        <h3 className="display text-lead text-ice">{waitlist.name}</h3>{' '}
        <p className="display rounded-3xl bg-night px-14 py-5 text-poster text-accent">
          {waitlist.count}
        </p>
      </div>
      {second && <LargeCounter {...second} />}
    </div>
  );
}

function LargeCounter(counter: Counter): ReactNode {
  const { division, name, registered, maxTeams, room } = counter;
  return (
    <div
      data-counter
      className="flex min-w-0 flex-col items-center gap-6"
      style={useDivisionColor()(division)}
    >
      <h3 className="display flex items-center gap-5 text-heading">
        <DivisionMark division={division} />
        {name}
      </h3>{' '}
      <p className="display rounded-3xl bg-night px-14 text-heading whitespace-nowrap">
        <span className="text-score">{registered}</span>{' '}
        <span className="text-snow">of {maxTeams}</span>
      </p>{' '}
      <Pucks {...counter} className="max-w-138 flex-wrap justify-center gap-2.5 *:size-9" />
      <p className="text-fact text-snow">{room} </p>
    </div>
  );
}

function CounterRows({ counters, waitlist }: Counts): ReactNode {
  const colorOf = useDivisionColor();
  const size = counters.length > 5 ? 'text-name' : 'text-heading';
  const row = 'display col-span-full grid grid-cols-subgrid items-center gap-y-2';
  return (
    <div
      className={`${board} grid-cols-[1fr_auto] gap-x-10 gap-y-2 px-10 py-5 landscape:grid-cols-[fit-content(40%)_auto_1fr_auto] ${size}`}
    >
      {counters.map((counter) => (
        <div key={counter.division} data-counter className={row} style={colorOf(counter.division)}>
          <h3 className="flex items-center gap-5">
            <DivisionMark division={counter.division} />
            {counter.name}
          </h3>{' '}
          <p className="rounded-2xl bg-night px-6 py-2 text-right whitespace-nowrap">
            {counter.registered} <span className="text-fact text-snow">of {counter.maxTeams}</span>
          </p>{' '}
          <Pucks
            {...counter}
            className="items-center gap-1.5 *:aspect-square *:w-[0.45em] *:min-w-0"
          />
          <p className="text-right font-sans text-body font-medium text-snow">{counter.room} </p>
        </div>
      ))}
      <div data-counter="waitlist" className={row}>
        <h3 className="text-name text-ice">{waitlist.name}</h3>{' '}
        <p className="rounded-2xl bg-night px-6 py-2 text-center text-accent">{waitlist.count}</p>
      </div>
    </div>
  );
}

/** A mark for each place in a division, filled if the place is taken. */
function Pucks({ registered, maxTeams, className }: Counter & { className: string }): ReactNode {
  return (
    <div className={`flex min-w-0 ${className}`}>
      {Array.from({ length: maxTeams }, (_, place) => (
        <span
          key={place}
          className={`rounded-full border-[0.2rem] ${place < registered ? 'bg-current' : ''}`}
        />
      ))}
    </div>
  );
}
