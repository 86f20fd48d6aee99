import { useState, type ReactNode } from 'react';
import { refuse, type Outcome } from '../../../shared/outcome';
import { untypeable } from '../../../shared/keyboard-layout';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { ask, useWatched } from '../ask';

function store(form: FormData): Promise<Outcome> | Outcome {
  const [email = '', password = '', again] = ['email', 'password', 'again'].map(
    (name) => form.get(name) as string,
  );
  if (password !== again) return refuse('The two passwords do not match.');
  const [missing] = untypeable(password);
  if (missing)
    return refuse(`The on-screen keyboard has no “${missing}”. Choose another password.`);
  return ask({ type: 'set-login', email, password });
}

export function LoginPanel(): ReactNode {
  const email = useWatched('login-email');
  const [outcome, setOutcome] = useState<Outcome>();

  async function submit(form: HTMLFormElement): Promise<void> {
    const stored = await store(new FormData(form));
    setOutcome(stored);
    if (stored.ok) form.reset();
  }

  return (
    <form
      noValidate
      className="grid grid-cols-2 gap-x-8 gap-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <p className="col-span-2 text-small text-frost">
        {email === null &&
          'It is still the sample login, which anyone can look up. With your own, staff can also change these settings by touch.'}
        {email === '' && 'The stored login is damaged. Choose a new one.'}
        {email && `Staff log in as ${email}. A new login replaces that one.`}
      </p>
      <div className="col-span-2">
        <Field label="New email" name="email" type="email" />
      </div>
      <Field label="New password" name="password" type="password" />
      <Field label="Password again" name="again" type="password" />
      <div className="col-span-2 flex items-center gap-6">
        <Button type="submit" className="shrink-0">
          Store this login
        </Button>
        <output className={`text-small font-bold ${outcome?.ok ? 'text-go' : 'text-stop'}`}>
          {outcome && (outcome.ok ? 'The login is stored. Use it from now on.' : outcome.message)}
        </output>
      </div>
    </form>
  );
}
