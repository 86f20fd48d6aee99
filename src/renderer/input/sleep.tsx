import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { reportActivity, useActivity } from './activity';

/** The black screen outside opening hours. The input that wakes it only shows the loop. */
export function Sleep(): ReactNode {
  useActivity((activity) => {
    // Once it is released, or the rest of a shortcut would reach the page that appears.
    if (activity === 'key') addEventListener('keyup', reportActivity, { once: true });
    else reportActivity();
  });
  return (
    <>
      <Navigate to="/" replace />
      <button type="button" aria-label="Wake the screen" className="fixed inset-0 bg-black" />
    </>
  );
}
