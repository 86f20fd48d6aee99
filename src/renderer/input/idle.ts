import { useEffect, useEffectEvent, useRef } from 'react';
import { useActivity } from './activity';
import { useContent, useSnapshot } from './connection';

/** Calls back when nobody has touched the kiosk for the content file's idle time. */
export function useIdle(onIdle: () => void): void {
  const { idleSeconds, loginSeconds } = useContent().loop;
  const idleMs = (useSnapshot().login === 'out' ? idleSeconds : loginSeconds) * 1000;
  const lastActivity = useRef(0);
  const notify = useEffectEvent(onIdle);
  useActivity(() => (lastActivity.current = performance.now()));

  useEffect(() => {
    let timer = window.setTimeout(function check() {
      const left = lastActivity.current + idleMs - performance.now();
      if (left > 0) timer = window.setTimeout(check, left);
      else notify();
    }, idleMs);
    return () => clearTimeout(timer);
  }, [idleMs]);
}
