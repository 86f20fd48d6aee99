import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { withPlainLineEnds } from './line-ends';

/** The encodings that are read: the detector's name for each, and the decoder's. */
const encodings: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/**
 * The text of a file that someone brings, with \n for every line ending. A byte-order mark overrules
 * the detector. Import this only from code that loads on demand: the detector's model is large.
 */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(encodings),
    compatNames: false,
    // A sheet's first accent may be on its last row.
    maxBytes: bytes.length + 1,
  });
  return withPlainLineEnds(legacyHookDecode(bytes, encodings[encoding ?? '']));
}
