import { CalendarDays, CloudSnow, History, ListOrdered, Pencil } from 'lucide-react';
import { Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameDay } from '../../tournament/game-day';
import { Files } from './files/files';
import { Print } from './files/print';
import type { Route } from './navigation';
import { DrawTab } from './schedule/draw-tab';
import { Results, Scores } from './schedule/game-lists';
import { Ice } from './schedule/ice';
import { Standings } from './schedule/standings';
import { Season } from './teams/season';
import { TeamList } from './teams/team-list';

interface Tab {
  name: string;
  icon: LucideIcon;
  body: ReactNode;
}

/** It has a body, or else tabs, of which the commonest job comes first. */
interface Screen {
  heading: string;
  body?: ReactNode;
  tabs?: Tab[];
}

export function screenAt({ screen }: Route, day: GameDay | null): Screen {
  switch (screen) {
    case 'teams':
      return {
        heading: 'Team Management',
        tabs: [
          { name: 'Teams', icon: Users, body: <TeamList /> },
          { name: 'Seasons & bans', icon: CalendarDays, body: <Season /> },
        ],
      };
    case 'schedule':
      return {
        heading: 'Schedule Management',
        ...(day ? { tabs: dayTabs(day) } : { body: <DrawTab /> }),
      };
    case 'print':
      return { heading: 'Print', body: <Print /> };
    case 'files':
      return { heading: 'Files', body: <Files /> };
  }
}

function dayTabs(day: GameDay): Tab[] {
  return [
    { name: 'Scores', icon: Pencil, body: <Scores day={day} /> },
    { name: 'Results', icon: History, body: <Results day={day} /> },
    { name: 'Standings', icon: ListOrdered, body: <Standings day={day} /> },
    { name: 'Delay & ice', icon: CloudSnow, body: <Ice day={day} /> },
    { name: 'Draw', icon: Users, body: <DrawTab /> },
  ];
}
