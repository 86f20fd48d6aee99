import type { Content, ImageName } from '../../../shared/content';
import { sponsorsWords } from '../../../shared/wording/own-pages';
import { dayOf, type Situation } from '../../../tournament/actions/change';
import type { ActionOf } from '../../../tournament/actions/schema';
import { divisionNames } from '../../../tournament/pairings';
import { findImages } from '../../content/images';
import type { Canvas } from '../../ports';
import type { Pictures } from '../../site/look';
import { Studio } from '../../site/studio';
import { fontFaces } from './fonts';
import { html, Html } from './html';
import { onLetterhead } from './letterhead';
import styles from './print.css?raw';
import { schedule } from './schedule';
import { scoreCards } from './score-cards';
import { standings } from './standings';

/** A whole page of HTML, ready to become a PDF. */
export function printout(
  document: ActionOf<'save-pdf'>['document'],
  situation: Situation<Content>,
  pictures: Pictures,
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
export async function logosOf(
  content: Content,
  dataDir: string,
  canvas: Canvas,
): Promise<Pictures> {
  const names: ImageName[] = sponsorsWords(content).sponsors.map(({ imageName }) => imageName);
  const { images } = findImages(dataDir, content);
  return (await new Studio(canvas).photos(images, ['logo', ...names])).pictures;
}
