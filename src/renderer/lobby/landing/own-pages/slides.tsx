import type { CSSProperties, ReactNode } from 'react';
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
/** No column is narrower than this many characters. */
const SHORT_LINE = 16;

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
        {lines.length > 0 && <SlideText lines={lines} isBesideImage={hasImage} />}
        {link && <SlideLink link={link} isAlone={!hasImage && !text} />}
      </div>
    </Screenful>
  );
}

/** A list of many short lines stands in columns, so that it stays on one screenful. */
function SlideText(props: { lines: string[]; isBesideImage: boolean }): ReactNode {
  const { lines, isBesideImage } = props;
  const longest = Math.max(SHORT_LINE, ...lines.map(({ length }) => length));
  const rowsFor = (mostRows: number, lettersAcross: number): number => {
    const columns = Math.min(
      Math.ceil(lines.length / mostRows),
      Math.floor(lettersAcross / longest),
    );
    return Math.ceil(lines.length / Math.max(columns, 1));
  };
  const rows = {
    '--landscape-rows': rowsFor(6, isBesideImage ? 48 : 110),
    '--portrait-rows': rowsFor(isBesideImage ? 6 : 12, 64),
  };
  return (
    <div
      style={rows as CSSProperties}
      className={`grid min-w-0 content-center rounded-4xl border-l-[0.75rem] border-l-accent bg-dusk px-12 py-5 landscape:flex-3 ${isBesideImage ? '' : 'portrait:flex-1'} ${textSize(lines.join('\n'), isBesideImage)}`}
    >
      {/* The clip hides the rule above each column's first line. */}
      <div className="grid auto-cols-fr grid-flow-col gap-x-12 [clip-path:inset(0.2rem_0_0)] portrait:grid-rows-[repeat(var(--portrait-rows),auto)] landscape:grid-rows-[repeat(var(--landscape-rows),auto)]">
        {lines.map((line, index) => (
          <p key={index} className="border-t-[0.125rem] border-ridge py-[0.4em] text-pretty">
            {line}
          </p>
        ))}
      </div>
    </div>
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
