import type { ReactNode } from 'react';
import type { ImportChange, ImportChoices } from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Panel } from '../layout';

interface Props {
  heading: string;
  changes: ImportChange[];
  onChoose: (choices: ImportChoices) => void;
}

/** A list of changes or of bad rows, with a button to leave each one out. */
export function Changes({ heading, changes, onChoose }: Props): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Panel heading={heading}>
      <ul className="divide-y-[0.125rem] divide-ridge text-small">
        {changes.map(({ id, text, consequences, isLeftOut }, index) => (
          <li key={index} className="grid grid-cols-[1fr_auto] items-center gap-4 py-2">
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
              aria-label={`${isLeftOut ? 'Put back' : 'Leave out'}: ${text}`}
              onClick={() =>
                onChoose({
                  decisions: [{ about: id, choice: isLeftOut ? 'put back' : 'leave out' }],
                })
              }
            >
              {isLeftOut ? 'Put back' : 'Leave out'}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
