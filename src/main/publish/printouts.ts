import { asDataUrl, pageAssets } from '../../documents/page-assets';
import { deskPrintout, type PrintoutName } from '../../documents/print/desk/printouts';
import type { Content, ImageName } from '../../shared/content';
import { sponsorsWords } from '../../shared/wording/own-pages';
import { dayOf, type Situation } from '../../tournament/actions/change';
import type { Canvas, Host } from '../host';
import { findImages } from '../settings/images';
import { ImageRenderer } from './image-renderer';

export async function printoutPdf(
  { dataDir, host }: { dataDir: string; host: Canvas & Pick<Host, 'renderPdf'> },
  name: PrintoutName,
  situation: Situation<Content>,
): Promise<Uint8Array> {
  const { content, tournament: date, now: printedAt } = situation;
  const day = dayOf(situation);
  const { images } = findImages(dataDir, content);
  const { pictures } = await new ImageRenderer(host, dataDir).photos(images, logoNames(content));
  const assets = pageAssets(asDataUrl, pictures);
  return host.renderPdf(deskPrintout(name, { content, date, day, printedAt, assets }));
}

/** The rink's logo and the sponsors'. */
export function logoNames(content: Content): ImageName[] {
  return ['logo', ...sponsorsWords(content).sponsors.map(({ imageName }) => imageName)];
}
