import type { ReactNode } from 'react';
import { teamName } from '../../../tournament/game';
import { divisionNames } from '../../../tournament/pairings';
import { Button } from '../../ui/button';
import { WebsiteNotice } from '../publish/website-notice';
import { useDesk } from './context';
import { grave } from './dialog';
import { Warning } from './layout';

const restoreQuestion = grave('Restore the latest backup?', 'Restore', [
  'Anything saved since that backup must be entered again. The damaged file is kept.',
]);

/** Problems that block play. They show on the dashboard and on every tab until they are fixed. */
export function Notices(): ReactNode {
  const { staff, day, run, openTask } = useDesk();
  const problem = staff.storageProblem;
  const restore = (): void => run({ type: 'restore-backup' }, { ask: restoreQuestion });
  // One at a time, so that a day of ties leaves room for the games.
  const [toss] = (day?.divisions ?? []).flatMap(({ division, tossesNeeded }) =>
    tossesNeeded.map((teams) => ({ division, teams })),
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
      {toss && (
        <Warning
          actions={
            <Button onClick={() => openTask({ kind: 'coin-toss', teams: toss.teams })}>
              Record the toss
            </Button>
          }
        >
          {divisionNames[toss.division]} needs a coin toss between{' '}
          {new Intl.ListFormat('en-US').format(
            toss.teams.map((team) => teamName(staff.teams, team)),
          )}
          .
        </Warning>
      )}
      <WebsiteNotice />
    </>
  );
}
