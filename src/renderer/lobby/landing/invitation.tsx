import type { ReactNode } from 'react';
import { invitationWords } from '../../../shared/wording/details';
import type { Slot } from '../../../tournament/timetable';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../../ui/division';

export function Invitation({ day }: { day: Slot[] }): ReactNode {
  const { eyebrow, heading, divisions } = invitationWords(useContent(), day);
  return (
    <Screenful>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <div className="grid flex-1 gap-x-10 gap-y-8 landscape:grid-cols-2">
        {divisions.map(({ division, name, description, teams, entry, games }) => (
          <article
            key={division}
            className={`flex flex-col justify-evenly gap-4 rounded-4xl border-t-[0.75rem] bg-dusk px-12 py-8 ${divisionColor[division]}`}
          >
            <h3 className="display flex items-center gap-8 text-giant">
              <DivisionMark division={division} />
              {name}
            </h3>
            <p className="text-fact text-snow">{description}</p>
            <p className="text-fact font-bold">
              <span className="display block text-heading">{teams}</span> {entry}
            </p>
            <p className="text-small text-frost">{games}</p>
          </article>
        ))}
      </div>
    </Screenful>
  );
}
