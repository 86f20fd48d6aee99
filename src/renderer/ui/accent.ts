import { useLayoutEffect } from 'react';
import { legibleOnNight } from '../../shared/art/accent';

export function useAccent(accent: string | undefined): void {
  useLayoutEffect(() => {
    const color = accent ? legibleOnNight(accent) : null;
    document.documentElement.style.setProperty('--color-accent', color);
  }, [accent]);
}
