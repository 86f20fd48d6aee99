import type { ReactNode } from 'react';
import type { DivisionInfo } from '../../shared/content';
import { divisions, type Division } from '../../tournament/format';
import { divisionNames, stages } from '../../tournament/pairings';
import { countOf } from '../../tournament/names';
import { roundsOf, type Slot } from '../../tournament/timetable';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../ui/division';

const entry: Record<Division, string> = {
  tomcat: 'First-come, first-served waitlist',
  tugboat: 'Limited spots',
};

export function teamRange({ minTeams, maxTeams }: DivisionInfo): string {
  return minTeams === maxTeams ? `${maxTeams} teams` : `${minTeams} to ${maxTeams} teams`;
}

export function Invitation({ day }: { day: Slot[] }): ReactNode {
  const content = useContent();
  return (
    <Screenful>
      <Heading eyebrow="You’re invited">Bring a team. Pick your pace.</Heading>
      <div className="grid flex-1 gap-x-10 gap-y-8 landscape:grid-cols-2">
        {divisions.map((division) => (
          <article
            key={division}
            className={`flex flex-col justify-evenly gap-4 rounded-4xl border-t-[0.75rem] bg-dusk px-12 py-8 ${divisionColor[division]}`}
          >
            <h3 className="display flex items-center gap-8 text-giant">
              <DivisionMark division={division} />
              {divisionNames[division]}
            </h3>
            <p className="text-fact text-snow">{content.divisions[division].description}</p>
            <p className="text-fact font-bold">
              <span className="display block text-heading">
                {teamRange(content.divisions[division])}
              </span>{' '}
              {entry[division]}
            </p>
            <p className="text-small text-frost">{gamesOf(day, division)}</p>
          </article>
        ))}
      </div>
    </Screenful>
  );
}

/** "6 preliminary games, 2 semifinals, 1 final" */
function gamesOf(day: Slot[], division: Division): string {
  const games = roundsOf(day).flatMap((round) => round.games);
  return stages
    .flatMap((stage) => {
      const { length } = games.filter((game) => game.division === division && game.stage === stage);
      return length ? countOf(length, stage === 'preliminary' ? 'preliminary game' : stage) : [];
    })
    .join(', ');
}
