import { useRef, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { NO_LOGIN_STORED } from '../../../shared/login';
import { askMain } from '../../input/ask-main';
import { useSnapshot } from '../../input/connection';
import { Button } from '../../ui/button';
import { Field, focusOnce } from '../../ui/field';
import { HomeLink } from '../../ui/home-link';
import { Scene } from '../../ui/scene';

/** Without this pause, the check would be over before anyone could read "LOGGING IN...". */
const LONG_ENOUGH_TO_READ_MS = 500;

export function LoginForm(): ReactNode {
  const { needsLogin } = useSnapshot();
  const [isChecking, setChecking] = useState(false);
  const passwordField = useRef<HTMLInputElement>(null);

  async function logIn(fields: FormData): Promise<void> {
    setChecking(true);
    await new Promise((resolve) => setTimeout(resolve, LONG_ENOUGH_TO_READ_MS));
    const outcome = await askMain({
      type: 'log-in',
      email: fields.get('email') as string,
      password: fields.get('password') as string,
    });
    setChecking(false);
    if (outcome.ok) {
      toast.success('Admin Access Granted', {
        description: 'Welcome to the tournament dashboard!',
      });
      return;
    }
    // A typo cannot be seen in a row of dots, and a nearly right password must not stay on screen.
    if (passwordField.current) passwordField.current.value = '';
    toast.error('Login Failed', { description: outcome.message });
  }

  return (
    <div className="relative flex flex-1 gap-12 px-side pt-26 pb-4 landscape:items-center portrait:flex-col portrait:justify-center">
      <div className="absolute inset-0 -z-10 flex overflow-clip">
        <Scene />
      </div>
      <div className="flex flex-col items-start gap-6 rounded-4xl bg-night/70 p-8 landscape:flex-1">
        <h1 className="display text-poster">Admin login</h1>
        {needsLogin ? (
          <p className="font-bold text-caution">{NO_LOGIN_STORED}</p>
        ) : (
          <p>For tournament staff.</p>
        )}
        <HomeLink />
      </div>
      <form
        className="flex flex-col gap-4 rounded-4xl bg-night p-8 landscape:flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          void logIn(new FormData(event.currentTarget));
        }}
      >
        <Field label="Email" name="email" type="email" required ref={focusOnce} />
        <Field label="Password" name="password" type="password" required ref={passwordField} />
        <Button type="submit" tone="primary" disabled={isChecking} className="mt-3 tracking-wider">
          {isChecking ? 'LOGGING IN...' : 'LOGIN'}
        </Button>
      </form>
    </div>
  );
}
