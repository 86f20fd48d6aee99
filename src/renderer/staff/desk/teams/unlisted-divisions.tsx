import type { ReactNode } from 'react';
import type { Division } from '../../../../tournament/division';
import { countOf } from '../../../../tournament/names';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { chooseDivision } from './division-button';

/** Asks where the teams go whose division was removed or renamed by hand, one division at a time. */
export function UnlistedDivisions(): ReactNode {
  const { facts, staff, run, choose } = useDesk();
  const [first, ...others] = facts.divisions.filter(({ isUnlisted }) => isUnlisted);
  if (!first) return null;
  const count = staff.teams.filter(({ division }) => division === first.id).length;

  async function move({ id: from, name }: Division): Promise<void> {
    const to = await chooseDivision(choose, facts.divisions, {
      heading: `Where do the teams of ${name} go?`,
      lines: [
        'If it was only renamed, choose its new name. You see what changes before it is saved.',
      ],
    });
    if (to) run({ type: 'move-division', from, to });
  }

  return (
    <Warning actions={<Button onClick={() => void move(first)}>Move its teams</Button>}>
      {first.name} is no longer in the settings, but has {countOf(count, 'team')}.
      {others.length > 0 && ` After it: ${others.map(({ name }) => name).join(', ')}.`}
    </Warning>
  );
}
