import { useEffect, useEffectEvent } from 'react';

export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void): void {
  const notify = useEffectEvent(onKeyDown);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => notify(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
