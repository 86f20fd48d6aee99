import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Content } from '../../shared/content';
import type { Problem } from '../../shared/problem';
import { parseAsEarlierRelease } from '../../formats/yaml/earlier-defaults';
import { settingsText } from '../../formats/yaml/file-text';
import { cutShortProblem, lostKeys } from '../../formats/yaml/truncation';
import { readUpTo, type FileRead } from '../files/read-file';
import { findImages, type Images } from './images';
import { isFromEarlierRelease, readLastGood } from './last-good';
import { lookalikeProblem } from './misnamed-files';
import { MAX_FILE_KB, parseContent, type ParsedContent } from '../../formats/yaml/reader/parse';

/** The data folder's settings and images as they were at one moment. */
export interface LoadedSettings {
  /** The file if it is good, or else the last one that was. */
  shown: ParsedContent | undefined;
  /** The file itself is what is shown. */
  isGood: boolean;
  /** The file has a problem or has lost settings, so a save may still be under way. */
  mayBeUnfinished: boolean;
  /** The file is there but would not open, as when another program has locked it. */
  isLocked: boolean;
  problems: Problem[];
  images: Images;
}

export const CONTENT_NAME = 'tournament.yaml';

export function contentPath(dataDir: string): string {
  return join(dataDir, CONTENT_NAME);
}

/** The full path of `website.folder`, if that is set. */
export function siteFolderOf(dataDir: string, content: Content | null): string | undefined {
  const typed = content?.website.folder;
  return typed && resolve(dataDir, typed.replace(/^~(?=[\\/])/, homedir));
}

/** Changes nothing on disk, and never throws. `lastGoodText` is parsed only if the file differs. */
export function loadSettings(dataDir: string, lastGoodText: string | undefined): LoadedSettings {
  const file = readUpTo(MAX_FILE_KB * 1024, contentPath(dataDir));
  const parse = isFromEarlierRelease(dataDir) ? parseAsEarlierRelease : parseContent;
  const parsed = 'bytes' in file ? parse(settingsText(file.bytes)) : undefined;
  const copy = lastGoodText === parsed?.text ? parsed : parse(lastGoodText ?? '');
  const lastGood = copy?.content ? copy : undefined;
  const suspicion = parsed?.content ? cutShortProblem(parsed, lastGood) : undefined;
  // Setup also writes the last good copy, so a file that equals it was saved whole.
  const cutShort = suspicion && readLastGood(dataDir) !== parsed?.text ? suspicion : undefined;
  const good = parsed?.content && !cutShort ? parsed : undefined;
  const shown = good ?? lastGood;

  const lookalike = lookalikeProblem(dataDir);
  const failure =
    'failure' in file && !(lookalike && file.failure === 'missing') ? file : undefined;
  const found = findImages(dataDir, shown?.content, good?.lines);
  const problems = [
    lookalike,
    failure && failureProblem(failure, lastGood !== undefined),
    cutShort,
    ...(parsed?.problems ?? []),
    ...found.problems,
  ].filter((problem) => problem !== undefined);

  return {
    shown,
    isGood: good !== undefined,
    mayBeUnfinished: !good || problems.length > 0 || lostKeys(good, lastGood).length > 0,
    isLocked: failure?.failure === 'unreadable',
    problems,
    images: found.images,
  };
}

/** `loadSettings` with the folder's own last good copy. */
export function loadFolderSettings(dataDir: string): LoadedSettings {
  return loadSettings(dataDir, readLastGood(dataDir));
}

function failureProblem(file: Exclude<FileRead, { bytes: Buffer }>, hasCopy: boolean): Problem {
  switch (file.failure) {
    case 'missing':
      return {
        cause: 'The file is missing.',
        fix: hasCopy
          ? 'Put it back, or copy tournament.last-good.yaml to tournament.yaml.'
          : 'Put it in the data folder, or start the kiosk to be given a sample.',
      };
    case 'too large':
      return {
        cause: `The file is too large: the limit is ${MAX_FILE_KB} KB.`,
        fix: 'Check that it is the right file, and that nothing was pasted in by mistake.',
      };
    case 'unreadable':
      return {
        cause: `The file cannot be read: ${file.reason}.`,
        fix: "Close any program that has it open, and check that the kiosk's user may read it.",
      };
  }
}

/** "Line 12: …" and the fix, on one line. */
export function describeProblem({ line, cause, fix }: Problem): string {
  return `${line === undefined ? '' : `Line ${line}: `}${cause} ${fix}`;
}
