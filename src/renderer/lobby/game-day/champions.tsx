import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { championsHeading, championsTitle, titleStory } from '../../../shared/wording/champions';
import { yearOf } from '../../../tournament/calendar';
import type { GameDay } from '../../../tournament/game-day';
import { useRinkTime } from '../../input/clock';
import { SceneScreenful } from '../loop/screenful';
import { divisionColor, DivisionMark } from '../../ui/division';

export function Champions({ day }: { day: GameDay }): ReactNode {
  const year = yearOf(useRinkTime().date);
  const crowned = day.divisions.filter(({ champion }) => champion);
  return (
    <SceneScreenful>
      <h2 className="display flex items-center gap-6 text-heading text-accent">
        <Trophy className="size-[1em]" /> {championsHeading(year)}
      </h2>
      {crowned.map((own) => (
        <div key={own.division}>
          <h3
            className={`display flex items-center gap-4 text-lead ${divisionColor[own.division]}`}
          >
            <DivisionMark division={own.division} /> {championsTitle(own.division)}
          </h3>
          <p data-team={own.champion?.team} className="display mt-2 text-[calc(9rem*var(--fit))]">
            {own.champion?.name}
          </p>
          <p className="mt-3 text-fact text-ice">{titleStory(own)}</p>
        </div>
      ))}
    </SceneScreenful>
  );
}
