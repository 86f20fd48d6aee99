import type { ReactNode } from 'react';
import { fittedSize } from '../../../shared/art/fitted-size';
import { footerWords } from '../../../shared/wording/footer';
import { siteCode } from '../../../shared/wording/qr-links';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Unbroken } from '../../ui/unbroken';
import { SceneScreenful } from '../loop/screenful';
import { QrCode } from '../../ui/qr-code';

const TITLE_BOX = { width: 1200, height: 180, most: 84 };

/** The footer stands before the same pond as the hero, so the return to the top changes only the words. */
export function Footer({ slots, isOver }: { slots: Slot[]; isOver: boolean }): ReactNode {
  const content = useContent();
  const { date } = useRinkTime();
  const { farewell, whenAndWhere, contacts } = footerWords({ content, date, slots }, isOver);
  const code = siteCode(content);
  const plates = code && (
    <figure className="flex w-fit items-center gap-6 rounded-4xl bg-night p-4 pr-8 landscape:mb-foot portrait:my-6">
      <QrCode
        text={code.text}
        label={`QR code: ${code.caption}`}
        className="size-[max(11rem,15rem*var(--fit))]"
      />
      <figcaption className="max-w-[9em] font-bold">{code.caption}</figcaption>
    </figure>
  );
  return (
    <SceneScreenful plates={plates}>
      <p className="display pb-[0.08em] text-[calc(10.25rem*var(--fit))] text-balance">
        {farewell}
      </p>
      <p
        className="display text-balance text-accent"
        style={{
          fontSize: `max(1.75rem, ${fittedSize(content.title, TITLE_BOX) / 16}rem * var(--fit))`,
        }}
      >
        <Unbroken text={content.title} />
      </p>
      <p className="text-fact">{whenAndWhere}</p>
      {contacts && (
        <p className="text-fact font-bold">
          <Unbroken text={contacts} />
        </p>
      )}
      {content.footer && <p className="text-small text-ice">{content.footer}</p>}
    </SceneScreenful>
  );
}
