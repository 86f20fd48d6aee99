import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { boxStyle } from './text';

interface Props {
  icon: LucideIcon;
  isUnset: boolean;
  onOpen: () => void;
  children: ReactNode;
}

/** Looks like a field, and opens a picker. */
export function PickerBox({ icon: Icon, isUnset, onOpen, children }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className={`${boxStyle} flex items-center gap-4 text-left`}
      onClick={onOpen}
    >
      <span className={`flex-1 truncate ${isUnset ? 'text-frost/80 italic' : ''}`}>{children}</span>
      <Icon className="size-9 shrink-0 text-accent" />
    </button>
  );
}
