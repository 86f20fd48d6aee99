import { setImmediate } from 'node:timers/promises';
import type { Edition } from '../../site/edition';
import { textFiles } from '../../site/files';
import type { Images } from '../content/images';
import { causeOf } from '../files/disk-errors';
import { fontLicenses, inPage, lookOf, type Place } from './look';
import { assetName, signatureOf } from './ownership';
import type { SiteFiles } from './site-folder';
import type { Studio } from './studio';

/** The site in memory. A picture that cannot be drawn is left out, with a warning. */
export async function buildSite(
  edition: Edition,
  images: Images,
  studio: Studio,
): Promise<{ files: SiteFiles; warnings: string[] }> {
  const { pictures, warnings } = await studio.photos(images);
  try {
    pictures.preview = await studio.picture(edition, pictures, 'wide');
  } catch (error) {
    warnings.push(`The picture for link previews was left out: ${causeOf(error)}.`);
  }

  const files: SiteFiles = new Map();
  const asFile: Place = (name, _type, bytes) => {
    const path = assetName(name, bytes);
    files.set(path, bytes);
    return path;
  };
  asFile('font-licenses.txt', 'text/plain', Buffer.from(fontLicenses));
  const look = lookOf(asFile, pictures);
  for (const [name, write] of textFiles({ edition, look }, lookOf(inPage, {}, ['latin']))) {
    files.set(name, write(signatureOf(name)));
    // Lets a score that arrives meanwhile be saved first.
    await setImmediate();
  }
  return { files, warnings };
}
