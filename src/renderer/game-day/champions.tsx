import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameDay } from '../../tournament/game-day';
import { divisionNames } from '../../tournament/pairings';
import { Screenful } from '../loop/screenful';
import { Backdrop } from '../ui/backdrop';
import { divisionColor, DivisionMark } from '../ui/division';

export function Champions({ day }: { day: GameDay }): ReactNode {
  const crowned = day.divisions.filter(({ champion }) => champion);
  return (
    <Screenful
      backdrop={<Backdrop />}
      className="gap-10! landscape:max-w-[70%] landscape:pb-[8rem] portrait:pb-[30rem]"
    >
      <h2 className="display flex items-center gap-6 text-heading text-accent">
        <Trophy className="size-[1em]" /> Champions
      </h2>
      {crowned.map(({ division, champion }) => (
        <div key={division}>
          <h3 className={`display flex items-center gap-4 text-lead ${divisionColor[division]}`}>
            <DivisionMark division={division} /> {divisionNames[division]} champions
          </h3>
          <p data-team={champion?.team} className="display mt-2 text-[calc(9rem*var(--fit))]">
            {champion?.name}
          </p>
        </div>
      ))}
    </Screenful>
  );
}
