import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasBans } from '../../../tournament/cancellation';
import { useContent } from '../../input/connection';
import { Button } from '../../ui/button';
import { useDesk } from './context';
import { Body, Header, Tabs } from './layout';
import type { Route } from './navigation';
import { Notices } from './notices';
import { screenAt } from './screens';

export function TabbedScreen({ route }: { route: Route }): ReactNode {
  const { staff, day, goTo } = useDesk();
  const showsBans = hasBans(useContent().cancellation) || staff.bans.length > 0;
  const { heading, body, tabs = [] } = screenAt(route, day, showsBans);
  const current = tabs.find(({ name }) => name === route.tab) ?? tabs[0];
  return (
    <>
      <Header heading={heading} back="Dashboard" onBack={() => goTo(null)} />
      {current && (
        <Tabs tabs={tabs} current={current.name} onChoose={(tab) => goTo({ ...route, tab })} />
      )}
      <div className="flex flex-col gap-3 px-12 py-2 empty:hidden">
        <Notices />
        {current?.pinned}
      </div>
      <Body key={current?.name}>{current?.body ?? body}</Body>
      <LastSave />
    </>
  );
}

/** The receipt for each save. Unlike a toast it covers nothing, and waits to be read. */
function LastSave(): ReactNode {
  const { staff, run } = useDesk();
  const { undo } = staff;
  if (undo === null) return null;
  return (
    <footer className="flex items-center gap-6 border-t-[0.125rem] border-ridge px-12 py-3">
      <output className="flex min-w-0 flex-1 text-small">
        <span
          key={undo}
          className="flex items-center gap-3 rounded-2xl px-3 py-2 transition-colors duration-2000 starting:bg-ridge"
        >
          <Check className="size-9 shrink-0 text-go" />
          <span>
            <b className="text-go">Last saved:</b> {undo}
          </span>
        </span>
      </output>
      <Button onClick={() => run({ type: 'undo' })}>
        <Undo2 /> Undo
      </Button>
    </footer>
  );
}
