import type { ReactNode } from 'react';
import { changesIn, useForm } from '../form-state';

export function UnsavedWarning(): ReactNode {
  if (changesIn(useForm()).length === 0) return null;
  return (
    <p className="text-small font-bold text-caution">
      Your changes are not saved yet, so they would be left out. Press Save first.
    </p>
  );
}
