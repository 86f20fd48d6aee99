import { FolderOpen, Trash2, Usb } from 'lucide-react';
import { use, useRef, useState, type ReactNode } from 'react';
import type { ImagePlace } from '../../../../shared/settings/actions';
import type { Outcome } from '../../../../shared/outcome';
import { Button } from '../../../ui/button';
import { askMain, useOutcome } from '../../../input/ask-main';
import { IsSetup } from '../context';
import { Overlay } from '../overlay';
import type { ControlProps } from './text';
import { Thumbnail } from './thumbnail';

const PER_PAGE = 12;
/** One byte over what is accepted, so that a film picked by mistake is refused without being read. */
const MOST_BYTES_READ = 20 * 2 ** 20 + 1;

export function ImageControl({ setting, value, onChange }: ControlProps): ReactNode {
  const isSetup = use(IsSetup);
  const fileInput = useRef<HTMLInputElement>(null);
  const [isPicking, setPicking] = useState(false);
  const [refusal, setRefusal] = useState('');

  function take(answer: Outcome<string>): void {
    setPicking(false);
    setRefusal(answer.ok ? '' : answer.message);
    if (answer.ok) onChange(answer.value);
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Otherwise the same file could not be picked twice.
    input.value = '';
    if (!file) return;
    const bytes = await file
      .slice(0, MOST_BYTES_READ)
      .bytes()
      .catch(() => undefined);
    take(
      bytes
        ? await askMain({ type: 'settings', action: { type: 'add-image', name: file.name, bytes } })
        : { ok: false, message: 'That file cannot be read.' },
    );
  }

  return (
    <>
      <Thumbnail path={value} className="h-32 w-48" />
      <div className="flex min-w-0 flex-col justify-center gap-2 pl-3">
        <div className="flex flex-wrap gap-3">
          <Button onClick={() => (isSetup ? fileInput.current?.click() : setPicking(true))}>
            {isSetup ? <FolderOpen /> : <Usb />} Choose an image
          </Button>
          {value && (
            <Button onClick={() => onChange('')}>
              <Trash2 /> Remove
            </Button>
          )}
        </div>
        {refusal && (
          <p role="alert" className="text-small font-bold text-stop">
            {refusal}
          </p>
        )}
        {value && <p className="truncate text-small text-frost">{value}</p>}
      </div>
      {isSetup && (
        <input
          ref={fileInput}
          hidden
          type="file"
          accept=".png,.jpg,.jpeg,.jfif,.gif,.webp,.svg"
          onChange={(event) => void upload(event.target)}
        />
      )}
      {isPicking && (
        <Overlay isWide heading={setting.label} onClose={() => setPicking(false)}>
          <DriveImages
            onPick={(path) =>
              void askMain({ type: 'settings', action: { type: 'copy-image', path } }).then(take)
            }
          />
        </Overlay>
      )}
    </>
  );
}

function DriveImages({ onPick }: { onPick: (path: string) => void }): ReactNode {
  const [found] = useOutcome(
    { type: 'settings', action: { type: 'list-images' } },
    { isPolled: true },
  );
  const places = found?.ok ? found.value : undefined;
  return (
    <>
      {places?.map((place) => (
        <ImageFolder key={place.name} place={place} onPick={onPick} />
      ))}
      <p className="flex items-center gap-4 text-ice">
        <Usb className="size-10 shrink-0" />
        Plug in a USB drive with PNG, JPEG, WebP, GIF or SVG images, and they appear here.
      </p>
    </>
  );
}

function ImageFolder({
  place: { name, images },
  onPick,
}: {
  place: ImagePlace;
  onPick: (path: string) => void;
}): ReactNode {
  const [count, setCount] = useState(PER_PAGE);
  return (
    <section aria-label={name} className="flex flex-col gap-4">
      <h3 className="font-bold text-accent">
        {images.length > 0 ? name : `${name} has no images`}
      </h3>
      <div className="grid grid-cols-3 gap-4 landscape:grid-cols-4">
        {images.slice(0, count).map((image) => (
          <button
            key={image.path}
            type="button"
            className="flex flex-col gap-2 rounded-3xl bg-ridge p-3 active:brightness-125"
            onClick={() => onPick(image.path)}
          >
            <Thumbnail path={image.path} className="h-44 w-full" />
            <span className="w-full truncate text-small">{image.name.split(/[\\/]/).at(-1)}</span>
          </button>
        ))}
      </div>
      {images.length > count && (
        <Button onClick={() => setCount(count + PER_PAGE)}>
          Show more ({images.length - count})
        </Button>
      )}
    </section>
  );
}
