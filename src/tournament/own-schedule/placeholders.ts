import { nameKey } from '../names';
import type { Berth } from '../pairings';

/** A side that other games decide. A winner's or loser's game is still only a label. */
export type Placeholder = Berth | { outcome: 'winner' | 'loser'; label: string };

const PLACE = String.raw`#?(?<place>\d{1,3})(?:st|nd|rd|th)?`;
const POOL = String.raw`(?:pool|group) (?<pool>.+)`;
const SEEDS = [
  `seed ?${PLACE}`,
  `${PLACE} (?:seed|place|overall)`,
  String.raw`(?<place>\d{1,2})(?:st|nd|rd|th)`,
];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const POOL_PLACES = [
  `${PLACE}(?: place)?(?: in| of)? ${POOL}`,
  `${POOL} ${PLACE}(?: place)?`,
  `winner(?: of)? ${POOL}`,
  `${POOL} winner`,
];
const OUTCOMES = [
  `(?<outcome>winner|loser)(?: of)? (?<label>.+)`,
  String.raw`(?<label>.*\d) (?<outcome>winner|loser)`,
];
const patterns = [...SEEDS, ...POOL_PLACES, ...OUTCOMES].map((one) => new RegExp(`^${one}$`, 'i'));

/** Reads "Seed 3", "3rd place", "2nd Pool B" or "Winner SF1", also in their other usual word orders. */
export function placeholderIn(text: string): Placeholder | undefined {
  const inDigits = text.replace(/^\w+(?= )/, (word) =>
    String(ORDINALS.indexOf(word.toLowerCase()) + 1 || word),
  );
  const found = patterns.map((pattern) => pattern.exec(inDigits)?.groups).find(Boolean);
  if (!found) return undefined;
  const { place = 1, pool, outcome, label = '' } = found;
  if (outcome) return { outcome: nameKey(outcome) === 'winner' ? 'winner' : 'loser', label };
  return pool ? { pool, place: Number(place) } : { seed: Number(place) };
}

/** A key that is equal for "SF1", "sf 1" and "Semifinal #1", and for "13" and "Game 13". */
export function labelKey(label: string): string {
  return nameKey(label)
    .replace(/\bsemi[- ]?(final)?/, 'sf')
    .replace(/\bquarter[- ]?(final)?/, 'qf')
    .replace(/\bgame|[\s#-]/g, '');
}
