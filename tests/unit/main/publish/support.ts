import { beforeEach, vi } from 'vitest';
import { folderCalendarKey } from '../../../../src/main/calendar-key';
import { buildSite } from '../../../../src/main/publish/build-site';
import { ImageRenderer } from '../../../../src/main/publish/image-renderer';
import { deskSnapshot } from '../../../../src/main/desk/snapshot';
import { publicSiteData } from '../../../../src/documents/public-site-data';
import { instantAt } from '../../../../src/tournament/calendar';
import { playedSeason } from '../../../support/tournaments';
import { tempDir } from '../temp-dir';

// Drawn images are kept in the user's cache folder.
beforeEach(() => {
  const home = tempDir();
  for (const name of ['XDG_CACHE_HOME', 'LOCALAPPDATA', 'HOME']) vi.stubEnv(name, home);
});

/** Stands in for Chromium's canvas, which the Electron tests use. */
export const canvas = {
  drawImage: async ({ format }) => ({
    bytes: Buffer.from('pixels'),
    format,
    width: 4,
    height: 3,
  }),
};

/** Made from the staff's snapshot on purpose: even then nothing private may come out. */
export function siteDataOf(desk) {
  return publicSiteData(
    desk.content,
    desk.snapshot(true),
    instantAt(desk.now, desk.content.timeZone),
    folderCalendarKey(desk.dataDir, desk.content.title),
  );
}

export async function siteOf(desk) {
  return (
    await buildSite(siteDataOf(desk), {}, new ImageRenderer(canvas, desk.dataDir), desk.dataDir)
  ).files;
}

/** The site of a full tournament in which every game that has ended by `now` has a score. */
export async function playedSite(yaml, now, options = {}) {
  const situation = playedSeason(yaml, now, options);
  const { season, content, now: clock } = situation;
  const desk = deskSnapshot({ season }, content, [], false);
  const data = publicSiteData(content, desk, instantAt(clock, content.timeZone), 'key');
  const dataDir = tempDir();
  const { files } = await buildSite(data, {}, new ImageRenderer(canvas, dataDir), dataDir);
  return { data, files, situation };
}
