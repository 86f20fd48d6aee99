/** Only if the times fall from top to bottom whether 1/2 is in January or in February. */
export function runsNewestFirst(stamps: (string | undefined)[]): boolean {
  const given = stamps.filter((stamp) => stamp !== undefined);
  const readings = [given.map(instantOf), given.map(dayFirst).map(instantOf)].filter(
    (instants) => !instants.some(Number.isNaN),
  );
  const falls = (instants: number[]): boolean =>
    instants.every((instant, index) => instant <= (instants[index - 1] ?? Infinity)) &&
    instants[0] !== instants.at(-1);
  return given.length > stamps.length / 2 && readings.length > 0 && readings.every(falls);
}

function dayFirst(stamp: string): string {
  return stamp.replace(/^(\d\d?)[-/.](\d\d?)[-/.]/, '$2/$1/');
}

function instantOf(stamp: string): number {
  // Without a year, December would seem to come after January.
  return /\d{4}|\d[-/.]\d+[-/.]\d/.test(stamp) ? Date.parse(stamp.slice(0, 60)) : NaN;
}
