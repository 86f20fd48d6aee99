import {
  CalendarClock,
  ChevronRight,
  LogOut,
  Settings,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { useContent, useSnapshot } from '../../input/connection';
import { Button, buttonStyle } from '../../ui/button';
import { Problems } from '../../ui/problems';
import { askMain } from '../../input/ask-main';
import { WebsiteState } from '../publish/website-notice';
import { StuckInputNotice } from './stuck-input-notice';

async function logOut(): Promise<void> {
  await askMain({ type: 'log-out' });
  toast.success('Logged Out', { description: 'Admin session ended.' });
}

/** What the desk adds to the dashboard. With the desk off, the cards do nothing. */
interface Props {
  notices?: ReactNode;
  teams?: CardLink;
  schedule?: CardLink;
  footer?: ReactNode;
}

interface CardLink {
  /** How things stand, such as "3 games need a score". */
  summary: string;
  open: () => void;
}

export function Dashboard({ notices, teams, schedule, footer }: Props): ReactNode {
  const { title, divisions } = useContent();
  const { contentFile, mayChangeSettings } = useSnapshot();

  return (
    // The top is left free for the welcome toast.
    <div className="flex flex-1 flex-col gap-8 px-side pt-26 pb-head portrait:pt-36">
      <header className="flex items-center justify-between gap-8">
        <div>
          <p className="eyebrow text-accent">{title}</p>
          <h1 className="display text-heading">Admin Dashboard</h1>
          {mayChangeSettings && <WebsiteState />}
        </div>
        <div className="flex shrink-0 gap-x-8 gap-y-4 portrait:flex-col">
          {mayChangeSettings && <SettingsButton />}
          <Button onClick={() => void logOut()}>
            <LogOut /> Logout
          </Button>
        </div>
      </header>
      {contentFile && contentFile.problems.length > 0 && (
        <div
          role="alert"
          className="flex flex-col gap-4 rounded-4xl border-[0.25rem] border-caution p-8"
        >
          <h2 className="display text-lead text-caution">tournament.yaml needs attention</h2>
          <Problems {...contentFile} most={5} />
        </div>
      )}
      <StuckInputNotice />
      {notices}
      <div className="grid flex-1 gap-8 landscape:grid-cols-2">
        <DashboardCard icon={Users} name="Team Management" link={teams}>
          Registrations{divisions.length > 1 && ', divisions'} and the waitlist.
        </DashboardCard>
        <DashboardCard icon={CalendarClock} name="Schedule Management" link={schedule}>
          The draw, the games and their times.
        </DashboardCard>
      </div>
      {footer}
      {!mayChangeSettings && (
        <p className="text-center text-small text-ice">
          To make this screen yours, open “Pond Hockey Kiosk Setup” on this PC.
        </p>
      )}
    </div>
  );
}

function SettingsButton(): ReactNode {
  const [, setQuery] = useSearchParams();
  function open(): void {
    // The welcome toast would cover the next screen's buttons.
    toast.dismiss();
    setQuery('settings', { replace: true });
  }
  return (
    <Button onClick={open}>
      <Settings /> Settings
    </Button>
  );
}

interface DashboardCardProps {
  icon: LucideIcon;
  name: string;
  link?: CardLink;
  children: ReactNode;
}

function DashboardCard({ icon: Icon, name, link, children }: DashboardCardProps): ReactNode {
  return (
    <article className="relative flex flex-col items-center justify-center gap-6 rounded-4xl bg-dusk p-8 text-center">
      <Icon className={`text-accent ${link ? 'size-20' : 'size-32'}`} strokeWidth={1.5} />
      <h2 className="display text-heading">{name}</h2>
      <p className="text-ice">{children}</p>
      {link && (
        <>
          <p className={buttonStyle('primary')}>
            {link.summary} <ChevronRight />
          </p>
          <button
            type="button"
            aria-label={name}
            className="absolute inset-0 rounded-4xl active:bg-snow/10"
            onClick={link.open}
          />
        </>
      )}
    </article>
  );
}
