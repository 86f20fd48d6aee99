import { isUtf8 } from 'node:buffer';

// Windows-1252 is Latin-1 but for these 32 bytes, which Node's own decoder gets wrong in some versions.
export const windows1252From0x80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/**
 * The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
 * Every line ending becomes \n.
 */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const utf16 = utf16Flavor(buffer);
  const text = utf16 ? new TextDecoder(utf16).decode(buffer) : decodeEightBit(buffer);
  return text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|[\r\x85\u2028\u2029]/g, '\n');
}

export function utf16Flavor(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // With no mark, UTF-16 shows by the zero that is one half of each Latin letter, digit and space.
  const start = bytes.subarray(0, 1024);
  const zerosAt = (half: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= start.length / 8) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** Line by line if need be, since a line pasted by another program may be in another encoding. */
function decodeEightBit(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/[^\r\n]+/g, (line) => {
      const lineBytes = Buffer.from(line, 'latin1');
      if (isUtf8(lineBytes)) return lineBytes.toString('utf8');
      return line.replace(/[\x80-\x9f]/g, (byte) =>
        windows1252From0x80.charAt(byte.charCodeAt(0) - 0x80),
      );
    });
}
