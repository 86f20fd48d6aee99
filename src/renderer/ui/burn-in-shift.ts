import { useLayoutEffect } from 'react';
import { MINUTE_MS, useNow } from '../input/clock';

const REACH_REM = 0.5;

/** Against burn-in: whatever is `drifting` creeps about by a pixel or two each minute. */
export function useDrift(): void {
  const minute = useNow() / MINUTE_MS;
  useLayoutEffect(() => {
    // Two unrelated periods, so the path fills its box instead of retracing a line.
    const [left, top] = [5, 7].map(
      (period) => `round(${(REACH_REM * Math.sin(minute / period)).toFixed(3)}rem, 1px)`,
    );
    // A rule restyles only these elements. A variable on the root would restyle the whole page.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.drifting { left: ${left}; top: ${top} }`);
    document.adoptedStyleSheets = [sheet];
  }, [minute]);
}
