import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useNow } from '../input/clock';
import { reportError, useSnapshot } from '../input/connection';

interface Props {
  fallback?: ReactNode;
  children: ReactNode;
}

/** A region that throws is left out, and tried again each minute and on each change. */
export function Boundary({ fallback = null, children }: Props): ReactNode {
  const resetKeys = [useSnapshot().revision, useNow()];
  return (
    <ErrorBoundary fallback={fallback} resetKeys={resetKeys} onError={reportError}>
      {children}
    </ErrorBoundary>
  );
}
