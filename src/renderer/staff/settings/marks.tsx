import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { draftAt, itemsOf, newItem } from '../../../shared/settings/draft';
import { sampleMarks, type SampleValue } from '../../../shared/settings/sample-marks';
import { isWithin } from '../../../shared/settings/setting';
import { Button } from '../../ui/button';
import { changeSetting, changesIn, useForm, type FormState } from './form-state';
import { placeOfSetting } from './setting-places';
import type { PageName } from './pages';
import { isTyped, LOGIN_PAGE } from './typed-login';

function marksIn({ file, draft }: FormState): SampleValue[] {
  return file ? sampleMarks(draft, file.sample) : [];
}

function Pill({ className, children }: { className: string; children: string }): ReactNode {
  return (
    <span
      className={`shrink-0 rounded-full px-3 pb-[0.125rem] font-sans text-small leading-tight font-medium tracking-normal normal-case ${className}`}
    >
      {children}
    </span>
  );
}

const samplePill = <Pill className="text-ice ring-1 ring-frost/60">sample</Pill>;

/** The "sample" pill. With `isFolded`, it also shows for any mark inside the setting. */
export function SampleMark({
  settingKey,
  isFolded,
}: {
  settingKey: string;
  isFolded?: boolean;
}): ReactNode {
  const isMarked = marksIn(useForm()).some(({ key }) =>
    isFolded ? isWithin(key, settingKey) : key === settingKey,
  );
  return isMarked && samplePill;
}

/** Says that the sample's values in a top-level setting are right for this tournament too. */
export function KeepButton({
  settingKey,
  children,
}: {
  settingKey: string;
  children: string;
}): ReactNode {
  const form = useForm();
  const marks = marksIn(form).filter(({ key }) => isWithin(key, settingKey));
  if (marks.length === 0 || !marks.every(({ canBeKept }) => canBeKept)) return null;
  const kept = itemsOf(draftAt(form.draft, ['keptFromSample']));
  return (
    <Button
      className="shrink-0 self-start"
      onClick={() => changeSetting(['keptFromSample'], [...kept, newItem(settingKey)])}
    >
      <Check /> {children}
    </Button>
  );
}

/** What most needs attention on a page. */
export function PageMark({ page }: { page: PageName }): ReactNode {
  const form = useForm();
  const isHere = (key: string): boolean => placeOfSetting(key)[0] === page;
  if (form.mistakes.some(({ key }) => isHere(key)))
    return <Pill className="bg-stop text-night">check</Pill>;
  if (form.warnings.some(({ key }) => isHere(key)))
    return <Pill className="text-caution ring-1 ring-caution">note</Pill>;
  const hasTypedLogin = page === LOGIN_PAGE && isTyped(form.login);
  if (hasTypedLogin || changesIn(form).some(({ path }) => isHere(path.join('.'))))
    return <Pill className="bg-caution text-night">edited</Pill>;
  return marksIn(form).some(({ key }) => isHere(key)) && samplePill;
}
