import {
  FolderOpen,
  Globe,
  Megaphone,
  Pencil,
  Power,
  Printer,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { keepsScores, type Division } from '../../../tournament/division';
import { offerIn } from '../../../tournament/dropouts';
import type { TournamentTime } from '../../../tournament/format';
import type { GameDay } from '../../../tournament/game-day';
import { gamesThatAre } from '../../../tournament/game-state';
import { countOf } from '../../../tournament/names';
import { overLimit, registration } from '../../../tournament/registration';
import type { Draw, Team } from '../../../tournament/season';
import { Dashboard } from '../admin/dashboard';
import { useRinkTime } from '../../input/clock';
import { useSnapshot } from '../../input/connection';
import { Button } from '../../ui/button';
import { HomeLink } from '../../ui/home-link';
import { useAnnouncement } from './announcement';
import { useDesk } from './context';
import { grave } from './dialog';
import { Notices } from './notices';
import { SeasonNotice } from './seasons/season-notice';
import { SettingsNotices } from './settings-notices';
import { UnlistedDivisions } from './teams/unlisted-divisions';

const quitQuestion = grave('Quit the kiosk?', 'Quit', [
  'Every screen closes until someone starts the kiosk again. Teams and scores are kept.',
]);

/** The dashboard, with cards that open. */
export function Home(): ReactNode {
  const { facts, staff, day, run, goTo, openTask } = useDesk();
  const { mayChangeSettings } = useSnapshot();
  const { time } = useRinkTime();
  const announcement = useAnnouncement();
  const isScored = facts.divisions.some(keepsScores);
  return (
    <Dashboard
      notices={
        <>
          <Notices />
          <UnlistedDivisions />
          <SeasonNotice />
          <SettingsNotices />
        </>
      }
      teams={{
        summary: teamsSummary(staff.teams, facts.draw, facts.divisions),
        open: () => goTo({ screen: 'teams' }),
      }}
      schedule={{
        summary: scheduleSummary(day, time),
        open: () => goTo({ screen: 'schedule' }),
      }}
      footer={
        <>
          <nav className="grid gap-4 landscape:auto-cols-fr landscape:grid-flow-col portrait:grid-cols-2 portrait:*:first:col-span-2">
            <Shortcut
              icon={Pencil}
              name={isScored ? 'Scores' : 'Games'}
              onClick={() => goTo({ screen: 'schedule' })}
            >
              {!day ? 'After the draw' : isScored ? 'Enter or correct' : 'See or move'}
            </Shortcut>
            <Shortcut
              icon={Megaphone}
              name="Announce"
              onClick={() => openTask({ kind: 'announcement' })}
            >
              {announcement ? `Showing: ${announcement}` : 'Tell the lobby'}
            </Shortcut>
            <Shortcut icon={Printer} name="Print" onClick={() => goTo({ screen: 'print' })}>
              Schedule, poster
            </Shortcut>
            <Shortcut icon={Globe} name="Web site" onClick={() => goTo({ screen: 'website' })}>
              Save and publish
            </Shortcut>
            <Shortcut icon={FolderOpen} name="Files" onClick={() => goTo({ screen: 'files' })}>
              {mayChangeSettings ? 'Import, back up' : 'Import, export'}
            </Shortcut>
          </nav>
          <footer className="flex justify-between gap-8">
            <HomeLink />
            <Button onClick={() => run({ type: 'quit' }, { confirmation: quitQuestion })}>
              <Power /> Quit the kiosk
            </Button>
          </footer>
        </>
      }
    />
  );
}

interface ShortcutProps {
  icon: LucideIcon;
  name: string;
  onClick: () => void;
  children: string;
}

function Shortcut({ icon: Icon, name, onClick, children }: ShortcutProps): ReactNode {
  return (
    <div className="relative flex items-center gap-4 rounded-2xl bg-ridge px-5 py-4">
      <Icon className="size-12 shrink-0 text-accent" />
      <p className="min-w-0">
        <span className="display block text-fact">{name}</span>
        <span className="line-clamp-1 text-small text-ice">{children}</span>
      </p>
      <button
        type="button"
        aria-label={name}
        className="absolute inset-0 rounded-2xl active:bg-snow/10"
        onClick={onClick}
      />
    </div>
  );
}

function teamsSummary(teams: Team[], draw: Draw | null, divisions: Division[]): string {
  const lists = divisions.map(({ id }) => registration(teams, id, divisions));
  if (divisions.some(({ id }) => offerIn({ teams, draw }, id, divisions)))
    return 'Offer a free place';
  if (divisions.some(({ id }) => overLimit(teams, id, divisions))) return 'Too many teams';
  const registered = lists.flatMap((list) => list.registered);
  if (registered.length === 0) return 'Add the first team';
  const unpaid = registered.filter(({ paid }) => !paid).length;
  return `${countOf(registered.length, 'team')}, ${unpaid === 0 ? 'all paid' : `${unpaid} unpaid`}`;
}

function scheduleSummary(day: GameDay | null, time: TournamentTime): string {
  if (!day) return 'Make the draw';
  if (day.games.every(({ takesScore }) => !takesScore)) return 'Games and times';
  if (day.finished && day.divisions.some(({ champion }) => champion)) return 'See the champions';
  const due = gamesThatAre('awaiting-score', day, time);
  return due.length > 0 ? `Enter ${countOf(due.length, 'score')}` : 'Games and scores';
}
