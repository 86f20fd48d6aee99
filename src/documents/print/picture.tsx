import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { shortAddress } from '../../shared/site-address';
import { championsTitle } from '../../shared/wording/champions';
import { formatDate } from '../../tournament/calendar';
import type { PublicSiteData, PageProps } from '../public-site-data';
import { accentStyle } from '../website/page';
import { Mark, MarkShapes, Photo } from '../parts';
import base from '../styles/base.css?inline';
import picture from '../styles/picture.css?inline';
import { fitted } from './fitted';

const SVG = 'xmlns="http://www.w3.org/2000/svg"';
const SMALL_LINE = { width: 700, height: 74, most: 34 };

/** `words` is the box that is left for the title or the champions. */
export const pictureShapes = {
  /** What link previews are cropped to. */
  wide: { width: 1200, height: 630, words: { width: 760, height: 280 } },
  square: { width: 1080, height: 1080, words: { width: 860, height: 390 } },
};

export type PictureShape = keyof typeof pictureShapes;

/** The invitation, or after a final the champions, as an SVG that a canvas can draw. */
export function pictureOf({ data, assets }: PageProps, shape: PictureShape): string {
  const { content, date } = data;
  const { width, height } = pictureShapes[shape];
  const { logo, heroPhoto } = assets.images;
  const markup = renderToStaticMarkup(
    <div className={`picture ${shape} ${heroPhoto ? 'photographed' : ''}`}>
      <style>{`${base}${picture}${assets.css}${accentStyle(content)}`}</style>
      <MarkShapes />
      <Photo image={heroPhoto} className="photo" />
      <Headline data={data} shape={shape} />
      <p className="display tinted day">{formatDate(date)}</p>
      <footer>
        <Photo image={logo} />
        <p>{content.website.url ? shortAddress(content.website.url) : content.venue.name}</p>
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

function Headline({ data, shape }: { data: PublicSiteData; shape: PictureShape }): ReactNode {
  const { content, champions } = data;
  const { width, height } = pictureShapes[shape].words;
  if (champions.length === 0) {
    return (
      <>
        <h1 style={fitted(content.title, { width, height, most: 140 })}>{content.title}</h1>
        <p style={fitted(content.subtitle, SMALL_LINE)}>{content.subtitle}</p>
      </>
    );
  }
  return (
    <>
      {champions.map(({ division, name }) => (
        <div key={division}>
          <h2 className={`tinted with-icon ${division}`}>
            <Mark division={division} /> {championsTitle(division)}
          </h2>
          <h1 style={fitted(name, { width, height: height / champions.length - 56, most: 130 })}>
            {name}
          </h1>
        </div>
      ))}
      <p style={fitted(content.title, SMALL_LINE)}>{content.title}</p>
    </>
  );
}
