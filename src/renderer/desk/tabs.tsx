import { CalendarPlus, CloudSnow, FileSpreadsheet, History, ListOrdered } from 'lucide-react';
import { Megaphone, Pencil, Printer, Shuffle, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameDay } from '../../tournament/game-day';
import { Files } from './files';
import { Announcement } from './schedule/announcement';
import { DrawTab } from './schedule/draw-tab';
import { Results, Scores } from './schedule/game-lists';
import { Ice } from './schedule/ice';
import { Standings } from './schedule/standings';
import { Season } from './teams/season';
import { TeamList } from './teams/team-list';

interface Tab {
  id: string;
  name: string;
  icon: LucideIcon;
  body: ReactNode;
}

export const teamTabs: Tab[] = [
  { id: 'teams', name: 'Teams', icon: Users, body: <TeamList /> },
  { id: 'spreadsheets', name: 'Spreadsheets', icon: FileSpreadsheet, body: <Files /> },
  { id: 'season', name: 'Season', icon: CalendarPlus, body: <Season /> },
];

const everyDay: Tab[] = [
  { id: 'draw', name: 'Draw', icon: Shuffle, body: <DrawTab /> },
  { id: 'announce', name: 'Announce', icon: Megaphone, body: <Announcement /> },
  { id: 'print', name: 'Print & files', icon: Printer, body: <Files /> },
];

/** The commonest job comes first, and is what the card opens. */
export function scheduleTabs(day: GameDay | null): Tab[] {
  if (!day) return everyDay;
  return [
    { id: 'scores', name: 'Scores', icon: Pencil, body: <Scores day={day} /> },
    { id: 'results', name: 'Results', icon: History, body: <Results day={day} /> },
    { id: 'standings', name: 'Standings', icon: ListOrdered, body: <Standings day={day} /> },
    { id: 'delay', name: 'Delay & ice', icon: CloudSnow, body: <Ice day={day} /> },
    ...everyDay,
  ];
}
