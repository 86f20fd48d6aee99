import { ArrowLeft, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { teamsByName } from '../../../shared/wording/team-board';
import { finderWords } from '../../../shared/wording/team-page';
import { teamDay } from '../../../tournament/game-state';
import type { TeamId } from '../../../tournament/pairings';
import { useIdle } from '../../input/idle';
import { useKeyDown } from '../../input/use-key-down';
import { Button } from '../../ui/button';
import { DivisionMark } from '../../ui/division';
import { Credits } from './credits';
import { TeamSchedule } from './team-schedule';

/** As many as one screen holds, and as a division can have. */
const MOST_AT_ONCE = 24;

/** Null while the finder is closed, and with no team while one is being picked. */
export type FinderState = { team?: TeamId } | null;

interface Props {
  live: LiveContext;
  team: TeamId | undefined;
  onFind: (state: FinderState) => void;
}

/** A team's name opens its games, wherever on the page it is tapped. */
export function useTapOnTeam(onFind: Props['onFind']): void {
  useEffect(() => {
    const open = ({ target }: MouseEvent): void => {
      const team =
        target instanceof Element && target.closest<HTMLElement>('[data-team]')?.dataset.team;
      if (team) onFind({ team });
    };
    addEventListener('click', open);
    return () => removeEventListener('click', open);
  }, [onFind]);
}

export function TeamFinder({ live, team, onFind }: Props): ReactNode {
  const close = (): void => onFind(null);
  useIdle(close);
  useKeyDown(({ key }) => key === 'Escape' && close());
  const found = team === undefined ? null : teamDay(live.day, team, live.time);

  return (
    <dialog
      open
      aria-label={finderWords.title}
      className="fixed inset-0 z-20 flex size-full flex-col gap-6 bg-night px-side pt-[3.75rem] pb-8 text-snow portrait:pb-14"
    >
      <div className="flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto overscroll-contain">
        {found ? (
          <TeamSchedule team={found} live={live} />
        ) : (
          <TeamPicker live={live} onFind={onFind} />
        )}
      </div>
      <div className="flex items-center justify-end gap-4 portrait:flex-wrap">
        <div className="flex min-w-0 flex-1 items-center gap-8 pr-6 portrait:basis-full portrait:pr-0">
          <Credits />
        </div>
        {found && (
          <Button onClick={() => onFind({})}>
            <ArrowLeft /> {finderWords.another}
          </Button>
        )}
        <Button tone="primary" onClick={close}>
          <X /> {finderWords.close}
        </Button>
      </div>
    </dialog>
  );
}

/** Every team, or if they are many, one division at a time. */
function TeamPicker({ live: { day }, onFind }: Omit<Props, 'team'>): ReactNode {
  const [chosen, choose] = useState(day.divisions[0]?.division);
  const teams = teamsByName(day);
  const hasTabs = teams.length > MOST_AT_ONCE;
  const shown = day.divisions.filter(({ division }) => !hasTabs || division === chosen);
  return (
    <>
      <h2 className="display text-heading portrait:mt-auto">{finderWords.pick}</h2>
      {hasTabs && (
        <div className="flex flex-wrap gap-3">
          {day.divisions.map(({ division, name }) => (
            <Button
              key={division}
              aria-pressed={division === chosen}
              className="flex-auto"
              onClick={() => choose(division)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <div
        className={`grid min-h-0 auto-rows-[minmax(min-content,11rem)] grid-cols-2 content-start gap-3 landscape:flex-1 landscape:grid-cols-4 ${hasTabs ? 'portrait:h-[76rem]' : ''}`}
      >
        {shown.flatMap(({ division, name: divisionName }) =>
          teams
            .filter((team) => team.division === division)
            .map(({ team, name }) => (
              <Button
                key={team}
                aria-label={divisionName ? `${name}, ${divisionName}` : name}
                className="min-h-22! justify-start! bg-dusk! text-left text-fact leading-none"
                onClick={() => onFind({ team })}
              >
                <DivisionMark division={division} /> <span className="min-w-0">{name}</span>
              </Button>
            )),
        )}
      </div>
    </>
  );
}
