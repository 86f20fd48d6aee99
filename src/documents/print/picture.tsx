import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import scene from '../../shared/art/scene.css?inline';
import type { Content } from '../../shared/content';
import { shortAddress } from '../../shared/site-address';
import { datesText } from '../../shared/wording/dates';
import { venueText } from '../../shared/wording/footer';
import { listOf } from '../../tournament/names';
import { artStyle, asDataUrl } from '../page-assets';
import type { PageProps } from '../public-site-data';
import { Scene } from '../scene';
import base from '../styles/base.css?inline';
import picture from '../styles/picture.css?inline';
import { Unbroken } from '../unbroken';
import { accentStyle } from '../website/page';
import { ChampionsList } from './champions-list';
import { fitted } from './fitted';

const SVG = 'xmlns="http://www.w3.org/2000/svg"';

const MARGIN = 56;
const THANKS_HEIGHT = 52;

/** The `room` is the title's box and the champions' height. A logo and the sponsors take from both. */
export const pictureShapes = {
  /** What link previews are cropped to. */
  wide: { width: 1200, height: 630, room: { width: 688, title: 250, champions: 330, logo: 90 } },
  square: {
    width: 1080,
    height: 1080,
    room: { width: 968, title: 370, champions: 540, logo: 100 },
  },
};

export type PictureShape = keyof typeof pictureShapes;

/** The invitation, or after a final the champions, as an SVG that a canvas can draw. */
export function pictureOf({ data, assets }: PageProps, shape: PictureShape): string {
  const { content } = data;
  const { width, height } = pictureShapes[shape];
  const { images } = assets;
  const place = venueText(content);
  const address = content.website.url && shortAddress(content.website.url);
  const thanks = thanksText(content);
  const line = width - 2 * MARGIN;
  const addressWidth = address ? line * (address.length > 32 ? 0.58 : 0.42) : 0;
  const markup = renderToStaticMarkup(
    <div className={`picture ${shape}`}>
      <style>{`${base}${scene}${picture}${assets.css}${artStyle(asDataUrl, content)}${accentStyle(content)}`}</style>
      <Scene logo={images.logo} photo={images.heroPhoto}>
        <Headline data={data} assets={assets} shape={shape} />
      </Scene>
      <footer>
        <b style={fitted(place, { width: line - addressWidth - 32, height: 46, most: 32 })}>
          {place}
        </b>
        {address && (
          <p
            style={{
              ...fitted(address.replaceAll('/', '/ '), {
                width: addressWidth,
                height: 38,
                most: 26,
              }),
              maxWidth: addressWidth,
            }}
          >
            {address}
          </p>
        )}
        {thanks && (
          <small style={fitted(thanks, { width: line * 0.95, height: THANKS_HEIGHT, most: 24 })}>
            {thanks}
          </small>
        )}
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

function thanksText({ sponsors }: Content): string {
  const names = sponsors.map(({ name }) => name);
  return names.length > 0 ? `Thanks to ${listOf(names, 'and')}` : '';
}

function Headline({ data, assets, shape }: PageProps & { shape: PictureShape }): ReactNode {
  const { title, subtitle } = data.content;
  const { width, ...room } = pictureShapes[shape].room;
  const taken =
    (assets.images.logo ? room.logo : 0) + (thanksText(data.content) ? THANKS_HEIGHT : 0);
  const dates = datesText(data.date, data.slots);
  if (data.champions.length > 0) {
    return (
      <>
        <h1 style={fitted(title, { width, height: 64, most: 60 })}>
          <Unbroken text={title} />
        </h1>
        <p className="tagline" style={fitted(dates, { width, height: 32, most: 30 })}>
          {dates}
        </p>
        <ChampionsList data={data} width={width} height={room.champions - taken} />
      </>
    );
  }
  return (
    <>
      <h1 style={fitted(title, { width, height: room.title - taken, most: 150 })}>
        <Unbroken text={title} />
      </h1>
      <p className="tagline" style={fitted(subtitle, { width, height: 70, most: 34 })}>
        <Unbroken text={subtitle} />
      </p>
      <p className="display tinted" style={fitted(dates, { width, height: 62, most: 58 })}>
        {dates}
      </p>
    </>
  );
}
