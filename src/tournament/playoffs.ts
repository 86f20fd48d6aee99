import { keepsScores, type DivisionFormat, type DivisionId } from './division';
import type { Berth, Entrant, Pairing, Pool, Stage } from './pairings';

export interface Bracket {
  /** The cup's index, from 0. */
  cup: number;
  /** How many seeds play for the cups above it. */
  seedsAbove: number;
  places: number;
  bronzeGame: boolean;
}

const USUAL_PLACES = [8, 6, 4, 3, 2];

/** By the number of teams left. */
const ROUNDS: Record<number, [stage: Stage, label: string]> = {
  16: ['round of 16', 'R16-'],
  8: ['quarterfinal', 'QF'],
  4: ['semifinal', 'SF'],
};

/** A bracket for each cup that has at least two teams to play for it. */
export function bracketsOf(format: DivisionFormat, teams: number): Bracket[] {
  if (!keepsScores(format)) return [];
  const { playoffTeams, bronzeGame, cups } = format;
  const cupCount = Math.max(1, cups.length);
  const share = Math.max(2, Math.ceil(teams / cupCount));
  const size = playoffTeams ?? USUAL_PLACES.find((places) => places <= share) ?? 0;
  return Array.from({ length: cupCount }, (_, cup) => ({
    cup,
    seedsAbove: cup * size,
    places: Math.min(size, teams - cup * size),
    bronzeGame,
  })).filter(({ places }) => places >= 2);
}

/** A bracket's games, top to bottom within each stage. Its top two seeds meet only in the final. */
export function playoffPairings(
  division: DivisionId,
  bracket: Bracket,
  pools: Pool[] = [],
): Pairing[] {
  const { cup, places, bronzeGame } = bracket;
  const pairings: Pairing[] = [];

  function add(stage: Stage, label: string, home: Entrant, away: Entrant): Entrant {
    const id = `${division}-${cup > 0 ? `cup${cup + 1}-` : ''}${label.toLowerCase()}`;
    pairings.push({ id, division, stage, label, home, away, ...(cup > 0 && { cup }) });
    return { winnerOf: id };
  }

  // The game that `seed` would play with `left` teams left; with no opponent it is a bye.
  function reach(seed: number, left: number): Entrant {
    const opponent = left + 1 - seed;
    const [stage, label] = ROUNDS[left] ?? [];
    if (opponent > places || !stage) return berthFor(seed, bracket, pools);
    const [home, away] = [reach(seed, left * 2), reach(opponent, left * 2)];
    const number = pairings.filter((pairing) => pairing.stage === stage).length + 1;
    return add(stage, `${label}${number}`, home, away);
  }

  const [home, away] = [reach(1, 4), reach(2, 4)];
  if (bronzeGame && 'winnerOf' in home && 'winnerOf' in away) {
    add('bronze game', 'Bronze', { loserOf: home.winnerOf }, { loserOf: away.winnerOf });
  }
  add('final', 'Final', home, away);
  return pairings;
}

/**
 * Who has a bracket's `seed`. Where it takes the same share of 2, 4 or 8 pools, they cross over, as
 * in 1st A against 2nd B, so that no first game repeats a pool's. Otherwise the record decides.
 */
function berthFor(seed: number, { seedsAbove, places }: Bracket, pools: Pool[]): Berth {
  const count = pools.length;
  const sizes = pools.map(({ teams }) => teams.length);
  const crossesOver =
    [2, 4, 8].includes(count) &&
    places >= 2 * count &&
    [places, seedsAbove].every((seeds) => seeds % count === 0) &&
    seedsAbove + places <= count * Math.min(...sizes) &&
    places < sizes.reduce((sum, size) => sum + size);
  if (!crossesOver) return { seed: seedsAbove + seed };

  const opponent = 2 ** Math.ceil(Math.log2(places)) + 1 - seed;
  // The lower seed of a first game comes from the pool that is paired with its opponent's.
  const index = seed < opponent ? (seed - 1) % count : ((opponent - 1) % count) ^ 1;
  return { pool: pools[index]?.name ?? '', place: Math.ceil((seedsAbove + seed) / count) };
}
