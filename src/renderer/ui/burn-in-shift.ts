import { useLayoutEffect } from 'react';
import { MINUTE_MS, useNow } from '../input/clock';

const REACH_REM = 0.5;

/** Against burn-in: whatever is `drifting` creeps about by a pixel or two each minute. */
export function useDrift(): void {
  const minute = useNow() / MINUTE_MS;
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    // Two unrelated periods, so the path fills its box instead of retracing a line.
    style.setProperty(
      '--drift-x',
      `round(${(REACH_REM * Math.sin(minute / 5)).toFixed(3)}rem, 1px)`,
    );
    style.setProperty(
      '--drift-y',
      `round(${(REACH_REM * Math.sin(minute / 7)).toFixed(3)}rem, 1px)`,
    );
  }, [minute]);
}
