import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Outcome } from '../../../shared/outcome';
import { USUAL_PORTS, type HostForm, type WebHost, type HostTest } from '../../../shared/web-host';
import { askMain } from '../../input/ask-main';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { TestResult } from './test-result';

const emptyForm: HostForm = {
  protocol: 'sftp',
  name: '',
  port: '',
  user: '',
  password: '',
  folder: '',
};

function formOf(stored: WebHost | undefined): HostForm {
  if (!stored) return emptyForm;
  const { protocol, name, port, user, folder } = stored;
  const typedPort = port === USUAL_PORTS[protocol] ? '' : String(port);
  return { protocol, name, port: typedPort, user, password: '', folder };
}

interface Props {
  stored: WebHost | undefined;
  onClose: () => void;
}

/** A host is stored only as it was tested, so any change to a field clears the result. */
export function HostFormView({ stored, onClose }: Props): ReactNode {
  const [form, setForm] = useState(formOf(stored));
  const [agreedTo, setAgreedTo] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome<HostTest>>();
  const [isBusy, setBusy] = useState(false);

  function change(changes: Partial<HostForm>): void {
    setForm({ ...form, ...changes });
    setOutcome(undefined);
    if ('name' in changes || 'port' in changes || 'protocol' in changes) setAgreedTo(undefined);
  }

  async function test(tested = form, fingerprint = agreedTo): Promise<void> {
    setForm(tested);
    setAgreedTo(fingerprint);
    setOutcome(undefined);
    setBusy(true);
    const action = { type: 'test', form: tested, agreedTo: fingerprint } as const;
    setOutcome(await askMain({ type: 'web-host', action }));
    setBusy(false);
  }

  async function store(): Promise<void> {
    setBusy(true);
    const saved = await askMain({ type: 'web-host', action: { type: 'store' } });
    if (saved.ok) return onClose();
    setOutcome(saved);
    setBusy(false);
  }

  const bound = (name: Exclude<keyof HostForm, 'protocol'>): ComponentProps<'input'> => ({
    name: `host-${name}`,
    value: form[name],
    maxLength: 1000,
    readOnly: isBusy,
    onChange: ({ target }) => change({ [name]: target.value }),
  });

  return (
    <form
      noValidate
      className="grid grid-cols-2 gap-x-8 gap-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void test();
      }}
    >
      <p className="col-span-2 text-small text-frost">
        Copy these from your hosting panel, and every change goes online by itself. If the panel
        calls it an FTP account, choose FTPS.
      </p>
      <fieldset className="flex min-w-0 gap-3" disabled={isBusy}>
        <legend className="mb-2 text-small font-bold text-ice">Connection</legend>
        {(['sftp', 'ftps'] as const).map((protocol) => (
          <Button
            key={protocol}
            className="flex-1"
            aria-pressed={form.protocol === protocol}
            onClick={() => change({ protocol })}
          >
            {protocol.toUpperCase()}
          </Button>
        ))}
      </fieldset>
      <Field
        label="Port"
        inputMode="numeric"
        placeholder={`Usually ${USUAL_PORTS[form.protocol]}`}
        {...bound('port')}
      />
      <div className="col-span-2">
        <Field label="Host name" placeholder="Such as ftp.example.com" {...bound('name')} />
      </div>
      <Field label="User" {...bound('user')} />
      <Field
        label="Password"
        type="password"
        placeholder={stored && 'As stored'}
        {...bound('password')}
      />
      <div className="col-span-2">
        <Field
          label="Folder on the host"
          placeholder="Such as public_html/hockey"
          {...bound('folder')}
        />
      </div>
      <div className="col-span-2 flex items-center gap-3">
        <Button type="submit" className="min-w-40!" disabled={isBusy}>
          Test
        </Button>
        {stored && <Button onClick={onClose}>Cancel</Button>}
        <output className="pl-3 text-small text-ice">
          {isBusy && 'Working… This can take half a minute.'}
        </output>
      </div>
      {outcome && !isBusy && (
        <TestResult
          outcome={outcome}
          onAgree={(fingerprint) => void test(form, fingerprint)}
          onFolder={(folder) => void test({ ...form, folder })}
          onStore={() => void store()}
        />
      )}
    </form>
  );
}
