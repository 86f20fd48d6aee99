import { ArrowBigUp, ChevronDown, CornerDownLeft, Delete } from 'lucide-react';
import { useState, useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import { everydayKeys, keyboardLayers } from '../../shared/keyboard-layout';
import { Button } from './button';

export type TextField = HTMLInputElement | HTMLTextAreaElement;
type KeyboardLayer = 'letters' | 'symbols' | 'accents';

// An e-mail field has no caret API. These commands edit at its caret and tell React as keys do.
const insert = (text: string): boolean => document.execCommand('insertText', false, text);
const erase = (): boolean => document.execCommand('delete');

export function Keyboard(props: { field: TextField; onHide: () => void }): ReactNode {
  const [layer, setLayer] = useState<KeyboardLayer>('letters');
  // Shift inverts the automatic capital, so a name can still start with a small letter.
  const [isFlipped, setFlipped] = useState(false);
  const isShifted = useSyncExternalStore(onEdit, () => wantsCapital(props.field)) !== isFlipped;
  const [first, second, third, fourth] = rowsOf(layer, isShifted);

  const keys = (row: string): ReactNode =>
    Array.from(row, (character, place) => (
      <Key
        // By place, so that a key under a second finger outlasts the end of a capital.
        key={place}
        onClick={() => {
          insert(character);
          setFlipped(false);
        }}
      >
        {character}
      </Key>
    ));
  const layerKey = (to: KeyboardLayer, name: string, face: string): ReactNode => (
    <Key
      aria-label={`${name} ${face}`}
      aria-pressed={layer === to}
      onClick={() => setLayer(layer === to ? 'letters' : to)}
    >
      {face}
    </Key>
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only keeps the focus.
    <fieldset
      aria-label="On-screen keyboard"
      // The field keeps the focus, and so its caret.
      onMouseDown={(event) => event.preventDefault()}
      className="flex shrink-0 flex-col gap-2 bg-dusk px-side pt-3 pb-8 *:mx-auto *:flex *:w-full *:max-w-[90rem] *:gap-2 portrait:pb-16"
    >
      <div>{keys(first)}</div>
      <div>{keys(second)}</div>
      <div className="px-[4%]">{keys(third)}</div>
      <div>
        <Key aria-label="Shift" aria-pressed={isShifted} onClick={() => setFlipped(!isFlipped)}>
          <ArrowBigUp />
        </Key>
        {keys(fourth)}
        <Key aria-label="Backspace" className="grow-2" onClick={erase}>
          <Delete />
        </Key>
      </div>
      <div>
        {layerKey('symbols', 'Symbols', '#+=')}
        {layerKey('accents', 'Accents', 'àé')}
        <Key aria-label="Space" className="grow-3" onClick={() => insert(' ')} />
        {keys(everydayKeys)}
        <Key aria-label="Hide keyboard" onClick={props.onHide}>
          <ChevronDown />
        </Key>
        <Key
          aria-label="Enter"
          data-repeats={undefined}
          tone="primary"
          onClick={() => advance(props.field)}
        >
          <CornerDownLeft />
        </Key>
      </div>
    </fieldset>
  );
}

function Key({ className = '', ...rest }: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button tabIndex={-1} data-repeats className={`grow basis-0 px-0! ${className}`} {...rest} />
  );
}

function onEdit(notify: () => void): () => void {
  const stop = new AbortController();
  for (const type of ['input', 'selectionchange']) {
    document.addEventListener(type, notify, { signal: stop.signal });
  }
  return () => stop.abort();
}

function wantsCapital({ autocapitalize, value, selectionStart }: TextField): boolean {
  const before = value.slice(0, selectionStart ?? undefined);
  if (autocapitalize === 'words') return /(^| )$/.test(before);
  return autocapitalize === 'sentences' && /(^|[.!?] )$/.test(before);
}

function rowsOf(
  layer: KeyboardLayer,
  isShifted: boolean,
): readonly [string, string, string, string] {
  if (layer === 'symbols') return keyboardLayers.symbols;
  if (layer === 'accents') return isShifted ? keyboardLayers.upperAccents : keyboardLayers.accents;
  return isShifted ? keyboardLayers.upper : keyboardLayers.lower;
}

/** A new line where there can be several. Else on to the form's next field, or from its last, submit. */
function advance(field: TextField): void {
  if (field instanceof HTMLTextAreaElement) return void insert('\n');
  if (!field.form) return field.blur();
  const fields = [...field.form.querySelectorAll('input')];
  const next = fields[fields.indexOf(field) + 1];
  if (next) next.focus();
  else field.form.requestSubmit();
}
