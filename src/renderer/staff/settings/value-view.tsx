import { useId, type ReactNode } from 'react';
import { draftAt, textOf } from '../../../shared/settings/draft';
import { timesToShow, type Path, type ValueSetting } from '../../../shared/settings/setting';
import { Choices, ColorControl, DisplayControl } from './controls/choices';
import { DateControl } from './controls/date';
import { ImageControl } from './controls/image';
import { NumberControl, TimeControl } from './controls/steppers';
import { FolderControl, Paragraphs, TextControl, type ControlProps } from './controls/text';
import { ZoneControl } from './controls/zone';
import { change, useForm } from './form-state';
import { SampleMark } from './marks';

const controls: Record<ValueSetting['kind'], (props: ControlProps) => ReactNode> = {
  text: (props) =>
    'longest' in props.setting && props.setting.longest >= 200 ? (
      <Paragraphs {...props} />
    ) : (
      <TextControl {...props} />
    ),
  choice: TextControl,
  email: TextControl,
  phone: TextControl,
  link: TextControl,
  paragraphs: Paragraphs,
  folder: FolderControl,
  number: NumberControl,
  time: TimeControl,
  date: DateControl,
  timeZone: ZoneControl,
  image: ImageControl,
  color: ColorControl,
  display: DisplayControl,
  switch: (props) => (
    <Choices
      {...props}
      options={[
        { value: 'off', name: 'Off' },
        { value: 'on', name: 'On' },
      ]}
    />
  ),
  when: (props) => (
    <Choices {...props} options={timesToShow.map((value) => ({ value, name: value }))} />
  ),
};

const NARROW = new Set(['email', 'phone', 'number', 'time', 'date', 'timeZone']);

/** One value: its label, the control for its kind, and its help or its mistake. */
export function ValueView({
  setting,
  path,
  beside,
}: {
  setting: ValueSetting;
  path: Path;
  beside?: ReactNode;
}): ReactNode {
  const id = useId();
  const value = textOf(draftAt(useForm().draft, path));
  const Control = controls[setting.kind];
  const isNarrow =
    NARROW.has(setting.kind) ||
    (setting.kind === 'text' && setting.longest <= 150 && path.length > 1);
  const key = path.join('.');
  return (
    <fieldset
      aria-labelledby={`${id}-label`}
      data-key={key}
      className={`group/field flex min-w-0 scroll-my-12 flex-col gap-2 ${isNarrow ? '' : 'col-span-2'} ${setting.kind === 'date' || setting.kind === 'timeZone' ? 'portrait:col-span-2' : ''}`}
    >
      <div className="flex items-center gap-3">
        <label id={`${id}-label`} htmlFor={id} className="text-small font-bold text-ice">
          {setting.label}
        </label>
        <SampleMark settingKey={key} />
      </div>
      <div className="flex gap-3">
        <Control id={id} setting={setting} value={value} onChange={(text) => change(path, text)} />
        {beside}
      </div>
      <MistakeAt path={path} />
      {setting.help && <p className="text-small text-frost">{setting.help}</p>}
    </fieldset>
  );
}

export function MistakeAt({ path }: { path: Path }): ReactNode {
  const { draft, mistakes, hasTriedToSave } = useForm();
  const mistake = mistakes.find(({ key }) => key === path.join('.'));
  if (!mistake || (draftAt(draft, path) === '' && !hasTriedToSave)) return null;
  return (
    <p role="alert" className="text-small font-bold text-stop">
      {mistake.message}
    </p>
  );
}
