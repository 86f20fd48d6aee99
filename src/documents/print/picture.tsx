import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import scene from '../../shared/art/scene.css?inline';
import { datesText } from '../../shared/wording/dates';
import { placeText } from '../../shared/wording/footer';
import type { PageProps, PublicSiteData } from '../public-site-data';
import { Scene } from '../scene';
import base from '../styles/base.css?inline';
import picture from '../styles/picture.css?inline';
import { accentStyle } from '../website/page';
import { ChampionsList } from './champions-list';
import { fitted } from './fitted';
import { printableAddress } from './paper';

const SVG = 'xmlns="http://www.w3.org/2000/svg"';

/** `words` is the box for the title or the champions, and `logo` what a logo takes of its height. */
export const pictureShapes = {
  /** What link previews are cropped to. */
  wide: { width: 1200, height: 630, words: { width: 688, height: 260 }, logo: 90 },
  square: { width: 1080, height: 1080, words: { width: 968, height: 370 }, logo: 100 },
};

export type PictureShape = keyof typeof pictureShapes;

/** The invitation, or after a final the champions, as an SVG that a canvas can draw. */
export function pictureOf({ data, assets }: PageProps, shape: PictureShape): string {
  const { content } = data;
  const { width, height, words, logo } = pictureShapes[shape];
  const { images } = assets;
  const place = placeText(content);
  const address = content.website.url && printableAddress(content.website.url);
  const markup = renderToStaticMarkup(
    <div className={`picture ${shape}`}>
      <style>{`${base}${scene}${picture}${assets.css}${accentStyle(content)}`}</style>
      <Scene logo={images.logo} photo={images.heroPhoto}>
        <Headline
          data={data}
          width={words.width}
          height={words.height - (images.logo ? logo : 0)}
        />
      </Scene>
      <footer>
        <b style={fitted(place, { width: address ? 520 : 968, height: 66, most: 32 })}>{place}</b>
        {address && <p>{address}</p>}
      </footer>
    </div>,
  );
  // Unlike HTML, XML needs each namespace stated and allows no control characters.
  const xml = markup
    .replace('<div', '<div xmlns="http://www.w3.org/1999/xhtml"')
    .replaceAll('<svg aria-hidden', `<svg ${SVG} aria-hidden`)
    .replace(/\p{Cc}/gu, ' ');
  const size = `width="${width}" height="${height}"`;
  return `<svg ${SVG} ${size}><foreignObject ${size}>${xml}</foreignObject></svg>`;
}

function Headline({
  data,
  ...box
}: {
  data: PublicSiteData;
  width: number;
  height: number;
}): ReactNode {
  const { title, subtitle } = data.content;
  const dates = datesText(data.date, data.slots);
  const line = { width: box.width, height: 70, most: 34 };
  return (
    <>
      {data.champions.length > 0 ? (
        <>
          <h1 style={fitted(title, { ...line, most: 64 })}>{title}</h1>
          <ChampionsList data={data} width={box.width} height={box.height + 10} />
        </>
      ) : (
        <>
          <h1 style={fitted(title, { ...box, most: 150 })}>{title}</h1>
          <p className="tagline" style={fitted(subtitle, line)}>
            {subtitle}
          </p>
        </>
      )}
      <p className="display tinted" style={fitted(dates, { ...line, height: 62, most: 58 })}>
        {dates}
      </p>
    </>
  );
}
