import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Division, DivisionId } from '../../../../tournament/division';
import { Button } from '../../../ui/button';
import { DivisionMark } from '../../../ui/division';
import type { ActionRunner } from '../action-runner';
import { useDesk } from '../context';
import type { DialogContent } from '../dialog';

/** Opens a dialog, since eight names would not fit above the keyboard. */
export function DivisionButton(props: {
  division: DivisionId;
  isFixed?: boolean;
  onChoose: (id: DivisionId) => void;
}): ReactNode {
  const { facts, choose, tell } = useDesk();
  const name = facts.divisions.find(({ id }) => id === props.division)?.name ?? 'Choose one';
  async function open(): Promise<void> {
    if (props.isFixed)
      return tell('Its division cannot change', 'It has games in the published draw.');
    const chosen = await chooseDivision(choose, facts.divisions, {
      heading: 'Which division?',
      lines: [],
    });
    if (chosen) props.onChoose(chosen);
  }
  return (
    <div className="flex min-w-0 flex-3 flex-col gap-2 text-small">
      <b className="text-ice">Division</b>
      <Button
        aria-label={`Division: ${name}`}
        className="px-4! leading-none"
        onClick={() => void open()}
      >
        <DivisionMark division={props.division} />{' '}
        <span className="min-w-0 flex-1 text-left">{name}</span> <ChevronDown />
      </Button>
    </div>
  );
}

/** Asks for one of the divisions that the settings list. Undefined if staff go back. */
export async function chooseDivision(
  choose: ActionRunner['choose'],
  divisions: Division[],
  words: Pick<DialogContent, 'heading' | 'lines'>,
): Promise<DivisionId | undefined> {
  const listed = divisions.filter(({ isUnlisted }) => !isUnlisted);
  // The choices are keyed by index, since an object would put a division called "35" first.
  const choices = Object.fromEntries(listed.map(({ name }, index) => [index, name]));
  const choice = await choose({ ...words, choices });
  return choice === null ? undefined : listed[Number(choice)]?.id;
}
