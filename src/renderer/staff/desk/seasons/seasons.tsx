import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PastSeason } from '../../../../shared/desk';
import { formatDate } from '../../../../tournament/calendar';
import { countOf, isolated, joinWords } from '../../../../tournament/names';
import { hasLastSeasonsDate } from '../../../../tournament/season-date';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { Bans } from './bans';

export function Seasons({ showsBans }: { showsBans: boolean }): ReactNode {
  const { facts, staff, run, goTo } = useDesk();
  const { date, today } = useRinkTime();
  const isUndated =
    staff.number > 1 && date < today.date && hasLastSeasonsDate(facts, date, today.date);
  // The dashboard asks for the new season's dates.
  const startSeason = (): void => run({ type: 'new-season' }, { onDone: () => goTo(null) });
  return (
    <div className="grid items-start gap-6 landscape:auto-cols-fr landscape:grid-flow-col">
      <div className="flex min-w-0 flex-col gap-6">
        <Panel
          heading={`Season ${staff.number}: ${isUndated ? 'no date yet' : formatDate(date, { dateStyle: 'long' })}`}
        >
          <p className="text-ice">When the tournament is over, start next year’s.</p>
          <Button disabled={staff.teams.length === 0} onClick={startSeason}>
            Start a new season
          </Button>
        </Panel>
        <Panel heading="Past seasons">
          {staff.pastSeasons.length === 0 && <p className="text-ice">There is none yet.</p>}
          {staff.pastSeasons.map((past) => (
            <PastSeasonButton key={past.id} past={past} />
          ))}
        </Panel>
      </div>
      {showsBans && <Bans />}
    </div>
  );
}

function PastSeasonButton({ past }: { past: PastSeason }): ReactNode {
  const { run, openTask } = useDesk();
  const open = (): void =>
    run(
      { type: 'read-season', archive: past.id },
      { onDone: (season) => openTask({ kind: 'past-season', past, season }) },
    );
  return (
    <Button className="justify-between! py-3 text-left" onClick={open}>
      <span className="min-w-0">
        {past.year}: season {past.number}, {countOf(past.teams, 'team')}
        <span className="block text-small font-medium text-ice">
          {past.champions
            .map(
              ({ divisionName, cupName, name }) =>
                `${joinWords(divisionName, cupName) || 'Champions'}: ${isolated(name)}`,
            )
            .join(' · ')}
        </span>
      </span>
      <ChevronRight />
    </Button>
  );
}
