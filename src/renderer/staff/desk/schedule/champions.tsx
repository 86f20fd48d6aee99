import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { championsTitle } from '../../../../shared/wording/champions';
import type { GameDay } from '../../../../tournament/game-day';
import { Panel } from '../layout';

export function Champions({ day }: { day: GameDay }): ReactNode {
  return (
    <div className="grid gap-6 empty:hidden landscape:grid-cols-2">
      {day.divisions.map(
        ({ division, name, champion }) =>
          champion && (
            <Panel key={division} division={division} heading={championsTitle(name)}>
              <p className="display flex items-center gap-5 text-lead text-accent">
                <Trophy className="size-14 shrink-0" /> {champion.name}
              </p>
              {champion.onStandings && <p className="text-ice">Decided on the standings.</p>}
            </Panel>
          ),
      )}
    </div>
  );
}
