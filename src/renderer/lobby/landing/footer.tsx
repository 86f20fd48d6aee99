import type { ReactNode } from 'react';
import { footerWords } from '../../../shared/wording/footer';
import { siteCode } from '../../../shared/wording/qr-links';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Screenful } from '../loop/screenful';
import { Backdrop } from '../../ui/backdrop';
import { CaptionedCode } from '../../ui/captioned-code';

/** It stands before the same pond as the hero, so the return to the top changes only the words. */
export function Footer({ isOver }: { isOver: boolean }): ReactNode {
  const content = useContent();
  const { farewell, whenAndWhere, contacts } = footerWords(content, useRinkTime().date, isOver);
  return (
    <Screenful
      backdrop={<Backdrop />}
      className="gap-5! text-fact landscape:max-w-[70%] under-strip:pt-6 portrait:pb-[34rem] under-strip:portrait:pb-40"
    >
      <p className="display text-giant text-balance">{farewell}</p>
      <p className="display text-heading text-balance text-accent">{content.title}</p>
      <p>{whenAndWhere}</p>
      <p className="font-bold">{contacts}</p>
      <p className="text-small text-ice">{content.footer}</p>
      <CaptionedCode code={siteCode(content)} className="w-[19rem] rounded-3xl bg-night p-3" />
    </Screenful>
  );
}
