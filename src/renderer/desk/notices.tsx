import type { ReactNode } from 'react';
import type { ScoringRules } from '../../tournament/format';
import { divisionNames } from '../../tournament/pairings';
import { countOf } from '../../tournament/names';
import { useContent } from '../kiosk/connection';
import { Button } from '../ui/button';
import { useDesk } from './context';
import { grave } from './dialog';
import { Warning } from './layout';

const restoreQuestion = grave('Restore the latest backup?', 'Restore', [
  'Anything saved since that backup must be entered again. The damaged file is kept.',
]);

/** What holds up the day. It stands on the dashboard and on every tab until it is dealt with. */
export function Notices(): ReactNode {
  const { staff, day, run, openTask } = useDesk();
  const { rules } = useContent();
  const rulesAreHeld = day !== null && !day.finished && !isSameRules(day.rules, rules);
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
      {rulesAreHeld && (
        <Warning>
          The playoffs have begun, so the change to the rules in tournament.yaml is not used.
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
          The {divisionNames[toss.division]} playoffs need a coin toss between{' '}
          {countOf(toss.teams.length, 'tied team')}.
        </Warning>
      )}
    </>
  );
}

function isSameRules(a: ScoringRules, b: ScoringRules): boolean {
  return (Object.keys(a) as (keyof ScoringRules)[]).every((rule) => a[rule] === b[rule]);
}
