import { useEffect } from 'react';

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 40;

/**
 * Ignores a second tap within 400 ms: cold fingers double-tap, which would save twice or press
 * whatever the next screen has in that spot. Keys that may be tapped twice carry `data-repeats`.
 */
export function useSingleTaps(): void {
  useEffect(() => {
    let last: MouseEvent | undefined;
    const onClick = (event: MouseEvent): void => {
      // A click made by Enter or Space has no count, and no spot.
      if (event.detail === 0) return;
      if (last && isBounce(last, event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        const isKey = event.target instanceof Element && event.target.closest('[data-repeats]');
        last = isKey ? undefined : event;
      }
    };
    addEventListener('click', onClick, { capture: true });
    return () => removeEventListener('click', onClick, { capture: true });
  }, []);
}

function isBounce(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_SPOT_PX;
}
