import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../shared/problem';
import { SAVE_AS_PLAIN_TEXT } from '../../formats/yaml/reader/parse';

/** Names under which people and their editors save tournament.yaml by mistake. */
export const lookalikeNames = [
  ...['yaml.txt', 'yaml.rtf', 'yaml.yaml', 'txt', 'rtf', 'yml', 'YAML'].map(
    (end) => `tournament.${end}`,
  ),
  'Tournament.yaml',
];

/** Reports a misnamed file that is newer than tournament.yaml, since the kiosk ignores its edits. */
export function lookalikeProblem(dataDir: string): Problem | undefined {
  const real = modifiedAt(join(dataDir, 'tournament.yaml'));
  const name = lookalikeNames.find((each) => {
    const saved = modifiedAt(join(dataDir, each));
    return saved !== undefined && (real === undefined || saved > real);
  });
  if (!name) return undefined;
  const rename = name.endsWith('.rtf')
    ? `${SAVE_AS_PLAIN_TEXT} Name it tournament.yaml.`
    : 'Rename it to tournament.yaml. Windows hides the ending until you turn on View > Show > File name extensions.';
  return {
    cause: `The file was saved as ${name}, and only tournament.yaml is read.`,
    fix: real === undefined ? rename : `${rename} If it is only a copy, move it elsewhere.`,
  };
}

function modifiedAt(path: string): number | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  } catch {
    return undefined;
  }
}
