import { CalendarCog, CalendarDays, CloudSnow, ListOrdered, Pencil, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameDay } from '../../../tournament/game-day';
import { Files } from './files/files';
import { Print } from './files/print';
import { Website } from './files/website';
import type { Tab } from './layout';
import type { Route } from './navigation';
import { ChangeGames } from './schedule/editing/change-games';
import { Games } from './schedule/games';
import { Ice } from './schedule/ice';
import { MakeDraw } from './schedule/make-draw';
import { Standings } from './schedule/standings';
import { SeasonNotice } from './seasons/season-notice';
import { Seasons } from './seasons/seasons';
import { Offers } from './teams/offer';
import { TeamList } from './teams/team-list';
import { UnlistedDivisions } from './teams/unlisted-divisions';

interface ScreenTab extends Tab {
  /** Stays in sight while the body scrolls. */
  pinned?: ReactNode;
  body: ReactNode;
}

/** A screen has either a body or tabs. The tab with the commonest job comes first. */
interface DeskScreen {
  heading: string;
  body?: ReactNode;
  tabs?: ScreenTab[];
}

export function screenAt({ screen }: Route, day: GameDay | null, showsBans: boolean): DeskScreen {
  switch (screen) {
    case 'teams':
      return {
        heading: 'Team Management',
        tabs: [
          {
            name: 'Teams',
            icon: Users,
            pinned: <Offers />,
            body: (
              <>
                <UnlistedDivisions />
                <SeasonNotice />
                <TeamList />
              </>
            ),
          },
          {
            name: showsBans ? 'Seasons & bans' : 'Seasons',
            icon: CalendarDays,
            body: <Seasons showsBans={showsBans} />,
          },
        ],
      };
    case 'schedule':
      return {
        heading: 'Schedule Management',
        ...(day ? { tabs: dayTabs(day) } : { body: <MakeDraw /> }),
      };
    case 'print':
      return { heading: 'Print', body: <Print /> };
    case 'website':
      return { heading: 'Web site', body: <Website /> };
    case 'files':
      return { heading: 'Files', body: <Files /> };
  }
}

function dayTabs(day: GameDay): ScreenTab[] {
  const isScored = day.divisions.some(({ keepsScores }) => keepsScores);
  const standings = { name: 'Standings & draw', icon: ListOrdered, body: <Standings day={day} /> };
  return [
    { name: 'Games', icon: Pencil, body: <Games day={day} /> },
    { name: 'Delay & ice', icon: CloudSnow, body: <Ice day={day} /> },
    ...(isScored ? [standings] : []),
    { name: 'Change games', icon: CalendarCog, body: <ChangeGames day={day} /> },
  ];
}
