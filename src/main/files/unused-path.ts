import { existsSync } from 'node:fs';

/** The first of `pathOf(1)`, `pathOf(2)` and so on at which there is nothing yet. */
export function unusedPath(pathOf: (copy: number) => string): string {
  let copy = 1;
  while (existsSync(pathOf(copy))) copy += 1;
  return pathOf(copy);
}
