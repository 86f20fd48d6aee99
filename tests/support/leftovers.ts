import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { tournaments } from './tournaments';

const sample = parse(
  readFileSync(join(import.meta.dirname, '../../resources/tournament.yaml'), 'utf8'),
);

const DEFAULT_WORDS = [
  'Tomcat|Tugboat|Timberline|Lantern Pond|Colorado|Rockies|Denver',
  '3v3|Three players|non-refundable|December 1|peer-to-peer',
  'ban for|year ban|Free cancellation|First-come|Limited spots|Pick your pace',
  'Competitive|Recreational|register@example.com|555-0142|Sample content',
  ...sample.towns.map(({ name }) => name),
];

/** Each name or claim of the default tournament in this text, with what stands around it. */
export function leftoversIn(text: string): string[] {
  return wordsIn(text, DEFAULT_WORDS);
}

export function wordsIn(text: string, words: string[]): string[] {
  // Base64 holds any short word by chance, and a mailto: link encodes its spaces.
  const plain = text.replace(/base64,[\w+/=]*/g, '').replaceAll('%20', ' ');
  return Array.from(plain.matchAll(new RegExp(words.join('|'), 'gi')), ({ index }) =>
    plain.slice(Math.max(0, index - 40), index + 40),
  );
}

/** As Setup leaves the sample once its divisions are renamed: they keep their ids. */
export const renamedSample = tournaments.fourDivisions.replace('hide: [towns]\n', '').replace(
  /divisions:\n( {2}- .*\n)+/,
  `divisions:
  - { id: tomcat, name: Hawks, maxTeams: 8 }
  - { id: tugboat, name: Doves, maxTeams: 4 }
`,
);
