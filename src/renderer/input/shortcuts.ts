import { useNavigate } from 'react-router-dom';
import { useSnapshot } from './connection';
import { useKeyDown } from './use-key-down';

const routesByLetter: Record<string, string> = { a: '/admin', n: '/no-such-page' };

/** Quitting is main's shortcut, so that it works when this page does not. */
export function useShortcuts(): void {
  const navigate = useNavigate();
  const { role } = useSnapshot();

  useKeyDown((event) => {
    const isChord = (event.ctrlKey || event.metaKey) && event.shiftKey && role === 'staff';
    const route = event.key === 'Escape' ? '/' : isChord && routesByLetter[letterOf(event)];
    if (!route) return;
    event.preventDefault();
    // Replacing keeps the router's history from growing for weeks.
    void navigate(route, { replace: true });
  });
}

/** The letter on the key, or its place on a US keyboard when the layout is not Latin. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
