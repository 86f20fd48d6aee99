import type { Content, ImageName } from '../../shared/content';
import { sponsorsWords } from '../../shared/wording/own-pages';
import { dayOf, type Situation } from '../../tournament/actions/change';
import type { ActionOf } from '../../tournament/actions/schema';
import { divisionNames } from '../../tournament/pairings';
import { findImages } from '../settings/images';
import type { Canvas, Host } from '../host';
import type { DrawnImages } from '../../documents/page-assets';
import { ImageRenderer } from './image-renderer';
import { fontFaces } from '../../documents/print/desk/fonts';
import { html, Html } from '../../documents/print/desk/html';
import { onLetterhead } from '../../documents/print/desk/letterhead';
import styles from '../../documents/print/desk/print.css?raw';
import { schedule } from '../../documents/print/desk/schedule';
import { scoreCards } from '../../documents/print/desk/score-cards';
import { standings } from '../../documents/print/desk/standings';

export async function printoutPdf(
  { dataDir, host }: { dataDir: string; host: Canvas & Pick<Host, 'renderPdf'> },
  document: ActionOf<'save-pdf'>['document'],
  situation: Situation<Content>,
): Promise<Uint8Array> {
  return host.renderPdf(
    printout(document, situation, await logosOf(situation.content, dataDir, host)),
  );
}

/** A whole page of HTML, ready to become a PDF. */
function printout(
  document: ActionOf<'save-pdf'>['document'],
  situation: Situation<Content>,
  pictures: DrawnImages,
): string {
  const day = dayOf(situation);
  const sheet = (name: string, body: Html): Html => onLetterhead(name, body, situation, pictures);
  const bodies = {
    schedule: () => sheet('Schedule', schedule(day, situation)),
    'score-cards': () => scoreCards(day, situation, pictures),
    standings: () =>
      day.divisions.map((own) =>
        sheet(`${divisionNames[own.division]} standings`, standings(own, day.rules, situation)),
      ),
  };
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>${situation.content.title}</title>
        ${new Html(`<style>${fontFaces}${styles}</style>`)}
      </head>
      <body>
        ${bodies[document]()}
      </body>
    </html>`.markup;
}

/** The rink's logo and the sponsors', scaled down so that a phone photo does not swell the PDF. */
async function logosOf(content: Content, dataDir: string, canvas: Canvas): Promise<DrawnImages> {
  const names: ImageName[] = sponsorsWords(content).sponsors.map(({ imageName }) => imageName);
  const { images } = findImages(dataDir, content);
  return (await new ImageRenderer(canvas, dataDir).photos(images, ['logo', ...names])).pictures;
}
