import { rmSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, extname, join, relative, resolve } from 'node:path';
import type { ImagePlace } from '../../shared/settings/actions';
import { Refused } from '../../tournament/refused';
import { readUpTo } from '../files/read-file';
import { IMAGE_ENDING, isInside, mistakeInImage, readImage } from './images';
import { Mistake } from '../../formats/yaml/reader/mistake';
import { ignoringErrors } from '../../shared/outcome';
import { replaceFile } from '../files/replace-file';

const FOLDER = 'images';
/** Folders are searched deep enough to reach a camera's DCIM/100CANON. */
const DEPTH = 2;
const MAX_LISTED = 600;
const SYSTEM_NAME = /^(?:[.$~]|System Volume Information$)/;

/** Brings images into the data folder. A path from the page counts only if it was listed. */
export class ImageImporter {
  private listed = new Set<string>();
  /** The images that were copied in for settings that are not saved yet. */
  private readonly unsaved = new Set<string>();

  constructor(
    private readonly dataDir: string,
    private readonly drives: () => Promise<string[]>,
  ) {}

  async list(): Promise<ImagePlace[]> {
    const places = (await this.drives()).map(async (drive) => ({
      name: basename(drive) || drive,
      images: namedFrom(drive, await imagesIn(drive, DEPTH)),
    }));
    const own = [
      ...(await imagesIn(this.dataDir, 0)),
      ...(await imagesIn(join(this.dataDir, FOLDER), 0)),
    ];
    const all = await Promise.all(places);
    if (own.length > 0) all.push({ name: 'On this PC', images: namedFrom(this.dataDir, own) });
    this.listed = new Set(all.flatMap(({ images }) => images.map(({ path }) => path)));
    return all;
  }

  /** A listed image, or one in the data folder as a setting names it. */
  read(named: string): Buffer {
    const path = resolve(this.dataDir, named.replaceAll('\\', '/'));
    if (!this.listed.has(path) && !isInside(this.dataDir, path))
      throw new Refused('That image is not on the list.');
    const bytes = readImage(path);
    if (bytes === undefined)
      throw new Refused('That image is no longer there. Is the drive still plugged in?');
    if (bytes instanceof Mistake) throw refusal(path, bytes);
    return checked(path, bytes);
  }

  copy(path: string): string {
    const bytes = this.read(path);
    return isInside(this.dataDir, path) ? this.settingFor(path) : this.add(basename(path), bytes);
  }

  /** Never replaces another image of the same name. Returns the name to give the setting. */
  add(name: string, bytes: Buffer): string {
    checked(name, bytes);
    const ending = extname(name);
    const stem = name
      .slice(0, -ending.length)
      .normalize()
      .replace(/[^\p{L}\d_]+/gu, '-')
      .slice(0, 60)
      .toWellFormed();
    for (let count = 1; ; count++) {
      const path = join(this.dataDir, FOLDER, `${stem}${count > 1 ? `-${count}` : ''}${ending}`);
      const there = readUpTo(bytes.length, path);
      if ('failure' in there && there.failure === 'unreadable')
        throw new Refused(`${path} cannot be read: ${there.reason}.`);
      if ('failure' in there && there.failure === 'missing') {
        replaceFile(path, bytes);
        this.unsaved.add(path);
      } else if (!('bytes' in there && there.bytes.equals(bytes))) continue;
      return this.settingFor(path);
    }
  }

  /** Removes the copies that no saved setting uses. */
  keepOnly(used: string[]): void {
    for (const path of this.unsaved) if (!used.includes(path)) ignoringErrors(() => rmSync(path));
    this.unsaved.clear();
  }

  private settingFor(path: string): string {
    return relative(this.dataDir, path).replaceAll('\\', '/');
  }
}

function checked(path: string, bytes: Buffer): Buffer {
  const mistake = mistakeInImage(path, bytes);
  if (mistake) throw refusal(path, mistake);
  return bytes;
}

function refusal(path: string, { cause, fix }: Mistake): Refused {
  return new Refused(`That is "${basename(path)}", ${cause}. ${fix}`);
}

function namedFrom(folder: string, paths: string[]): ImagePlace['images'] {
  return paths.slice(0, MAX_LISTED).map((path) => ({ path, name: relative(folder, path) }));
}

/** Lists a folder's own images before those in its subfolders. */
async function imagesIn(folder: string, depth: number): Promise<string[]> {
  const all = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const entries = all
    .filter(({ name }) => !SYSTEM_NAME.test(name))
    .sort((a, b) => a.name.localeCompare(b.name));
  const own = entries.filter((entry) => entry.isFile() && IMAGE_ENDING.test(entry.name));
  const inner = entries
    .filter((entry) => entry.isDirectory() && depth > 0)
    .map(({ name }) => imagesIn(join(folder, name), depth - 1));
  return [...own.map(({ name }) => join(folder, name)), ...(await Promise.all(inner)).flat()];
}
