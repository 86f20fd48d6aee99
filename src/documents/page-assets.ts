import barlow500 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-500-normal.woff2?inline';
import barlow700 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2?inline';
import barlowExtended500 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-ext-500-normal.woff2?inline';
import barlowExtended700 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-ext-700-normal.woff2?inline';
import barlowLicense from '@fontsource/barlow-semi-condensed/LICENSE?raw';
import ranges from '@fontsource/barlow-semi-condensed/unicode.json';
import shoulders from '@fontsource/big-shoulders-display/files/big-shoulders-display-latin-800-normal.woff2?inline';
import shouldersExtended from '@fontsource/big-shoulders-display/files/big-shoulders-display-latin-ext-800-normal.woff2?inline';
// By path, since this package does not export its license.
import shouldersLicense from '../../node_modules/@fontsource/big-shoulders-display/LICENSE?raw';
import lake from '../shared/art/lake-treeline.svg?raw';
import mountains from '../shared/art/mountains-treeline.svg?raw';
import { pondDrawing } from '../shared/art/pond';
import type { Content } from '../shared/content';
import type { PageAssets } from './public-site-data';
import type { DrawnImage } from '../shared/drawn-image';

export type DrawnImages = Partial<Record<keyof PageAssets['images'], DrawnImage>>;

/** Stores a font or picture somewhere, and returns the URL by which a page finds it. */
export type AssetStore = (name: string, type: string, bytes: Uint8Array) => string;

export const asDataUrl: AssetStore = (_name, type, bytes) =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** The fonts' license requires that these be published with them. */
export const fontLicenses = `${barlowLicense}\n\n${shouldersLicense}`;

type Subset = 'latin' | 'latin-ext';

const faces: [family: string, weight: number, dataUrls: Record<Subset, string>][] = [
  ['Barlow Semi Condensed', 500, { latin: barlow500, 'latin-ext': barlowExtended500 }],
  ['Barlow Semi Condensed', 700, { latin: barlow700, 'latin-ext': barlowExtended700 }],
  ['Big Shoulders Display', 800, { latin: shoulders, 'latin-ext': shouldersExtended }],
];

/** Which font files each kind of page has. A browser fetches only the subsets that it needs. */
const fontSets = {
  paper: { weights: [500, 700, 800], subsets: ['latin-ext', 'latin'] },
  // The bold face would be over a quarter of the first page's download.
  site: { weights: [500, 800], subsets: ['latin-ext', 'latin'] },
  notFound: { weights: [800], subsets: ['latin'] },
} satisfies Record<string, { weights: number[]; subsets: Subset[] }>;

/** The lobby's fonts, and these pictures. */
export function pageAssets(
  store: AssetStore,
  pictures: DrawnImages,
  fonts: keyof typeof fontSets = 'paper',
): PageAssets {
  const { weights, subsets } = fontSets[fonts];
  const fontFaces = faces
    .filter(([, weight]) => weights.includes(weight))
    .flatMap(([family, weight, dataUrls]) =>
      subsets.map((subset) => {
        const bytes = Buffer.from(dataUrls[subset].split(',')[1] ?? '', 'base64');
        const url = store(`font-${weight}-${subset}.woff2`, 'font/woff2', bytes);
        return `@font-face{font-family:'${family}';font-weight:${weight};font-display:swap;src:url(${url});unicode-range:${ranges[subset]}}`;
      }),
    );
  const images = Object.entries(pictures).flatMap(([name, picture]) => {
    if (!picture) return [];
    const { bytes, format, ...facts } = picture;
    const src = store(`${name.toLowerCase()}.${format}`, `image/${format}`, bytes);
    return [[name, { src, ...facts }] as const];
  });
  return {
    css: fontFaces.join(''),
    images: Object.fromEntries(images),
  };
}

/** The CSS that declares the tournament's pond as --pond, and its skyline as --treeline. */
export function artStyle(store: AssetStore, { look, playersASide }: Content): string {
  const art = {
    pond: pondDrawing(look.scenery, playersASide),
    treeline: { mountains, lake }[look.scenery],
  };
  const variables = Object.entries(art).map(
    ([name, svg]) => `--${name}:url(${store(`${name}.svg`, 'image/svg+xml', Buffer.from(svg))})`,
  );
  return `:root{${variables.join(';')}}`;
}
