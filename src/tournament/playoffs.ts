import type { Division } from './format';
import { feedersOf, type Entrant, type Pairing } from './pairings';

/** A pairing with its round and sheet, before it has a time. */
export interface InRound extends Pairing {
  round: number;
  sheet: number;
}

export function playoffPlaces(teams: number): number {
  return [8, 6, 4, 3, 2].find((places) => places <= teams) ?? 0;
}

/** A division's bracket, top to bottom within each stage. Seeds 1 and 2 meet only in the final. */
export function playoffPairings(division: Division, places: number): Pairing[] {
  if (places === 0) return [];
  const pairings: Pairing[] = [];

  // The game that `seed` would play with `left` teams left; with no opponent it is a bye.
  function reach(seed: number, left: number): Entrant {
    const opponent = left + 1 - seed;
    if (opponent > places) return { seed };
    const [home, away] = [reach(seed, left * 2), reach(opponent, left * 2)];
    const stage = left === 2 ? 'final' : left === 4 ? 'semifinal' : 'quarterfinal';
    const number = pairings.filter((pairing) => pairing.stage === stage).length + 1;
    const label = { final: 'Final', semifinal: `SF${number}`, quarterfinal: `QF${number}` }[stage];
    const id = `${division}-${label.toLowerCase()}`;
    pairings.push({ id, division, stage, label, home, away });
    return { winnerOf: id };
  }

  reach(1, 2);
  return pairings;
}

/**
 * Places playoff games after everything that feeds them.
 * The finals close the day together.
 */
export function placePlayoffs(pairings: Pairing[], placed: InRound[], sheets: number[]): InRound[] {
  const day = [...placed];
  const roundOf = (id: string): number => day.find((game) => game.id === id)?.round ?? Infinity;
  const fedBy = (game: Pairing): number => Math.max(0, ...feedersOf(game).map(roundOf));
  const urgency = (game: Pairing): number => Number(game.stage === 'quarterfinal');
  const preliminaries = day.filter(({ stage }) => stage === 'preliminary');

  let waiting = pairings;
  let round = Math.max(1, ...preliminaries.map((game) => game.round + 1));
  for (; waiting.length > 0; round += 1) {
    const onlyFinalsLeft = waiting.every(({ stage }) => stage === 'final');
    const ready = waiting
      .filter((game) => fedBy(game) < round && (game.stage !== 'final' || onlyFinalsLeft))
      // Whoever has rested longest goes first, which keeps back-to-back games few.
      .sort((a, b) => urgency(b) - urgency(a) || fedBy(a) - fedBy(b));
    for (const sheet of sheets) {
      const game = ready.shift();
      if (game) day.push({ ...game, round, sheet });
    }
    waiting = waiting.filter(({ id }) => roundOf(id) === Infinity);
  }
  return day;
}
