import { useEffect, useState, type ReactNode } from 'react';
import { useActivity } from '../input/activity';
import { Keyboard, type TextField } from './keyboard';

/** Fills the screen, and makes room for the on-screen keyboard so that it covers nothing. */
export function KeyboardFrame({ children }: { children: ReactNode }): ReactNode {
  const [field, setField] = useFocusedField();
  const isShown = useTypesByTouch() && field !== null;

  useEffect(() => {
    if (!isShown) return;
    // The whole form with its button if that fits, and the field in any case.
    field.form?.scrollIntoView({ block: 'nearest' });
    field.scrollIntoView({ block: 'nearest' });
  }, [isShown, field]);

  function hide(): void {
    field?.blur();
    setField(null);
  }

  return (
    <div className="flex h-screen flex-col">
      <main className="relative isolate flex min-h-0 flex-1 scroll-py-4 flex-col overflow-y-auto">
        {children}
      </main>
      {isShown && <Keyboard field={field} onHide={hide} />}
    </div>
  );
}

/** Some touchscreens pose as a mouse, so a mouse counts as touch until a real key is pressed. */
function useTypesByTouch(): boolean {
  const [input, setInput] = useState<'touch' | 'keys'>();
  useActivity((activity) => {
    if (activity === 'key') setInput('keys');
    if (activity === 'tap' || (activity === 'click' && !input)) setInput('touch');
  });
  return input === 'touch';
}

function useFocusedField(): [TextField | null, (field: null) => void] {
  const [field, setField] = useState<TextField | null>(null);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const focused = (): TextField | null =>
      document.activeElement instanceof HTMLInputElement ||
      document.activeElement instanceof HTMLTextAreaElement
        ? document.activeElement
        : null;
    addEventListener('focusin', () => setField((before) => focused() ?? before), { signal });
    // Not on blur: closing moves the page, and the tap that caused it would miss its button.
    addEventListener('click', () => setField(focused()), { signal, capture: true });
    const removals = new MutationObserver(() =>
      setField((now) => (now?.isConnected && !now.closest('[inert]') ? now : null)),
    );
    removals.observe(document.body, { childList: true, subtree: true, attributeFilter: ['inert'] });
    return () => {
      stop.abort();
      removals.disconnect();
    };
  }, []);

  return [field, setField];
}
