import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSnapshot } from '../input/connection';
import { KeyboardFrame } from '../ui/keyboard-frame';
import { Toasts } from '../ui/toasts';
import { Dashboard } from '../staff/admin/dashboard';
import { LoginForm } from '../staff/admin/login-form';
import { WebsiteNotice } from '../staff/publish/website-notice';

// A chunk of its own, which a kiosk with the desk off never loads.
const Desk = lazy(() => import('../staff/desk/desk'));
const TouchSettings = lazy(() => import('../staff/settings/touch-settings'));

export default function AdminPage(): ReactNode {
  const { login, desk, mayChangeSettings } = useSnapshot();
  const [query, setQuery] = useSearchParams();
  const showsSettings = mayChangeSettings && query.has('settings');
  return (
    <>
      <KeyboardFrame>
        {login === 'out' && <LoginForm />}
        {showsSettings && (
          <Suspense>
            <TouchSettings onClose={() => setQuery({}, { replace: true })} />
          </Suspense>
        )}
        {login === 'in' && !showsSettings && (
          <Suspense>
            {desk?.staff ? (
              <Desk facts={desk} staff={desk.staff} />
            ) : (
              <Dashboard notices={<WebsiteNotice />} />
            )}
          </Suspense>
        )}
      </KeyboardFrame>
      <Toasts />
    </>
  );
}
