import { buildSite } from '../../../../src/main/site/build-site';
import { Studio } from '../../../../src/main/site/studio';
import { editionOf } from '../../../../src/site/edition';
import { instantAt } from '../../../../src/tournament/calendar';

/** Stands in for Chromium's canvas, which the Electron tests use. */
export const canvas = {
  drawPicture: async ({ format }) => ({
    bytes: Buffer.from('pixels'),
    format,
    width: 4,
    height: 3,
  }),
};

/** Made from the staff's snapshot on purpose: even then nothing private may come out. */
export function editionAt(desk) {
  return editionOf(desk.content, desk.snapshot(true), instantAt(desk.now, desk.content.timeZone));
}

export async function siteOf(desk) {
  return (await buildSite(editionAt(desk), {}, new Studio(canvas))).files;
}
