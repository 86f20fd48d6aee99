import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from 'temporal-polyfill';
import { messageOf } from '../shared/outcome';
import { makeFolder } from './files/make-folder';
import type { Log } from './host';

const FILE_BYTES = 1_000_000;
const ENTRY_CHARACTERS = 4000;

/** Writes kiosk.log in the data folder, or in the spare folder while that fails. Never throws. */
export function openLog(dataDir: string, spareDir: string): Log {
  let usingSpare = false;

  function write(level: keyof Log, message: string): void {
    const line = formatEntry(level, message);
    const failure = append(dataDir, line);
    if (failure !== undefined) {
      const why = formatEntry('warn', `The log cannot be written in ${dataDir}: ${failure}`);
      const lines = usingSpare ? line : why + line;
      append(spareDir, lines);
      console.error(lines.trimEnd());
    } else if (level !== 'info') {
      console.error(line.trimEnd());
    }
    usingSpare = failure !== undefined;
  }

  return {
    info: (message) => write('info', message),
    warn: (message) => write('warn', message),
    error: (message) => write('error', message),
  };
}

function formatEntry(level: keyof Log, message: string): string {
  const time = Temporal.Now.zonedDateTimeISO().toString({
    smallestUnit: 'second',
    timeZoneName: 'never',
  });
  // No text may forge an entry, or steer the terminal of whoever reads the log.
  const text = message
    .slice(0, ENTRY_CHARACTERS)
    .trim()
    .replace(/\s*[\n\r\u2028\u2029]\s*/g, ' | ')
    .replace(/[\p{Control}\p{Bidi_Control}]/gu, ' ');
  return `${time} ${level.toUpperCase().padEnd(5)} ${text}\n`;
}

/** Returns why the text could not be written. */
function append(folder: string, text: string): string | undefined {
  const file = join(folder, 'kiosk.log');
  try {
    makeFolder(folder);
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size + Buffer.byteLength(text) > FILE_BYTES)
      renameSync(file, join(folder, 'kiosk.old.log'));
    appendFileSync(file, text);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** For a caller that reports trouble in its own way. */
export const silentLog: Log = { info() {}, warn() {}, error() {} };
