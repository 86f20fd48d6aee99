import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { upgradedText } from '../../formats/yaml/earlier-defaults';
import { settingsBytes, settingsText } from '../../formats/yaml/file-text';
import { messageOf } from '../../shared/outcome';
import { folderCalendarKey } from '../calendar-key';
import { replaceFile } from '../files/replace-file';
import type { Log } from '../host';
import { silentLog } from '../log';
import { isFromEarlierRelease, keepLastGood, readLastGood } from './last-good';
import { contentPath, loadFolderSettings } from './load';
import { UndoHistory } from './undo';
import { readVersion, replaceVersion, versionOf } from './versions';

/**
 * Writes the defaults that an earlier release showed into the folder's tournament.yaml, once.
 * A file with a mistake waits until it is mended. Until then, or if the file cannot be written,
 * `loadSettings` fills in the same values. Never throws.
 */
export function upgradeSettings(dataDir: string, log: Log): void {
  try {
    const copyName = upgradeFile(dataDir);
    if (copyName)
      log.info(
        `tournament.yaml now states the earlier release's defaults. The old file is ${copyName}.`,
      );
  } catch (error) {
    log.warn(
      `tournament.yaml cannot be upgraded, so the earlier release's defaults still apply: ${messageOf(error)}`,
    );
  }
}

/** Returns the name of the old file's copy, if the file changed. A kill leaves it safe to repeat. */
function upgradeFile(dataDir: string): string | undefined {
  if (!isFromEarlierRelease(dataDir)) return undefined;
  const path = contentPath(dataDir);
  const { bytes, version } = readVersion(path);
  if (!bytes) return undefined;
  const text = textOnlyInCopy(bytes, readLastGood(dataDir));
  const { isGood, shown } = loadFolderSettings(dataDir);
  if (!shown?.content || !(isGood || text)) return undefined;

  // The calendar key is stored first, since only a folder that is not upgraded keeps its old UIDs.
  folderCalendarKey(dataDir, shown.content.title);
  const after = upgradedBytes(bytes, text);
  const copyName = after.equals(bytes) ? undefined : `tournament.before-upgrade-${version}.yaml`;
  if (copyName) {
    replaceFile(join(dataDir, copyName), bytes);
    const removeOldSteps = new UndoHistory(dataDir).convert(
      { from: version, to: versionOf(after) },
      upgradedBytes,
    );
    replaceVersion(path, version, after);
    removeOldSteps();
  }
  keepLastGood(dataDir, settingsText(after), true);
  return copyName;
}

/** For the staged copy of a backup, before it replaces the data folder's files. */
export function prepareRestoredSettings(folder: string): void {
  upgradeSettings(folder, silentLog);
  // Beside a longer last good copy, the restored settings would pass for a save that was cut short.
  const { shown } = loadFolderSettings(folder);
  if (shown) keepLastGood(folder, shown.text);
}

function upgradedBytes(bytes: Buffer, text = settingsText(bytes)): Buffer {
  const upgraded = upgradedText(text);
  return upgraded === settingsText(bytes) ? bytes : settingsBytes(upgraded, bytes);
}

/**
 * Earlier releases also read mixed encodings, and UTF-16 with no byte-order mark. The last good
 * copy holds what they made of such a file, so it is used if it has the same ASCII characters.
 */
function textOnlyInCopy(bytes: Buffer, copy: string | undefined): string | undefined {
  if (!copy || (isUtf8(bytes) && !bytes.includes(0))) return undefined;
  const asciiOf = (text: string): string => text.replace(/[^!-~]/g, '');
  const isSameFile = ['latin1', 'utf-16le', 'utf-16be'].some(
    (encoding) => asciiOf(new TextDecoder(encoding).decode(bytes)) === asciiOf(copy),
  );
  return isSameFile ? copy : undefined;
}
