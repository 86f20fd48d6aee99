import type { Problem } from '../../../shared/problem';
import type { SectionSetting } from '../../../shared/settings/setting';
import { DASH, type SourceLine } from './source-text';
import { settingIn } from '../../spelling';
import type { KeyEntry } from './tree';

export function strayLineProblem(
  { number: line, text }: SourceLine,
  section?: SectionSetting,
): Problem {
  if (DASH.test(text)) {
    return {
      line,
      cause: 'This line starts with a dash, but is not in a list.',
      fix: 'Line it up with the other dashes of its list, or remove the dash.',
    };
  }
  const [word] = text.split(/[ =;]/);
  return {
    line,
    cause: 'This line is not a setting: it has no name with a colon after it.',
    fix: settingIn(section, word)
      ? `Put a colon after "${word}".`
      : 'Write it as "name: value", join it to the line above, or start it with # to make it a note.',
  };
}

export function misalignedProblem(line: number, key: string, first: KeyEntry): Problem {
  return {
    line,
    cause: `"${key}" is not far enough in.`,
    fix: `Line it up with "${first.key}" on line ${first.line}.`,
  };
}

export function joinedWarning(line: number, word: string): Problem {
  return {
    line,
    cause: 'This line is shown as part of the line above.',
    fix: `If "${word}" is a setting, put a colon after it and line it up with the others. If not, join the two lines.`,
    isWarning: true,
  };
}
