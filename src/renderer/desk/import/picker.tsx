import type { ReactNode } from 'react';
import { Choice, Task } from '../layout';

/** A question about one column or one word. */
export interface OpenChoice {
  heading: string;
  label: string;
  options: string[];
  chosen: string | null;
  onChoose: (option: string) => void;
}

export function Picker({
  heading,
  onBack,
  chosen,
  ...choice
}: OpenChoice & { onBack: () => void }): ReactNode {
  return (
    <Task heading={heading} onBack={onBack}>
      <Choice {...choice} chosen={chosen ?? ''} nameOf={String} />
    </Task>
  );
}
