import { expect } from 'playwright/test';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

type Target = { atMost: number } | { atLeast: number };

/** Prints a figure beside its target. A miss fails the run, but the rest is still measured. */
export function report(name: string, value: number, target: Target, detail = '') {
  const [words, limit, isMet] =
    'atMost' in target
      ? ['at most', target.atMost, value <= target.atMost]
      : ['at least', target.atLeast, value >= target.atLeast];
  const figure = Number(value.toPrecision(3));
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${name}: ${figure} (${words} ${limit}) ${detail}`);
  expect.soft(isMet, name).toBe(true);
}

/** Takes each measure once a round, and each round starts with the next, so that none has an edge. */
export async function interleave<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
) {
  const names = Object.keys(measures) as Name[];
  const taken: Record<Name, number>[] = [];
  for (let round = 0; round < rounds; round += 1) {
    const values = {} as Record<Name, number>;
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length];
      values[name] = await measures[name]();
    }
    taken.push(values);
  }
  return taken;
}
