import { readdirSync, realpathSync } from 'node:fs';
import { extname, isAbsolute, relative, resolve, sep } from 'node:path';
import { quoted } from '../../formats/quoting';
import type { Content, ImageName } from '../../shared/content';
import type { Problem } from '../../shared/problem';
import { readUpTo, stampOf } from '../files/read-file';
import { Mistake } from '../../formats/yaml/reader/mistake';
import { pixelsIn } from '../../formats/image-format';
import { countSvgElements, isUnsizedSvg, isWholeSvg } from '../../formats/svg';
import { svgMarkup, svgMarkupLength, svgPhotoPixels } from '../../formats/svg';
import { isTurnedWebp } from '../../formats/webp-orientation';

interface ImageFile {
  path: string;
  /** A stamp that changes whenever the image's file does. */
  version: string;
  /** Chromium would show the image sideways or cropped. See `correctImage`. */
  needsCorrection?: boolean;
}

/** The named images that can be shown, by `ImageName`. */
export type Images = Record<string, ImageFile>;

const MAX_MEGABYTES = 20;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
const MAX_MEGAPIXELS = 50;
// A logo has at most a few thousand shapes. A page that draws many more stops answering.
const MAX_SVG_ELEMENTS = 25_000;
const MAX_SVG_MEGABYTES = 4;
export const IMAGE_ENDING = /\.(?:png|jpe?g|jfif|gif|webp|svg)$/i;
const SAVE_AS_IMAGE = 'Save it again as a PNG, JPEG, WebP, GIF or SVG file.';
const SHRINK = 'Save a smaller copy: 3840 pixels across is enough for any screen.';
const SAVE_AS_PNG = 'Save it as a PNG file, up to 3840 pixels across.';
const TOO_LARGE = new Mistake(`which is over ${MAX_MEGABYTES} MB`, SHRINK);

interface NamedImage {
  name: ImageName;
  /** The setting that names the image, such as "sponsors.0.logo". */
  key: string;
  /** The file's name, as it was typed. */
  file: string;
  path: string;
}

type Illustrated = Partial<Pick<Content, 'look' | 'slides' | 'sponsors'>>;

/** Each image that the content names, and where it would be. */
export function namedImages(dataDir: string, content?: Illustrated | null): NamedImage[] {
  const { look, slides = [], sponsors = [] } = content ?? {};
  const named = (name: ImageName, key: string, file?: string): NamedImage[] =>
    file ? [{ name, key, file, path: resolve(dataDir, file.replaceAll('\\', '/')) }] : [];
  return [
    ...named('logo', 'look.logo', look?.logo),
    ...named('heroPhoto', 'look.heroPhoto', look?.heroPhoto),
    ...slides.flatMap(({ image }, at) => named(`slide-${at}`, `slides.${at}.image`, image)),
    ...sponsors.flatMap(({ logo }, at) => named(`sponsor-${at}`, `sponsors.${at}.logo`, logo)),
  ];
}

export function findImages(
  dataDir: string,
  content: Illustrated | null | undefined,
  lines?: Map<string, number>,
): { images: Images; problems: Problem[] } {
  const images: Images = {};
  const problems: Problem[] = [];
  for (const { name, key, file, path } of namedImages(dataDir, content)) {
    const checked = readChecked(path, dataDir);
    if (checked instanceof Mistake) {
      const cause = `${key.replace(/\.\d+/, '')} is ${quoted(file)}, ${checked.cause}.`;
      const field = { key, message: `This is ${quoted(file)}, ${checked.cause}. Choose another.` };
      problems.push({ line: lines?.get(key), cause, fix: checked.fix, field });
    } else {
      images[name] = { path, version: stampOf(path), needsCorrection: needsCorrection(checked) };
    }
  }
  return { images, problems };
}

export function imageUrlsOf(images: Images): Partial<Record<ImageName, string>> {
  return Object.fromEntries(
    Object.entries(images).map(([name, { version }]) => [name, `/images/${name}?v=${version}`]),
  );
}

function readChecked(path: string, dataDir: string): Buffer | Mistake {
  if (!isInside(dataDir, path)) {
    const fix = 'Copy the image into the folder of tournament.yaml, and write just its name.';
    return new Mistake('which is outside the data folder', fix);
  }
  const bytes = readImage(path) ?? missing(dataDir);
  return bytes instanceof Mistake ? bytes : (mistakeInImage(path, bytes) ?? bytes);
}

/** Undefined if there is no such file. */
export function readImage(path: string): Buffer | Mistake | undefined {
  const file = readUpTo(MAX_BYTES, path);
  if ('bytes' in file) return file.bytes;
  if (file.failure !== 'unreadable') return file.failure === 'missing' ? undefined : TOO_LARGE;
  return new Mistake(`which cannot be read: ${file.reason}`, 'Copy it into the folder again.');
}

export function mistakeInImage(path: string, bytes: Buffer): Mistake | undefined {
  if (bytes.length > MAX_BYTES) return TOO_LARGE;
  if (!IMAGE_ENDING.test(path)) return new Mistake('a type that cannot be shown', SAVE_AS_IMAGE);

  const damaged = new Mistake('which is damaged or is not an image', SAVE_AS_IMAGE);
  if (isSvgPath(path)) {
    const text = svgMarkup(bytes);
    return isWholeSvg(text) ? mistakeInSvg(text) : damaged;
  }
  const pixels = pixelsIn(bytes);
  return pixels ? mistakeInPixels(pixels) : damaged;
}

export function isSvgPath(path: string): boolean {
  return extname(path).toLowerCase() === '.svg';
}

export function needsCorrection(bytes: Buffer): boolean {
  return pixelsIn(bytes) ? isTurnedWebp(bytes) : isUnsizedSvg(svgMarkup(bytes));
}

function mistakeInSvg(text: string): Mistake | undefined {
  const tooHeavy = (limit: string): Mistake =>
    new Mistake(`which is too heavy to draw: an SVG may have up to ${limit}`, SAVE_AS_PNG);
  if (svgMarkupLength(text) > MAX_SVG_MEGABYTES * 2 ** 20)
    return tooHeavy(`${MAX_SVG_MEGABYTES} MB of shapes`);
  if (countSvgElements(text, MAX_SVG_ELEMENTS) > MAX_SVG_ELEMENTS)
    return tooHeavy(`${MAX_SVG_ELEMENTS.toLocaleString('en-US')} shapes`);
  return mistakeInPixels(svgPhotoPixels(text));
}

function mistakeInPixels(pixels: number): Mistake | undefined {
  if (pixels <= MAX_MEGAPIXELS * 1e6) return undefined;
  return new Mistake(`which has over ${MAX_MEGAPIXELS} megapixels`, SHRINK);
}

export function isInside(folder: string, path: string): boolean {
  let inner = relative(folder, path);
  try {
    inner = relative(realpathSync(folder), realpathSync(path));
  } catch {
    // A file that is not there cannot be a link to somewhere else.
  }
  return inner.split(sep)[0] !== '..' && !isAbsolute(inner);
}

function missing(dataDir: string): Mistake {
  const present = imageNamesIn(dataDir).slice(0, 10).map(quoted).join(', ');
  const choice = present && `, or name one that is there: ${present}`;
  const fix = `Copy the image into the folder of tournament.yaml${choice}.`;
  return new Mistake('but the data folder has no such file', fix);
}

function imageNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => IMAGE_ENDING.test(name));
  } catch {
    return [];
  }
}
