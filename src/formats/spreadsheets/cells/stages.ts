import type { Division } from '../../../tournament/division';
import { lettersOf } from './cell-text';

const stageSpellings = {
  Preliminary: /^(prelim|pool|group|roundrobin|crossover)/,
  'Round of 16': /^(roundof16|r16)/,
  Quarterfinal: /^(quarter|qf)/,
  Semifinal: /^(semi|sf)/,
  'Bronze game': /^(bronze|(third|3rd)place)/,
  Final: /^(final|championship|goldmedal)/,
  Playoff: /^(playoff|knockout)/,
  Exhibition: /^exhibition/,
  Break: /^break$/,
};

export type StageName = keyof typeof stageSpellings;

/** The stage may follow the name of a division or a cup, as in "Elk Otter Cup Final". */
export function stageNamedIn(text: string, divisions: Division[]): StageName | undefined {
  const letters = lettersOf(text);
  const prefixes = divisions.flatMap(({ name, cups }) =>
    [name, ...cups.flatMap((cup) => [cup, name + cup])].map(lettersOf),
  );
  return [...prefixes.sort((a, b) => b.length - a.length), '']
    .filter((prefix) => letters.startsWith(prefix))
    .map((prefix) =>
      letters.slice(prefix.length).replace(/^playoffs?(?=quarter|qf|semi|sf|final)/, ''),
    )
    .map((rest) =>
      (Object.keys(stageSpellings) as StageName[]).find((name) => stageSpellings[name].test(rest)),
    )
    .find(Boolean);
}
