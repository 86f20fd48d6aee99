import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { titlesOf } from '../../../../shared/wording/champions';
import type { Division } from '../../../../tournament/division';
import type { GameDay } from '../../../../tournament/game-day';
import { Panel } from '../layout';

/** @param divisions A past season's divisions, for their marks. */
export function Champions({ day, divisions }: { day: GameDay; divisions?: Division[] }): ReactNode {
  return (
    <div className="grid gap-6 empty:hidden landscape:grid-cols-2 *:only:col-span-full">
      {day.divisions.flatMap(titlesOf).map(({ division, heading, name, story, footnote }) => (
        <Panel key={heading} division={division} divisions={divisions} heading={heading}>
          <p className="display flex items-center gap-5 text-lead text-accent">
            <Trophy className="size-14 shrink-0" /> {name}
          </p>
          <p className="text-ice">{story}</p>
          {footnote && <p className="text-small text-frost">{footnote}</p>}
        </Panel>
      ))}
    </div>
  );
}
