import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { DrawnImage } from '../../shared/drawn-image';
import { ignoringErrors } from '../../shared/outcome';
import { replaceFile } from '../files/replace-file';

/** Raise it when the same source would be drawn differently, so that old copies are not used. */
const VERSION = 1;

/** Keeps drawn images in memory and in a folder. If the folder fails, they are drawn again. */
export class ImageCache {
  private readonly inMemory = new Map<string, DrawnImage>();
  private readonly used = new Set<string>();

  constructor(private readonly folder: string) {}

  /** `source` is any text that changes whenever the image would. */
  async get(source: string, draw: () => Promise<DrawnImage>): Promise<DrawnImage> {
    const name = createHash('sha256').update(`${VERSION} ${source}`).digest('hex');
    const path = join(this.folder, name);
    let image = this.inMemory.get(name) ?? (await readCachedImage(path));
    if (!image) {
      image = await draw();
      ignoringErrors(() => replaceFile(path, serialize(image)));
    }
    this.inMemory.set(name, image);
    this.used.add(name);
    return image;
  }

  /** Removes every image that was not asked for since the last call. */
  async removeUnused(): Promise<void> {
    const stored = await readdir(this.folder).catch(() => []);
    for (const name of new Set([...stored, ...this.inMemory.keys()])) {
      if (this.used.has(name)) continue;
      this.inMemory.delete(name);
      await rm(join(this.folder, name)).catch(() => undefined);
    }
    this.used.clear();
  }
}

function readCachedImage(path: string): Promise<DrawnImage | undefined> {
  return readFile(path)
    .then(deserialize)
    .catch(() => undefined);
}
