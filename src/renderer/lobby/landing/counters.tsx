import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../../shared/content';
import { countersWords, type Counter } from '../../../shared/wording/counters';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../../ui/division';

/** The registration counts, as a scoreboard with the waitlist where the period would be. */
export function Counters(counts: RegistrationCounts): ReactNode {
  const { eyebrow, heading, counters, waitlist } = countersWords(useContent().divisions, counts);
  return (
    <Screenful>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <div className="grid flex-1 items-center gap-8 rounded-[3rem] border-[0.5rem] border-ridge bg-dusk p-10 text-center landscape:grid-cols-[1fr_auto_1fr]">
        <DivisionCounter {...counters.tomcat} />
        <div
          data-counter="waitlist"
          className="flex flex-col items-center gap-4 portrait:order-last"
        >
          <h3 className="display text-lead text-ice">{waitlist.name}</h3>{' '}
          <p className="display rounded-3xl bg-night px-14 py-5 text-poster text-accent">
            {waitlist.count}
          </p>
        </div>
        <DivisionCounter {...counters.tugboat} />
      </div>
    </Screenful>
  );
}

function DivisionCounter({ division, name, registered, maxTeams, room }: Counter): ReactNode {
  return (
    <div
      data-counter={division}
      className={`flex flex-col items-center gap-6 ${divisionColor[division]}`}
    >
      <h3 className="display flex items-center gap-5 text-heading">
        <DivisionMark division={division} />
        {name}
      </h3>{' '}
      <p className="display rounded-3xl bg-night px-14 text-heading text-snow">
        <span className={`text-score ${divisionColor[division]}`}>{registered}</span> of {maxTeams}
      </p>{' '}
      <div className="flex gap-2.5">
        {Array.from({ length: maxTeams }, (_, place) => (
          <span
            key={place}
            className={`size-9 rounded-full border-[0.25rem] ${place < registered ? 'bg-current' : ''}`}
          />
        ))}
      </div>
      <p className="text-fact text-snow">{room} </p>
    </div>
  );
}
