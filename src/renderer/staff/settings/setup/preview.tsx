import { ChevronLeft, ChevronRight, RectangleHorizontal, RectangleVertical } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { draftAt, textOf } from '../../../../shared/settings/draft';
import { useSnapshot } from '../../../input/connection';
import type { Loop } from '../../../lobby/loop/loop';
import { Button } from '../../../ui/button';
import { useForm } from '../form-state';
import { placeOfSetting } from '../setting-places';

/** The lobby's own page at a TV's size, scaled down, and turned to the setting that has the focus. */
export function Preview({
  settingKey,
  children,
}: {
  settingKey: string;
  children: ReactNode;
}): ReactNode {
  const form = useForm();
  const { content } = useSnapshot();
  const frame = useRef<HTMLIFrameElement>(null);
  const [isUpright, setUpright] = useState(false);
  const [scale, setScale] = useState(0);
  const [width, height] = isUpright ? [1080, 1920] : [1920, 1080];
  const loop = (): Loop | undefined => frame.current?.contentWindow?.loop;

  const [name = '', index = ''] = settingKey.split('.');
  const [, section] = placeOfSetting(settingKey);
  const words =
    [settingKey.split('.'), [name, index, 'name'], [name, index, 'title']]
      .map((path) => textOf(draftAt(form.draft, path)).trim())
      .find(Boolean) ?? '';
  useEffect(() => {
    const show = (): void => (section ? loop()?.jumpToWords(section, words) : undefined);
    show();
    // The jump is repeated after layout, since the change may have made a new screenful.
    const timers = [250, 800].map((ms) => setTimeout(show, ms));
    return () => timers.forEach(clearTimeout);
  }, [section, words, content]);

  function fit(box: HTMLElement | null): (() => void) | undefined {
    if (!box) return undefined;
    const observer = new ResizeObserver(() =>
      setScale(Math.min(box.clientWidth / width, box.clientHeight / height)),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }

  return (
    <aside
      aria-label="Preview"
      className="flex min-h-0 flex-col gap-5 overflow-y-auto p-8 max-[1099px]:col-start-2 max-[1099px]:row-start-1 max-[1099px]:h-[34vh] max-[1099px]:pb-0 min-[1100px]:pl-2"
    >
      <div className="flex items-center gap-3">
        <h2 className="eyebrow flex-1 text-frost">The lobby screen</h2>
        <Button
          aria-label={isUpright ? 'Show it wide' : 'Show it upright'}
          className="px-0!"
          onClick={() => setUpright(!isUpright)}
        >
          {isUpright ? <RectangleHorizontal /> : <RectangleVertical />}
        </Button>
        <Button aria-label="Previous screenful" className="px-0!" onClick={() => loop()?.step(-1)}>
          <ChevronLeft />
        </Button>
        <Button aria-label="Next screenful" className="px-0!" onClick={() => loop()?.step(1)}>
          <ChevronRight />
        </Button>
      </div>
      <div
        ref={fit}
        className={`relative min-h-0 ${isUpright ? 'flex-1' : 'aspect-video min-[1100px]:shrink-0'}`}
      >
        <div
          style={{ width: width * scale, height: height * scale }}
          className="absolute left-1/2 -translate-x-1/2 overflow-clip rounded-xl ring-[0.375rem] ring-ridge"
        >
          <iframe
            ref={frame}
            inert
            title="The lobby screen"
            src="index.html"
            style={{ width, height, scale }}
            className="origin-top-left"
          />
        </div>
      </div>
      <div className="flex flex-col gap-6 max-[1099px]:hidden">
        <p className="text-small text-frost">
          It follows as you type. The lobby sees your changes once you save.
          {content?.desk && ' The desk’s teams and scores are not shown here.'}
        </p>
        {!isUpright && children}
      </div>
    </aside>
  );
}
