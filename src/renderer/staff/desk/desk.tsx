import { Activity, useMemo, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { gameDay } from '../../../tournament/game-day';
import { useContent } from '../../input/connection';
import { DeskContext, type DeskTools } from './context';
import { useActionRunner } from './action-runner';
import { Dialog } from './dialog';
import { Home } from './home';
import { IdleWarning } from './idle-warning';
import type { OpenTask, Route } from './navigation';
import { TabbedScreen } from './tabbed-screen';
import { screenFor } from './task-screen';

/** The staff's screens: the dashboard, a screen that it opens, or a task on top of those. */
export default function Desk({ facts, staff }: Pick<DeskTools, 'facts' | 'staff'>): ReactNode {
  const { rules } = useContent();
  const [route, setRoute] = useState<Route | null>(null);
  const [task, setTask] = useState<OpenTask | null>(null);
  const { shown, isBusy, ...runner } = useActionRunner(() => setTask({ kind: 'finish-by' }));
  const day = useMemo(
    () => facts.draw && gameDay({ ...facts, draw: facts.draw }, rules),
    [facts, rules],
  );

  function goTo(next: Route | null): void {
    // The welcome toast would cover the next screen's buttons.
    toast.dismiss();
    setRoute(next);
  }

  function openTask(next: OpenTask): void {
    toast.dismiss();
    setTask(next);
  }

  const closeTask = (): void => setTask(null);
  const tools = { ...runner, facts, staff, day, goTo, openTask, closeTask };
  const taskScreen = task && screenFor(task, tools);
  return (
    <DeskContext value={tools}>
      <div inert={shown !== null} className="flex min-h-0 flex-1 flex-col">
        {/* Kept under a task, so that a long list is where staff left it. */}
        <Activity mode={taskScreen ? 'hidden' : 'visible'}>
          {route ? <TabbedScreen route={route} /> : <Home />}
        </Activity>
        {taskScreen}
      </div>
      {shown && <Dialog key={shown.heading} {...shown} />}
      {isBusy && <Working />}
      <IdleWarning />
    </DeskContext>
  );
}

/** Fades in late, so that only a slow job, such as a PDF onto a USB drive, shows it. */
function Working(): ReactNode {
  return (
    <output className="pointer-events-none fixed top-1/2 left-1/2 z-30 -translate-1/2 rounded-4xl bg-ice p-12 text-fact font-bold text-night transition-opacity delay-500 starting:opacity-0">
      Working…
    </output>
  );
}
