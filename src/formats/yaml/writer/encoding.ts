import { isUtf8 } from 'node:buffer';
import { decodeText, utf16Flavor, windows1252From0x80 } from '../../decode-text';

const LINE_END = /(\r{0,2}\n|[\r\u2028\u2029])/;

/** A way between bytes and a string that loses nothing. */
interface Codec {
  unpack(bytes: Buffer): string;
  pack(raw: string): Buffer;
  /** Between a raw row and its text. */
  read(raw: string): string;
  write(text: string): string;
}

const asItIs = (text: string): string => text;

function unicode(encoding: 'utf8' | 'utf16le', swap = (bytes: Buffer): Buffer => bytes): Codec {
  return {
    unpack: (bytes) => swap(bytes).toString(encoding),
    pack: (raw) => swap(Buffer.from(raw, encoding)),
    read: asItIs,
    write: asItIs,
  };
}

const windows1252: Codec = {
  unpack: (bytes) => bytes.toString('latin1'),
  pack: (raw) => Buffer.from(raw, 'latin1'),
  read: (raw) => decodeText(Buffer.from(raw, 'latin1')),
  write: (text) =>
    text.replace(/[^ -\xff]/g, (character) => {
      const index = windows1252From0x80.indexOf(character);
      return index < 0 ? character : String.fromCharCode(0x80 + index);
    }),
};

function codecOf(bytes: Buffer): Codec {
  const flavor = utf16Flavor(bytes);
  if (!flavor) return isUtf8(bytes) ? unicode('utf8') : windows1252;
  const swap = (pairs: Buffer): Buffer =>
    Buffer.from(pairs.subarray(0, pairs.length & ~1)).swap16();
  return unicode('utf16le', flavor === 'utf-16be' ? swap : undefined);
}

/**
 * A changed text as bytes. Each row that the original has keeps its bytes and its line end, and new
 * rows follow suit. An encoding that cannot hold the text gives way to UTF-8.
 */
export function encodeLike(original: Buffer, text: string): Buffer {
  const codec = codecOf(original);
  const [, mark = '', raw = ''] = /^(\ufeff*)([^]*)$/.exec(codec.unpack(original)) ?? [];
  const parts = raw.split(LINE_END);
  const usualEnd = parts[1] ?? '\n';
  const known = new Map<string, { row: string; end?: string }[]>();
  for (let at = 0; at < parts.length; at += 2) {
    const [row = '', end] = parts.slice(at, at + 2);
    const twins = known.get(codec.read(row)) ?? [];
    twins.push({ row, end });
    known.set(codec.read(row), twins);
  }
  const rows = text.split('\n').map((row, index, all) => {
    const old = known.get(row)?.shift();
    const end = index === all.length - 1 ? '' : (old?.end ?? usualEnd);
    return { raw: (old?.row ?? codec.write(row)) + end, text: row + (end && usualEnd) };
  });
  const bytes = codec.pack(mark + rows.map((row) => row.raw).join(''));
  return decodeText(bytes) === text ? bytes : Buffer.from(rows.map((row) => row.text).join(''));
}
