import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { ignoringErrors } from '../../../shared/outcome';
import { decodeAsWritten, decodeText, encodingOf, type TextEncoding } from '../../decode-text';

const LINE_END = /(\r{0,2}\n|[\r\u2028\u2029])/;

/** A changed text in the original's encoding, or in UTF-8 if that cannot hold it. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const mark = getBOMEncoding(original) ? '\ufeff' : '';
  const written = mark + withLineEndsOf(decodeAsWritten(original), text);
  const bytes = ignoringErrors(() => encode(written, encodingOf(original)));
  return bytes && decodeText(bytes) === text ? bytes : Buffer.from(written);
}

function encode(text: string, encoding: TextEncoding): Buffer {
  if (encoding === 'windows-1252') return Buffer.from(windows1252fromString(text));
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Each line that the original has keeps its line end. New lines end as its first line does. */
function withLineEndsOf(original: string, text: string): string {
  const parts = original.split(LINE_END);
  const endsByLine = new Map<string, string[]>();
  for (let at = 1; at < parts.length; at += 2) {
    const [line = '', end = ''] = parts.slice(at - 1, at + 1);
    const ends = endsByLine.get(line) ?? [];
    ends.push(end);
    endsByLine.set(line, ends);
  }
  return text.replace(
    /^(.*)\n/gm,
    (_, line: string) => line + (endsByLine.get(line)?.shift() ?? parts[1] ?? '\n'),
  );
}
