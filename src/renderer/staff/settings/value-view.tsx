import { useId, type ReactNode } from 'react';
import type { FieldMessage } from '../../../shared/settings/actions';
import { draftAt, textOf } from '../../../shared/settings/draft';
import {
  isWithin,
  timesToShow,
  type Path,
  type ValueSetting,
} from '../../../shared/settings/setting';
import {
  Choices,
  ColorControl,
  DisplayControl,
  NumberChoices,
  type ChoiceOption,
} from './controls/choices';
import { DateControl } from './controls/date';
import { ImageControl } from './controls/image';
import { NumberControl, TimeControl } from './controls/steppers';
import { FolderControl, Paragraphs, TextControl, type ControlProps } from './controls/text';
import { ZoneControl } from './controls/zone';
import { changeSetting, useForm } from './form-state';
import { KeepButton, SampleMark } from './marks';

const named = (value: string): ChoiceOption => ({ value, name: value });

const controls: Record<ValueSetting['kind'], (props: ControlProps) => ReactNode> = {
  text: (props) =>
    'longest' in props.setting && props.setting.longest >= 200 ? (
      <Paragraphs {...props} />
    ) : (
      <TextControl {...props} />
    ),
  choice: (props) => (
    <Choices
      {...props}
      options={'options' in props.setting ? props.setting.options.map(named) : []}
    />
  ),
  email: TextControl,
  phone: TextControl,
  link: TextControl,
  paragraphs: Paragraphs,
  folder: FolderControl,
  number: (props) =>
    'only' in props.setting ? <NumberChoices {...props} /> : <NumberControl {...props} />,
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
  when: (props) => <Choices {...props} options={timesToShow.map(named)} />,
};

const NARROW = new Set(['email', 'phone', 'number', 'time', 'date', 'timeZone']);

/** Whether two such fields fit side by side. */
function isNarrow(setting: ValueSetting, path: Path): boolean {
  if ('only' in setting || setting.mayBeUnannounced || path[0] === 'payment') return false;
  if (setting.kind === 'text') return setting.longest <= 150 && path.length > 1;
  return NARROW.has(setting.kind);
}

/** One value: its label, the control for its kind, and its help and messages. */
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
  const control = { id, setting, value, onChange: (text: string) => changeSetting(path, text) };
  const key = path.join('.');
  return (
    <fieldset
      aria-labelledby={`${id}-label`}
      data-key={key}
      className={`group/field flex min-w-0 scroll-my-12 flex-col gap-2 ${isNarrow(setting, path) ? '' : 'col-span-2'} ${setting.kind === 'date' || setting.kind === 'timeZone' ? 'portrait:col-span-2' : ''}`}
    >
      <div className="flex items-center gap-3">
        <label id={`${id}-label`} htmlFor={id} className="text-small font-bold text-ice">
          {setting.label}
        </label>
        <SampleMark settingKey={key} />
      </div>
      <div className="flex gap-3">
        <Control {...control} />
        {beside}
      </div>
      <MessagesAt path={path} />
      {path.length === 1 && <KeepButton settingKey={key}>Keep it</KeepButton>}
      {setting.help && <p className="text-small text-frost">{setting.help}</p>}
    </fieldset>
  );
}

/**
 * The mistakes at a setting, or else its warnings. `withItems` is for a list with no field per
 * item.
 */
export function MessagesAt({ path, withItems }: { path: Path; withItems?: boolean }): ReactNode {
  const { draft, mistakes, warnings, hasTriedToSave } = useForm();
  const here = path.join('.');
  const isHere = ({ key }: FieldMessage): boolean =>
    withItems ? isWithin(key, here) : key === here;
  const mistake = mistakes.find(isHere);
  if (!mistake) {
    return warnings.filter(isHere).map(({ message }) => (
      <p key={message} role="note" className="text-small font-bold text-caution">
        {message}
      </p>
    ));
  }
  if (draftAt(draft, path) === '' && !hasTriedToSave) return null;
  return (
    <p role="alert" className="text-small font-bold text-stop">
      {mistake.message}
    </p>
  );
}
