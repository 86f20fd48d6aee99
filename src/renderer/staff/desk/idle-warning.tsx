import { useEffect, useState, type ReactNode } from 'react';
import { useActivity } from '../../input/activity';
import { useContent } from '../../input/connection';
import { keepKeyboard } from './layout';

const WARNING_SECONDS = 20;

/** Without it, a half-typed team is lost to the logout while its captain is on the phone. */
export function IdleWarning(): ReactNode {
  const { loginSeconds } = useContent().loop;
  const [lastActivity, setLastActivity] = useState(0);
  const [isShown, setShown] = useState(false);

  useActivity(() => {
    setLastActivity(performance.now());
    setShown(false);
  });

  useEffect(() => {
    const seconds = Math.max(loginSeconds - WARNING_SECONDS, loginSeconds / 2);
    const timer = setTimeout(() => setShown(true), seconds * 1000);
    return () => clearTimeout(timer);
  }, [lastActivity, loginSeconds]);

  if (!isShown) return null;
  return (
    // Only the button answers, since water lands anywhere. Pressing it is all the activity needed.
    <div role="alert" className="fixed inset-0 z-30 grid place-items-center bg-black/60 p-side">
      <button
        type="button"
        className="rounded-4xl bg-caution px-20 py-16 text-fact font-bold text-night"
        onMouseDown={keepKeyboard}
      >
        Still there? Tap to stay logged in.
      </button>
    </div>
  );
}
