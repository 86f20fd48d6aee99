import { isSameName, nameKey, tidy } from '../names';
import { feedersOf, stageNames, type Pairing, type Stage } from '../pairings';
import type { GameEntry } from './entries';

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

/**
 * The names of a division's cups. With several finals, each has a cup that is named after it.
 * @param known Lists of names that are in use. One that has every final's cup is kept as it is.
 */
export function cupNamesOf(playoffs: GameEntry[], known: string[][]): string[] {
  // The main final is the plain "Final", or else the one that is played last.
  const wanted = playoffs
    .filter(({ stage }) => stage === 'final')
    .sort((a, b) => b.start - a.start || a.sheet - b.sheet)
    .map(({ label }) => tidy(label.replace(/\bfinal$/i, '')))
    .sort((a, b) => Number(b === '') - Number(a === ''));
  const covers = (names: string[]): boolean =>
    wanted.every((name) => names.some((one) => isSameName(one, name)));
  const kept = known.find(covers);
  if (kept || wanted.length > 1) return kept ?? [...new Set(wanted)];
  return known.find(({ length }) => length === 1) ?? [];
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
