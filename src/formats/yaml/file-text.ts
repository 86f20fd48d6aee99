import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { withPlainLineEnds } from '../line-ends';

/** The text of a settings file, with \n for every line ending. */
export function settingsText(bytes: Uint8Array): string {
  return withPlainLineEnds(decode(bytes));
}

/** A changed text as UTF-8. It keeps Windows line endings if the original has them. */
export function settingsBytes(text: string, original: Uint8Array): Buffer {
  return Buffer.from(decode(original).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}

/**
 * The decoder follows a byte-order mark, which every editor gives UTF-16. Settings are read before
 * the first paint, which cannot wait for the statistical model that `decodeText` loads.
 */
function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
