import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { useOutcome } from '../../../input/ask-main';
import { changeLogin, useForm } from '../form-state';
import { saveLogin } from '../saving';
import type { TypedLogin } from '../typed-login';

export function LoginPanel(): ReactNode {
  const [found] = useOutcome(
    { type: 'settings', action: { type: 'login-email' } },
    { isPolled: true },
  );
  const email = found?.ok ? found.value : undefined;
  const { login, loginOutcome: outcome } = useForm();
  const bound = (name: keyof TypedLogin): ComponentProps<'input'> => ({
    name,
    value: login[name],
    onChange: ({ target }) => changeLogin({ [name]: target.value }),
  });

  return (
    <form
      noValidate
      id="new-login"
      className="grid grid-cols-2 gap-x-8 gap-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        void saveLogin();
      }}
    >
      <p className="col-span-2 text-small text-frost">
        {email === null &&
          'No login is stored yet. The desk needs one, and with it staff can also change these settings by touch.'}
        {email === '' && 'The stored login is damaged. Choose a new one.'}
        {email && `Staff log in as ${email}. A new login replaces that one.`}
      </p>
      <div className="col-span-2">
        <Field label="New email" {...bound('email')} type="email" />
      </div>
      <Field label="New password" {...bound('password')} type="password" />
      <Field label="Password again" {...bound('again')} type="password" />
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
