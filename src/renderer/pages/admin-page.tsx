import { lazy, Suspense, type ReactNode } from 'react';
import { useSnapshot } from '../kiosk/connection';
import { KeyboardFrame } from '../ui/keyboard-frame';
import { Toasts } from '../ui/toasts';
import { ChooseLoginForm } from '../admin/choose-login-form';
import { Dashboard } from '../admin/dashboard';
import { LoginForm } from '../admin/login-form';
import { WebsiteNotice } from '../website/website-notice';

// A chunk of its own, which a kiosk with the desk off never loads.
const Desk = lazy(() => import('../desk/desk'));

export default function AdminPage(): ReactNode {
  const { login, desk } = useSnapshot();
  return (
    <>
      <KeyboardFrame>
        {login === 'out' && <LoginForm />}
        {login === 'must-choose-login' && <ChooseLoginForm />}
        {login === 'in' && (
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
