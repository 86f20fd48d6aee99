import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../shared/content';
import type { Division } from '../../tournament/format';
import { divisionNames } from '../../tournament/pairings';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../ui/division';

/** The registration counts, as a scoreboard with the waitlist where the period would be. */
export function Counters(counts: RegistrationCounts): ReactNode {
  return (
    <Screenful>
      <Heading eyebrow="Registration">Teams signed up so far</Heading>
      <div className="grid flex-1 items-center gap-8 rounded-[3rem] border-[0.5rem] border-ridge bg-dusk p-10 text-center landscape:grid-cols-[1fr_auto_1fr]">
        <Side
          division="tomcat"
          registered={counts.aDivisionRegistered}
          waiting={counts.aDivisionWaitlist}
        />
        <div
          data-counter="waitlist"
          className="flex flex-col items-center gap-4 portrait:order-last"
        >
          <h3 className="display text-lead text-ice">Total waitlist</h3>{' '}
          <p className="display rounded-3xl bg-night px-14 py-5 text-poster text-accent">
            {counts.totalWaitlist}
          </p>
        </div>
        <Side
          division="tugboat"
          registered={counts.bDivisionRegistered}
          waiting={counts.bDivisionWaitlist}
        />
      </div>
    </Screenful>
  );
}

interface SideProps {
  division: Division;
  registered: number;
  waiting: number;
}

function Side({ division, registered, waiting }: SideProps): ReactNode {
  const { maxTeams } = useContent().divisions[division];
  return (
    <div
      data-counter={division}
      className={`flex flex-col items-center gap-6 ${divisionColor[division]}`}
    >
      <h3 className="display flex items-center gap-5 text-heading">
        <DivisionMark division={division} />
        {divisionNames[division]}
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
      <p className="text-fact text-snow">
        {registered < maxTeams ? `Room for ${maxTeams - registered} more` : 'Full'}
        {waiting > 0 && `, ${waiting} waiting`}
      </p>
    </div>
  );
}
