import { isSameName, joinWords, nameKey, tidy } from '../names';
import { feedersOf, stageNames, type Pairing, type Stage } from '../pairings';
import type { GameEntry } from './entries';
import { labelKey, placeholderIn } from './placeholders';

/** A playoff game's label without its cup, and the index of the cup if the label named one. */
export interface Labeled {
  label: string;
  cup?: number;
}

const NUMBERED: Partial<Record<Stage, string>> = {
  playoff: 'Game ',
  'round of 16': 'R16-',
  quarterfinal: 'QF',
  semifinal: 'SF',
};

/** Where a named team stands among the seeds, for all that the schedule says: behind only the first. */
const NAMED_TEAM = 1.5;
/** A game's loser stands behind every seed. */
const A_LOSS = 1000;

/**
 * The names of a division's cups. With several finals, each has a cup that is named after it. The
 * first cup gives the champion, so the cups go by the best seed or place that can reach each final.
 * @param playoffs In the order of play.
 * @param shown The names in use. They are kept if they fit, and so are those `inSettings`.
 */
export function cupNamesOf(playoffs: GameEntry[], shown: string[], inSettings: string[]): string[] {
  const cupOf = ({ label }: GameEntry): string => tidy(label.replace(/\bfinal$/i, ''));
  const finals = playoffs.filter(({ stage }) => stage === 'final');
  const best = bestSeeds(playoffs, finals.map(cupOf));
  const bySeed = (a: GameEntry, b: GameEntry): number => (best.get(a) ?? 0) - (best.get(b) ?? 0);
  // Between equals, the main final is the plain "Final", or else the one that is played last.
  const wanted = finals
    .toSorted(
      (a, b) =>
        bySeed(a, b) ||
        Number(cupOf(b) === '') - Number(cupOf(a) === '') ||
        b.start - a.start ||
        cupOf(a).localeCompare(cupOf(b)),
    )
    .map(cupOf);

  // An export shows a seed by its team's name, and then says nothing against the order in use.
  const statesSeeds = playoffs.every(
    ({ home, away }) => placeholderIn(home) && placeholderIn(away),
  );
  const fits = (names: string[]): boolean => {
    const index = (final: GameEntry): number =>
      names.findIndex((name) => isSameName(name, cupOf(final)));
    const isOutOfOrder = finals.some((a) =>
      finals.some((b) => bySeed(a, b) < 0 && index(a) > index(b)),
    );
    if (finals.some((final) => index(final) < 0)) return false;
    return names === inSettings || !statesSeeds || !isOutOfOrder;
  };
  const known = [shown, inSettings];
  const kept = known.find(fits);
  if (kept || wanted.length > 1) return kept ?? [...new Set(wanted)];
  return known.find(({ length }) => length === 1) ?? [];
}

/** For each playoff game, the best seed or pool place that can reach it. */
function bestSeeds(playoffs: GameEntry[], cupNames: string[]): Map<GameEntry, number> {
  const best = new Map<GameEntry, number>();
  const earlier: (Labeled & { seed: number })[] = [];
  for (const [entry, own] of labelsOf(playoffs, cupNames)) {
    const seedOf = (text: string): number => {
      const side = placeholderIn(text);
      if (!side) return NAMED_TEAM;
      if (!('label' in side)) return 'seed' in side ? side.seed : side.place;
      const [feeder] = gamesLabeled(side.label, earlier, cupNames, own.cup);
      return (feeder?.seed ?? NAMED_TEAM) + (side.outcome === 'loser' ? A_LOSS : 0);
    };
    const seed = Math.min(seedOf(entry.home), seedOf(entry.away));
    best.set(entry, seed);
    earlier.push({ ...own, seed });
  }
  return best;
}

/** The games that a label may mean. A label that several cups have means the game of this cup. */
export function gamesLabeled<Game extends Labeled>(
  label: string,
  games: Game[],
  cupNames: string[],
  cup: number | undefined,
): Game[] {
  const key = labelKey(label);
  const bare = games.filter((game) => labelKey(game.label) === key);
  const readings = [
    bare.filter((game) => game.cup === cup),
    games.filter((game) => labelKey(labelWithCup(game, cupNames)) === key),
    bare,
  ];
  return readings.find(({ length }) => length > 0) ?? [];
}

export function labelWithCup({ label, cup = -1 }: Labeled, cupNames: string[]): string {
  return joinWords(cupNames[cup] ?? '', label);
}

/** Splits the cup from each label, and numbers the games that have no label in the order of play. */
export function labelsOf(playoffs: GameEntry[], cupNames: string[]): Map<GameEntry, Labeled> {
  const labels = new Map(playoffs.map((entry) => [entry, splitLabel(entry, cupNames)]));
  const isTaken = (label: string, cup?: number): boolean =>
    [...labels.values()].some((other) => other.cup === cup && isSameName(other.label, label));
  for (const [{ stage }, own] of labels) {
    const prefix = NUMBERED[stage];
    if (own.label && !(prefix && isSameName(own.label, stageNames[stage]))) continue;
    let number = 1;
    while (prefix && isTaken(prefix + number, own.cup)) number += 1;
    own.label = prefix ? prefix + number : stage === 'final' ? 'Final' : 'Bronze';
  }
  return labels;
}

function splitLabel({ label, stage }: GameEntry, cupNames: string[]): Labeled {
  const [name] = cupNames
    .filter((one) => one !== '' && `${nameKey(label)} `.startsWith(`${nameKey(one)} `))
    .sort((a, b) => b.length - a.length);
  if (name) {
    const words = tidy(label).split(' ').slice(tidy(name).split(' ').length);
    return { label: words.join(' '), cup: cupNames.indexOf(name) };
  }
  return { label, ...(stage === 'final' && { cup: Math.max(0, cupNames.indexOf('')) }) };
}

/** The cup of a game whose label names none: where its winner goes, or where its teams come from. */
export function inferredCup(game: Pairing, games: Pairing[], seen: Pairing[] = []): number {
  if (game.cup !== undefined || seen.includes(game)) return game.cup ?? 0;
  const next = games.find(({ home, away }) =>
    [home, away].some((side) => 'winnerOf' in side && side.winnerOf === game.id),
  );
  const neighbor = next ?? games.find(({ id }) => feedersOf(game).includes(id));
  return neighbor ? inferredCup(neighbor, games, [...seen, game]) : 0;
}
