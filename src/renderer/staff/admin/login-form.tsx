import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../ui/button';
import { Field, focusOnce } from '../../ui/field';
import { askMain } from '../../input/ask-main';
import { CredentialsForm } from './credentials-form';

/** The check itself is over before anyone could read the button. */
const LONG_ENOUGH_TO_READ_MS = 500;

export function LoginForm(): ReactNode {
  const [isChecking, setChecking] = useState(false);

  async function logIn(typed: (name: string) => string): Promise<void> {
    setChecking(true);
    await new Promise((resolve) => setTimeout(resolve, LONG_ENOUGH_TO_READ_MS));
    const credentials = { email: typed('email'), password: typed('password') };
    const outcome = await askMain({ type: 'log-in', ...credentials });
    setChecking(false);
    if (!outcome.ok) toast.error('Login Failed', { description: outcome.message });
    else
      toast.success('Admin Access Granted', {
        description: 'Welcome to the tournament dashboard!',
      });
  }

  return (
    <CredentialsForm heading="Admin login" note="For tournament staff." onSubmit={logIn}>
      <Field label="Email" name="email" type="email" required ref={focusOnce} />
      <Field label="Password" name="password" type="password" required />
      <Button type="submit" tone="primary" disabled={isChecking} className="mt-3 tracking-wider">
        {isChecking ? 'LOGGING IN...' : 'LOGIN'}
      </Button>
    </CredentialsForm>
  );
}
