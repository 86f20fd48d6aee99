import type { ReactNode } from 'react';
import { draftAt, isSame } from '../../../shared/settings/draft';
import { changesIn, useForm, type FormState } from './form-state';
import { homeOf } from './homes';
import type { PageName } from './pages';
import { isTyped, LOGIN_PAGE } from './typed-login';

/** What the sample makes up, which a rink must replace or remove. */
const invented = [
  'title',
  'footer',
  'venue.name',
  'venue.location',
  'contact.email',
  'contact.phone',
  'towns',
];

export function stillInvented({ file, draft }: FormState): string[] {
  const isSample = (path: string[]): boolean =>
    isSame(draftAt(draft, path), draftAt(file?.sample ?? {}, path));
  return invented.filter((key) => isSample(key.split('.')));
}

function Pill({ className, children }: { className: string; children: string }): ReactNode {
  return (
    <span
      className={`shrink-0 rounded-full px-3 pb-[0.125rem] font-sans text-small leading-tight font-medium ${className}`}
    >
      {children}
    </span>
  );
}

const samplePill = <Pill className="text-ice ring-1 ring-frost/60">sample</Pill>;

export function SampleMark({ settingKey }: { settingKey: string }): ReactNode {
  return stillInvented(useForm()).includes(settingKey) && samplePill;
}

/** What most needs attention on a page. */
export function PageMark({ page }: { page: PageName }): ReactNode {
  const form = useForm();
  const isHere = (key: string): boolean => homeOf(key)[0] === page;
  if (form.mistakes.some(({ key }) => isHere(key)))
    return <Pill className="bg-stop text-night">check</Pill>;
  const hasTypedLogin = page === LOGIN_PAGE && isTyped(form.login);
  if (hasTypedLogin || changesIn(form).some(({ path }) => isHere(path.join('.'))))
    return <Pill className="bg-caution text-night">edited</Pill>;
  return stillInvented(form).some(isHere) && samplePill;
}
