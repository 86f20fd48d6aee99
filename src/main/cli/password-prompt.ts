import { readSync, writeSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { codeOf } from '../files/disk-errors';

const STDIN = 0;
const STDERR = 2;
const CTRL_C = 3;
const BACKSPACES = [8, 127];
const LINE_ENDS = [4, 10, 13];

/**
 * Reads one line of standard input, without echo on a terminal. The call blocks on purpose: once
 * the event loop turns, Electron goes on to look for a display.
 */
export function readPassword(platform = process.platform, prompt = 'New password: '): string {
  if (!isatty(STDIN)) {
    const piped = readLine();
    // Windows gives a windowed program, which Electron is, no input from the console.
    if (piped || platform !== 'win32') return piped;
    throw new Error(
      'On Windows this command cannot ask for a password. Enter it in Pond Hockey Kiosk Setup (--setup). Nothing changed.',
    );
  }
  // Not process.stdin, which Electron replaces on Windows with an empty stream.
  const terminal = new ReadStream(STDIN).setRawMode(true);
  try {
    const password = promptFor(prompt);
    if (promptFor('Once more: ') !== password)
      throw new Error('The passwords differ. Nothing changed.');
    return password;
  } finally {
    terminal.setRawMode(false);
  }
}

function promptFor(prompt: string): string {
  writeSync(STDERR, prompt);
  const line = readLine();
  writeSync(STDERR, '\r\n');
  return line;
}

function readLine(): string {
  let typed = '';
  // Also drops the byte-order mark that PowerShell puts before piped text.
  const decoder = new TextDecoder();
  for (let byte = readByte(); byte !== null && !LINE_ENDS.includes(byte); byte = readByte()) {
    if (byte === CTRL_C) throw new Error('Canceled. Nothing changed.');
    if (BACKSPACES.includes(byte)) typed = typed.replace(/.$/u, '');
    else typed += decoder.decode(Uint8Array.of(byte), { stream: true });
  }
  // Such a password could never be typed again. Windows' console sends accents in a code page.
  if (`${typed}${decoder.decode()}`.includes('\ufffd')) {
    throw new Error('The password did not arrive as UTF-8. Enter it in Setup. Nothing changed.');
  }
  return typed;
}

function readByte(): number | null {
  const buffer = Buffer.alloc(1);
  for (;;) {
    try {
      return readSync(STDIN, buffer) === 0 ? null : buffer.readUInt8();
    } catch (error) {
      const code = codeOf(error);
      if (code === 'EOF' || code === 'EBADF') return null;
      if (code !== 'EAGAIN') throw error;
      // Node makes a terminal non-blocking, so wait for the next key here.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}
