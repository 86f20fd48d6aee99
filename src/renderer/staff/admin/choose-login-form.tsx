import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { refuse } from '../../../shared/outcome';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { askMain } from '../../input/ask-main';
import { CredentialsForm } from './credentials-form';

async function chooseLogin(typed: (name: string) => string): Promise<void> {
  const credentials = { email: typed('email'), password: typed('password') };
  const outcome =
    credentials.password === typed('again')
      ? await askMain({ type: 'choose-login', ...credentials })
      : refuse('The two passwords do not match.');
  if (outcome.ok) toast.success('Login Saved', { description: 'Use it from now on.' });
  else toast.error('Not Saved', { description: outcome.message });
}

export function ChooseLoginForm(): ReactNode {
  return (
    <CredentialsForm
      heading="Choose your own login"
      note="Anyone can look up the sample login, and the desk holds captains’ contacts."
      onSubmit={chooseLogin}
    >
      <Field label="New email" name="email" type="email" required />
      <div className="grid grid-cols-2 gap-4">
        <Field label="New password" name="password" type="password" required />
        <Field label="Password again" name="again" type="password" required />
      </div>
      <Button type="submit" tone="primary" className="mt-3">
        Save login
      </Button>
    </CredentialsForm>
  );
}
