import { FolderOpen } from 'lucide-react';
import { use, type ComponentProps, type ReactNode } from 'react';
import type { ValueSetting } from '../../../../shared/settings/setting';
import { Button } from '../../../ui/button';
import { askMain } from '../../../input/ask-main';
import { IsSetup } from '../context';

export interface ControlProps {
  id: string;
  setting: ValueSetting;
  value: string;
  onChange: (text: string) => void;
}

export const boxStyle =
  'min-h-target w-full min-w-0 rounded-2xl border-[0.125rem] border-frost/60 bg-night px-5 select-text placeholder:text-frost/80 placeholder:italic group-has-[>[role=alert]]/field:border-stop';

/** An empty field shows what the screen uses in its place. */
export function TextControl({
  setting,
  onChange,
  className = '',
  ...rest
}: ControlProps & Pick<ComponentProps<'input'>, 'className'>): ReactNode {
  const capitals = setting.label === 'Name' ? 'words' : 'sentences';
  return (
    <input
      {...rest}
      autoComplete="off"
      autoCapitalize={setting.kind === 'text' ? capitals : 'none'}
      placeholder={setting.default ?? setting.unset}
      className={`${boxStyle} ${className}`}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** A field that grows with its text. Only the `paragraphs` kind can hold a line break. */
export function Paragraphs({ id, setting, value, onChange }: ControlProps): ReactNode {
  const hasLines = setting.kind === 'paragraphs';
  return (
    <textarea
      id={id}
      value={value}
      autoCapitalize="sentences"
      placeholder={setting.default ?? setting.unset}
      className={`${boxStyle} field-sizing-content resize-none py-3 ${hasLines ? 'min-h-44!' : ''}`}
      onChange={({ target }) =>
        onChange(hasLines ? target.value : target.value.replaceAll('\n', ' '))
      }
    />
  );
}

export function FolderControl(props: ControlProps): ReactNode {
  async function choose(): Promise<void> {
    const answer = await askMain({ type: 'settings', action: { type: 'choose-folder' } });
    if (answer.ok && answer.value) props.onChange(answer.value);
  }
  return (
    <>
      <TextControl {...props} />
      {use(IsSetup) && (
        <Button className="shrink-0" onClick={() => void choose()}>
          <FolderOpen /> Choose…
        </Button>
      )}
    </>
  );
}
