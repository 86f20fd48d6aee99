import type { ReactNode } from 'react';
import { Choice, Task } from '../layout';

/** A question about one column or one word. */
export interface OpenChoice {
  heading: string;
  /** The header or the word itself. */
  subject: string;
  label: string;
  options: string[];
  chosen: string | null;
  onChoose: (option: string) => void;
}

export function Picker({
  heading,
  onBack,
  chosen,
  subject,
  ...choice
}: OpenChoice & { onBack: () => void }): ReactNode {
  return (
    <Task heading={heading} onBack={onBack}>
      {subject && <p className="line-clamp-3 text-name font-bold">{subject}</p>}
      <Choice {...choice} chosen={chosen ?? ''} nameOf={String} />
    </Task>
  );
}
