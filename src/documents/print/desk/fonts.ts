import latin500 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-500-normal.woff2?inline';
import latin700 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2?inline';
import extended500 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-ext-500-normal.woff2?inline';
import extended700 from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-ext-700-normal.woff2?inline';

function face(family: string, weight: 'normal' | 'bold', url: string): string {
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(${url}); }`;
}

/** The lobby's own typeface, so that a page breaks in the same places on every machine. */
export const fontFaces = [
  face('Barlow', 'normal', latin500),
  face('Barlow', 'bold', latin700),
  face('BarlowExtended', 'normal', extended500),
  face('BarlowExtended', 'bold', extended700),
].join('\n');
