import { readFileSync } from 'node:fs';
import { ignoringErrors } from '../../../src/shared/outcome';
import { membersOf } from '../../e2e/support/processes';

const TICK_SECONDS = 0.01;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Proportional set size. Run one Electron at a time, or they share the cost of its code. */
export function megabytesOf(leader: number) {
  const sizes = membersOf(leader).map(({ pid }) => {
    // A process that has just ended has no size.
    const text = ignoringErrors(() => readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8')) ?? '';
    return Number(/^Pss: +(\d+)/m.exec(text)?.[1] ?? 0);
  });
  return sum(sizes) / 1024;
}

/** The part of one core, in percent, that the tree uses while the work goes on. */
export async function cpuDuring(leader: number, work: () => Promise<unknown>) {
  const seconds = () =>
    sum(membersOf(leader).map(({ fields }) => Number(fields[11]) + Number(fields[12]))) *
    TICK_SECONDS;
  const [before, start] = [seconds(), performance.now()];
  await work();
  return (100 * (seconds() - before)) / ((performance.now() - start) / 1000);
}
