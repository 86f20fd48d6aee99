import type { ReactNode } from 'react';
import { teamName } from '../../../tournament/game';
import { listOf } from '../../../tournament/names';
import { isLongOver } from '../../../tournament/season-date';
import { useRinkTime } from '../../input/clock';
import { Button } from '../../ui/button';
import { WebsiteNotice } from '../publish/website-notice';
import { ClockNotice } from './clock-notice';
import { useDesk } from './context';
import { grave } from './dialog';
import { Warning } from './layout';
import { HeldUpNotice } from './schedule/held-up-notice';

/** A table of 24 can be level throughout, and the bar must leave room for the games. */
const MOST_NAMED = 4;

const restoreQuestion = grave('Restore the latest backup?', 'Restore', [
  'Anything saved since that backup must be entered again. The damaged file is kept.',
]);

/** Problems that need staff now. They show on the dashboard and on every tab until they are fixed. */
export function Notices(): ReactNode {
  const { staff, day, run, openTask } = useDesk();
  const { date, today } = useRinkTime();
  const problem = staff.storageProblem;
  const restore = (): void => run({ type: 'restore-backup' }, { confirmation: restoreQuestion });
  // Only one toss is shown at a time, so that a day of ties leaves room for the games.
  const [toss] = (day?.divisions ?? []).flatMap(({ name, tossesNeeded }) =>
    tossesNeeded.map((teams) => ({ name, teams })),
  );
  return (
    <>
      {problem && (
        <Warning
          isGrave
          actions={problem.canRestore && <Button onClick={restore}>Restore a backup</Button>}
        >
          {problem.message}
        </Warning>
      )}
      <ClockNotice />
      {toss && (
        <Warning
          actions={
            <Button onClick={() => openTask({ kind: 'coin-toss', teams: toss.teams })}>
              Record the toss
            </Button>
          }
        >
          {toss.name ? `${toss.name} needs a coin toss` : 'A coin toss is needed'} between{' '}
          {toss.teams.length > MOST_NAMED
            ? `${toss.teams.length} teams`
            : listOf(
                toss.teams.map((team) => teamName(staff.teams, team)),
                'and',
              )}
          .
        </Warning>
      )}
      {day && !isLongOver(date, today.date) && <HeldUpNotice day={day} />}
      <WebsiteNotice />
    </>
  );
}
