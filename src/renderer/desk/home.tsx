import { Power } from 'lucide-react';
import type { ReactNode } from 'react';
import { divisions, type FieldSizes, type TimeOfDay } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import { countOf } from '../../tournament/names';
import { registration } from '../../tournament/registration';
import type { Team } from '../../tournament/season';
import { Dashboard } from '../admin/dashboard';
import { useContent } from '../kiosk/connection';
import { Button } from '../ui/button';
import { HomeLink } from '../ui/home-link';
import { useDesk } from './context';
import { grave } from './dialog';
import type { Route } from './navigation';
import { Notices } from './notices';
import { useTimeOnTheDay } from './schedule/time-on-the-day';

const quitQuestion = grave('Quit the kiosk?', 'Quit', [
  'Every screen closes until someone starts the kiosk again. Teams and scores are kept.',
]);

/** The dashboard, with cards that open. */
export function Home({ goTo }: { goTo: (route: Route) => void }): ReactNode {
  const { staff, day, run } = useDesk();
  const { divisions: sizes } = useContent();
  const time = useTimeOnTheDay();
  return (
    <Dashboard
      notices={<Notices />}
      teams={{
        summary: teamsSummary(staff.teams, sizes),
        open: () => goTo({ card: 'teams' }),
      }}
      schedule={{
        summary: scheduleSummary(day, time),
        open: () => goTo({ card: 'schedule' }),
      }}
      footer={
        <footer className="flex justify-between gap-8">
          <HomeLink />
          <Button onClick={() => run({ type: 'quit' }, { ask: quitQuestion })}>
            <Power /> Quit the kiosk
          </Button>
        </footer>
      }
    />
  );
}

function teamsSummary(teams: Team[], sizes: FieldSizes): string {
  const lists = divisions.map((division) => registration(teams, division, sizes));
  if (lists.some(({ offered }) => offered.length > 0)) return 'Offer a free place';
  const registered = lists.flatMap((list) => list.registered);
  if (registered.length === 0) return 'Add the first team';
  const unpaid = registered.filter(({ paid }) => !paid).length;
  return `${countOf(registered.length, 'team')}, ${unpaid === 0 ? 'all paid' : `${unpaid} unpaid`}`;
}

function scheduleSummary(day: GameDay | null, time: TimeOfDay | null): string {
  if (!day) return 'Make the draw';
  if (day.finished) return 'See the champions';
  const due = day.games.filter(
    ({ status, end }) => status === 'ready' && time !== null && end <= time,
  );
  return due.length > 0 ? `Enter ${countOf(due.length, 'score')}` : 'Enter scores';
}
