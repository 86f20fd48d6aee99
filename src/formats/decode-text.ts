import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'macintosh';

/** A file's text, without its byte-order mark. Every line ending becomes \n. */
export function decodeText(bytes: Uint8Array, encoding?: TextEncoding): string {
  return decodeAsWritten(bytes, encoding)
    .replace(/^\ufeff+/, '')
    .replace(/\r{0,2}\n|[\r\x85\u2028\u2029]/g, '\n');
}

/** With its line endings as they are. */
export function decodeAsWritten(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  if (encoding !== 'windows-1252') return legacyHookDecode(bytes, encoding);
  // Released versions read UTF-8 and Windows-1252 lines in one file.
  const lines = Buffer.from(bytes)
    .toString('latin1')
    .split(/(?<=[\r\n])(?![\r\n])/);
  return lines
    .map((line) => Buffer.from(line, 'latin1'))
    .map((line) => legacyHookDecode(line, isUtf8(line) ? 'utf-8' : encoding))
    .join('');
}

/** For the files with no mark that released versions read. Detection libraries misread them. */
export function encodingOf(bytes: Uint8Array): TextEncoding {
  const marked = getBOMEncoding(bytes);
  if (marked && marked !== 'utf-8') return marked;
  // In UTF-16, every other byte of Latin text is zero.
  const at = String.fromCharCode(...bytes.subarray(0, 1024)).search(/([^\0]\0){4}/);
  if (at >= 0) return at % 2 === 0 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
