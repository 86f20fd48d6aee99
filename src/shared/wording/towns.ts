import { countOf } from '../../tournament/names';
import type { Town } from '../content';
import type { HeadingWords } from './heading';

const KM_PER_MILE = 1.609;

export interface PlacedTown extends Town {
  /** From 0 at the rink to 1 at the furthest town. */
  along: number;
}

interface TownsWords extends HeadingWords {
  /** The heading of a second screenful. */
  continued: string;
  towns: PlacedTown[];
}

/** Nearest first and to scale. If any distance is not a length, in the file's order and evenly. */
export function townsWords(towns: Town[]): TownsWords {
  const words = { eyebrow: 'Nearby towns', continued: 'Further along the road' };
  const measured = towns
    .flatMap((town) => {
      const length = lengthIn(town.distance);
      return length ? { town, ...length } : [];
    })
    .sort((a, b) => a.miles - b.miles);
  const furthest = measured.at(-1);
  if (measured.length < towns.length || !furthest?.miles) {
    return {
      ...words,
      heading: 'Stay close to the rink',
      towns: towns.map((town, index) => ({ ...town, along: index / towns.length })),
    };
  }
  return {
    ...words,
    heading: `All within ${furthest.roundedUp} of the rink`,
    towns: measured.map(({ town, miles }) => ({ ...town, along: miles / furthest.miles })),
  };
}

export function populationText({ population }: Town): string {
  return population && `Population: ${population}`;
}

/** A distance as people type it. Undefined for one like "20 minutes" or "next door". */
function lengthIn(distance: string): { miles: number; roundedUp: string } | undefined {
  const match = /^\D*?(\d*\.?\d+)\s*(mi(?:les?)?\b|km\b|kilomet|$)/i.exec(distance.trim());
  if (!match) return undefined;
  const amount = Number(match[1]);
  return /^k/i.test(match[2] ?? '')
    ? { miles: amount / KM_PER_MILE, roundedUp: `${Math.ceil(amount)} km` }
    : { miles: amount, roundedUp: countOf(Math.ceil(amount), 'mile') };
}
