import { qrPath } from '../../../shared/art/qr-path';
import type { Content } from '../../../shared/content';
import { sponsorsWords } from '../../../shared/wording/own-pages';
import { siteCode, type QrLink } from '../../../shared/wording/qr-links';
import type { Situation } from '../../../tournament/actions/change';
import { formatDate, formatTime } from '../../../tournament/calendar';
import type { DrawnImage } from '../../../shared/drawn-image';
import { asDataUrl, type DrawnImages } from '../../page-assets';
import { html, type Html } from './html';

/** Starts a new page. It says when it was printed, since it may hang beside a later one. */
export function onLetterhead(
  name: string,
  body: Html,
  { content, tournament, now }: Situation<Content>,
  pictures: DrawnImages,
): Html {
  const printed = `${formatDate(now.date, { dateStyle: 'medium' })}, ${formatTime(now.time)}`;
  return html`<article>
    <header>
      ${logo(pictures.logo)}
      <div>
        <h1>${name} <small>As of ${printed}</small></h1>
        <p><b>${content.title}</b> · ${formatDate(tournament)} · ${content.venue.name}</p>
      </div>
      ${qrCode(siteCode(content))}
    </header>
    ${body}${thanks(content, pictures)}
  </article>`;
}

/** One that would vanish on white paper gets a dark plate. */
export function logo(picture: DrawnImage | undefined): Html | null {
  if (!picture) return null;
  const source = asDataUrl('logo', `image/${picture.format}`, picture.bytes);
  return html`<img class="${picture.ink === 'light' && 'pale'}" src="${source}" alt="" />`;
}

function qrCode(code: QrLink | undefined): Html | null {
  if (!code) return null;
  const { path, size } = qrPath(code.text);
  return html`<figure>
    <small>${code.caption}</small>
    <svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="${path}" /></svg>
  </figure>`;
}

function thanks(content: Content, pictures: DrawnImages): Html | null {
  const { heading, sponsors } = sponsorsWords(content);
  if (sponsors.length === 0) return null;
  return html`<footer>
    <small>${heading}</small>
    <ul>
      ${sponsors.map(({ name, imageName }) => html`<li>${logo(pictures[imageName])}${name}</li>`)}
    </ul>
  </footer>`;
}
