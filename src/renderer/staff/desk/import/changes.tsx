import type { ReactNode } from 'react';
import type { ImportChange, ImportChoices } from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Panel } from '../layout';

interface Props {
  choices: ImportChoices;
  onChoose: (more: ImportChoices) => void;
}

export function Changes({ changes, ...props }: Props & { changes: ImportChange[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Panel heading="What would change">
      <ul className="divide-y-[0.125rem] divide-ridge text-small">
        {changes.map((change) => (
          <ChangeLine key={change.id} change={change} {...props} />
        ))}
      </ul>
    </Panel>
  );
}

function ChangeLine({ change, choices, onChoose }: Props & { change: ImportChange }): ReactNode {
  const { id, text, consequences, isLeftOut, rename } = change;
  const others = (choices.leftOut ?? []).filter((other) => other !== id);
  const toggle = isLeftOut ? 'Put back' : 'Leave out';
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-2 py-2">
      <div className="min-w-0">
        <p className={isLeftOut ? 'text-frost line-through' : ''}>{text}</p>
        {!isLeftOut &&
          consequences.map((line) => (
            <p key={line} className="font-bold text-caution">
              {line}
            </p>
          ))}
      </div>
      <Button
        className="w-44"
        aria-label={`${toggle}: ${text}`}
        onClick={() => onChoose({ leftOut: isLeftOut ? others : [...others, id] })}
      >
        {toggle}
      </Button>
      {rename && !isLeftOut && (
        <Button
          className="col-span-2"
          onClick={() =>
            onChoose({ renames: { ...choices.renames, [rename.to]: !rename.isTaken } })
          }
        >
          {rename.isTaken ? 'Add it as a new team instead' : `Rename ${rename.from} instead`}
        </Button>
      )}
    </li>
  );
}
