import type { ReactNode } from 'react';
import type { Slide } from '../../../../shared/content';
import { siteName } from '../../../../shared/wording/contact';
import { slidesOn, slideWords, type Pictured } from '../../../../shared/wording/own-pages';
import { useRinkTime } from '../../../input/clock';
import { useContent, useSnapshot } from '../../../input/connection';
import { Heading, SceneScreenful, Screenful } from '../../loop/screenful';
import { QrCode } from '../../../ui/qr-code';
import { useScaled } from '../../../ui/use-scaled';
import { SceneTitle } from '../scene-title';
import { CanvasImage } from './canvas-image';

/** Up to this many characters, a text is set large. */
const BRIEF = 160;

export default function Slides(): ReactNode {
  const { today, date } = useRinkTime();
  return slidesOn(useContent(), today.date, date).map((slide) => (
    <SlidePage key={slide.imageName} {...slide} />
  ));
}

function SlidePage({ title, text = '', link, imageName }: Pictured<Slide>): ReactNode {
  const image = useScaled(useSnapshot().imageUrls[imageName], text ? 0.6 : 0.8);
  const hasImage = image !== null;
  const lines = text.split('\n').filter((line) => line.trim());

  if (!hasImage && !link && text.length <= BRIEF && lines.length <= 1)
    return <BriefSlide {...{ title, text }} />;
  return (
    <Screenful>
      <Heading eyebrow={slideWords.eyebrow}>{title}</Heading>
      <div data-slide className="flex flex-1 justify-center gap-10 portrait:flex-col">
        {hasImage && (
          <CanvasImage
            image={image}
            className="min-h-96 flex-4"
            pictureStyle={`rounded-4xl ${image?.ink === 'dark' ? 'bg-white' : ''}`}
          />
        )}
        {lines.length > 0 && (
          <div
            className={`flex min-w-0 flex-col justify-center divide-y-[0.125rem] divide-ridge rounded-4xl border-l-[0.75rem] border-l-accent bg-dusk px-12 py-5 landscape:flex-3 ${hasImage ? '' : 'portrait:flex-1'} ${textSize(text, hasImage)}`}
          >
            {lines.map((line, index) => (
              <p key={index} className="py-[0.4em] text-pretty">
                {line}
              </p>
            ))}
          </div>
        )}
        {link && <SlideLink link={link} isAlone={!hasImage && !text} />}
      </div>
    </Screenful>
  );
}

function textSize({ length }: string, isBesideImage: boolean): string {
  if (length > BRIEF) return isBesideImage ? 'text-fact' : 'text-lead';
  return isBesideImage ? 'text-lead' : 'text-[calc(4.25rem*var(--fit))]';
}

/** A few words alone would be lost in a panel, so they stand large before the pond. */
function BriefSlide({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <SceneScreenful>
      <p className="eyebrow text-accent">{slideWords.eyebrow}</p>
      <SceneTitle as="h2" text={title} />
      {text && <p className="text-lead text-pretty text-ice">{text}</p>}
    </SceneScreenful>
  );
}

function SlideLink({ link, isAlone }: { link: string; isAlone: boolean }): ReactNode {
  return (
    <div
      className={`flex items-center justify-center gap-x-10 gap-y-4 ${isAlone ? 'flex-1 rounded-4xl bg-dusk p-10 portrait:flex-col portrait:text-center' : 'landscape:w-[22rem] landscape:flex-col landscape:text-center'}`}
    >
      <QrCode
        text={link}
        label={`QR code: ${siteName(link)}`}
        className={isAlone ? 'size-140' : 'size-[22rem]'}
      />
      <p className="min-w-0">
        <span className={`display block ${isAlone ? 'text-heading' : 'text-fact'}`}>
          {siteName(link)}
        </span>{' '}
        <span className="text-frost">{slideWords.scan}</span>
      </p>
    </div>
  );
}
