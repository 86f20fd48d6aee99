import { ArrowLeft, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { finderWords } from '../../../shared/wording/team-page';
import type { GameDay } from '../../../tournament/game-day';
import { teamDay } from '../../../tournament/game-state';
import { divisionNames, type TeamId } from '../../../tournament/pairings';
import { useRinkTime } from '../../input/clock';
import { useIdle } from '../../input/idle';
import { useKeyDown } from '../../input/input';
import { Button } from '../../ui/button';
import { DivisionMark } from '../../ui/division';
import { TeamSchedule } from './team-schedule';

/** Null while the finder is closed, and with no team while one is being picked. */
export type Finding = { team?: TeamId } | null;

interface Props {
  day: GameDay;
  finding: { team?: TeamId };
  onFind: (finding: Finding) => void;
}

/** A team's name opens its day, wherever on the page it is tapped. */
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

export function TeamFinder({ day, finding, onFind }: Props): ReactNode {
  const close = (): void => onFind(null);
  useIdle(close);
  useKeyDown(({ key }) => key === 'Escape' && close());
  const { time } = useRinkTime();
  const found = finding.team === undefined ? null : teamDay(day, finding.team, time);

  return (
    <dialog
      open
      aria-label={finderWords.title}
      className="fixed inset-0 z-20 flex size-full flex-col gap-6 bg-night px-side pt-[3.75rem] pb-8 text-snow portrait:pb-14"
    >
      <div className="flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto overscroll-contain">
        {found ? <TeamSchedule team={found} day={day} /> : <Picker day={day} onFind={onFind} />}
      </div>
      <div className="flex justify-end gap-4">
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

function Picker({ day, onFind }: Omit<Props, 'finding'>): ReactNode {
  const teams = day.divisions.flatMap(({ division, pools }) =>
    pools
      .flatMap(({ rows }) => rows.map(({ team, name }) => ({ team, name, division })))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  return (
    <>
      <h2 className="display text-heading portrait:mt-auto">{finderWords.pick}</h2>
      <div className="grid grid-cols-2 gap-4 landscape:flex-1 landscape:grid-cols-4">
        {teams.map(({ team, name, division }) => (
          <Button
            key={team}
            aria-label={`${name}, ${divisionNames[division]}`}
            className="min-h-28! justify-start! bg-dusk! text-left text-fact leading-none"
            onClick={() => onFind({ team })}
          >
            <DivisionMark division={division} /> <span className="min-w-0">{name}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
