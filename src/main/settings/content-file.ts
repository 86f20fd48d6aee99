import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import sample from '../../../resources/tournament.yaml?raw';
import type { Content } from '../../shared/content';
import type { Problem } from '../../shared/problem';
import { messageOf } from '../../shared/outcome';
import { settingsText } from '../../formats/yaml/file-text';
import { replaceFile } from '../files/replace-file';
import type { Log } from '../host';
import { contentPath, describeProblem, loadSettings, type LoadedSettings } from './load';
import { readUpTo } from '../files/read-file';
import { namedImages, type Images } from './images';
import { isFromEarlierRelease, keepLastGood, lastGoodPath, readLastGood } from './last-good';
import { lookalikeNames, lookalikeProblem } from './misnamed-files';
import { MAX_FILE_KB, parseContent } from '../../formats/yaml/reader/parse';
import { upgradeSettings } from './upgrade';
import { watchFiles } from '../files/watch';

interface ContentState {
  /** The last good content. */
  content: Content | null;
  problems: Problem[];
  images: Images;
}

export interface ContentFile {
  path: string;
  /** This start copied the sample into the data folder. */
  isNew: boolean;
  current(): ContentState;
  /** Returns a function that stops watching. */
  watch(onChange: () => void): () => void;
}

export function openContentFile(dataDir: string, log: Log): ContentFile {
  const path = contentPath(dataDir);
  const isFirstStart = isUnused(dataDir);
  const isNew = isFirstStart && copySample(dataDir, log);
  upgradeSettings(dataDir, log);
  // A folder that cannot take the sample still shows it.
  let lastGoodText = isFirstStart && !isNew ? sample : readLastGood(dataDir);
  let state: ContentState = { content: null, problems: [], images: {} };

  /** Takes what was loaded, and returns whether anything that a window could show has changed. */
  function accept({ shown, isGood, problems, images }: LoadedSettings): boolean {
    if (shown && isGood) keep(shown.text);
    const before = state;
    state = { content: shown?.content ?? null, problems, images };
    if (!isDeepStrictEqual(problems, before.problems)) {
      for (const problem of problems) log.warn(`tournament.yaml: ${describeProblem(problem)}`);
      if (shown && !isGood) log.warn('tournament.yaml: The screen keeps the last good content.');
    }
    return !isDeepStrictEqual(state, before);
  }

  let unkeptText: string | undefined;
  function keep(text: string): void {
    lastGoodText = text;
    try {
      keepLastGood(dataDir, text);
    } catch (error) {
      if (text !== unkeptText)
        log.warn(`Cannot keep a copy of tournament.yaml: ${messageOf(error)}`);
      unkeptText = text;
    }
  }

  function watch(onChange: () => void): () => void {
    const watched = [path, ...lookalikeNames.map((name) => join(dataDir, name))];
    const images = (): string[] => namedImages(dataDir, state.content).map((image) => image.path);
    return watchFiles(
      () => [...watched, ...images()],
      (hasWaited) => {
        if (hasWaited && lastGoodText && isUnused(dataDir)) writeBack(dataDir, lastGoodText, log);
        if (hasWaited) upgradeSettings(dataDir, log);
        const loaded = loadSettings(dataDir, restoredText(dataDir) ?? lastGoodText);
        if (loaded.mayBeUnfinished && !hasWaited) return false;
        if (accept(loaded)) {
          if (loaded.isGood) log.info('tournament.yaml: The screen shows the change.');
          onChange();
        }
        // A file that has just been mended is upgraded once it has stayed the same for a second.
        return !loaded.isLocked && (hasWaited || !isFromEarlierRelease(dataDir));
      },
    );
  }

  accept(loadSettings(dataDir, lastGoodText));
  return { path, isNew, current: () => state, watch };
}

/**
 * Whether the folder should get the sample. Not if its file is deleted, misnamed or on an absent
 * drive.
 */
function isUnused(dataDir: string): boolean {
  const isAbsent = (path: string): boolean => !lstatSync(path, { throwIfNoEntry: false });
  try {
    return (
      [contentPath(dataDir), lastGoodPath(dataDir)].every(isAbsent) && !lookalikeProblem(dataDir)
    );
  } catch {
    return false;
  }
}

function copySample(dataDir: string, log: Log): boolean {
  try {
    replaceFile(contentPath(dataDir), sample);
    return true;
  } catch (error) {
    log.warn(`Cannot copy the sample tournament.yaml to ${dataDir}: ${messageOf(error)}`);
    return false;
  }
}

/** Writes the settings into a folder that was deleted whole, or a restart would show the sample. */
function writeBack(dataDir: string, text: string, log: Log): void {
  try {
    replaceFile(contentPath(dataDir), text);
    log.warn('tournament.yaml was deleted with its copy, and is written back.');
  } catch (error) {
    log.warn(`tournament.yaml is gone, and cannot be written back: ${messageOf(error)}`);
  }
}

/**
 * The file's text if it equals the last good copy, as after a restore. Such a file is not cut
 * short.
 */
function restoredText(dataDir: string): string | undefined {
  const copy = readLastGood(dataDir);
  const file = readUpTo(MAX_FILE_KB * 1024, contentPath(dataDir));
  const isSame = 'bytes' in file && settingsText(file.bytes) === copy;
  return isSame && parseContent(copy).content ? copy : undefined;
}
