import {
  CalendarClock,
  ClipboardList,
  Globe,
  HardDriveDownload,
  HeartHandshake,
  ListOrdered,
  Receipt,
  MapPinned,
  Monitor,
  Palette,
  Presentation,
  Trophy,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { BackupPanel } from '../backup/backup-panel';
import { HostPanel } from '../publish/host-panel';
import { WebsitePanel } from '../publish/website-panel';
import { AutostartPanel } from './panels/autostart-panel';
import { LoginPanel } from './panels/login-panel';
import { SeasonPanel } from './panels/season-panel';
import { UnsavedWarning } from './panels/unsaved-warning';

export interface SettingsPage {
  icon: LucideIcon;
  /** What the page holds, for someone looking for a setting. */
  summary: string;
  /** The page's settings decide how many games there are, or when they end. */
  showsFit?: boolean;
  /** Cards for what is not stored in tournament.yaml. They have their own buttons. */
  panels?: { heading?: string; body: ReactNode; isOnlyInSetup?: boolean }[];
}

export const pages = {
  Tournament: { icon: Trophy, summary: 'Title, date, place, contacts' },
  Divisions: { icon: Users, summary: 'Names, sizes, games, playoffs', showsFit: true },
  'Sign-up and fees': { icon: Receipt, summary: 'Deadline, payment, cancellation' },
  Schedule: { icon: CalendarClock, summary: 'Days, sheets, game length', showsFit: true },
  'Points and ranking': { icon: ListOrdered, summary: 'Wins, ties, tiebreaks' },
  Look: { icon: Palette, summary: 'Logo, color, sections, timing' },
  Sponsors: { icon: HeartHandshake, summary: 'Names and logos' },
  Slides: { icon: Presentation, summary: 'Rules, parking, a map' },
  Towns: { icon: MapPinned, summary: 'Where to stay' },
  'Desk and login': {
    icon: ClipboardList,
    summary: 'Live scores, login, logout time',
    panels: [
      { heading: 'Staff login', body: <LoginPanel /> },
      { heading: 'Next year', body: <SeasonPanel />, isOnlyInSetup: true },
    ],
  },
  'This PC': {
    icon: Monitor,
    summary: 'Displays, hours, autostart',
    panels: [{ heading: 'Autostart', body: <AutostartPanel /> }],
  },
  'Web site': {
    icon: Globe,
    summary: 'Web host, poster, picture',
    panels: [
      { heading: 'Web host', body: <HostPanel /> },
      {
        heading: 'Made from the saved settings',
        body: (
          <>
            <UnsavedWarning />
            <WebsitePanel />
          </>
        ),
      },
    ],
  },
  Backup: {
    icon: HardDriveDownload,
    summary: 'Back up and restore',
    panels: [{ body: <BackupPanel /> }],
  },
} satisfies Record<string, SettingsPage>;

export type PageName = keyof typeof pages;

export const pageNames = Object.keys(pages) as PageName[];
