import {
  CalendarClock,
  ClipboardList,
  Globe,
  HardDriveDownload,
  HeartHandshake,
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
import { WebsitePanel } from '../publish/website-panel';
import { AutostartPanel } from './panels/autostart-panel';
import { LoginPanel } from './panels/login-panel';

export interface Page {
  icon: LucideIcon;
  /** What it holds, for someone looking for a setting. */
  summary: string;
  /** What is not in tournament.yaml, and so has buttons of its own. */
  panel?: { heading?: string; body: ReactNode };
}

export const pages = {
  Tournament: { icon: Trophy, summary: 'Title, date, place, contacts' },
  'Teams and fees': { icon: Users, summary: 'Payment, divisions, cancellation' },
  Schedule: { icon: CalendarClock, summary: 'Start time, sheets, game length' },
  Look: { icon: Palette, summary: 'Logo, photo, color' },
  Sponsors: { icon: HeartHandshake, summary: 'Names and logos' },
  Slides: { icon: Presentation, summary: 'Rules, parking, a map' },
  Towns: { icon: MapPinned, summary: 'Where to stay' },
  'Desk and login': {
    icon: ClipboardList,
    summary: 'Live scores, the staff login',
    panel: { heading: 'Staff login', body: <LoginPanel /> },
  },
  'This PC': {
    icon: Monitor,
    summary: 'Displays, hours, autostart',
    panel: { heading: 'Autostart', body: <AutostartPanel /> },
  },
  'Web site': {
    icon: Globe,
    summary: 'Site, poster, picture',
    panel: { heading: 'Made from the saved settings', body: <WebsitePanel /> },
  },
  Backup: {
    icon: HardDriveDownload,
    summary: 'Back up and restore',
    panel: { body: <BackupPanel /> },
  },
} satisfies Record<string, Page>;

export type PageName = keyof typeof pages;

export const pageNames = Object.keys(pages) as PageName[];
