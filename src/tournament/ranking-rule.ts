export const criteria = [
  'points',
  'wins',
  'head to head',
  'goal difference',
  'goals for',
  'goals against',
] as const;

/** One way to compare teams. */
export type Criterion = (typeof criteria)[number];

const USUAL_RANKING: Criterion[] = ['points', 'head to head', 'goal difference', 'goals for'];

/** What ranks teams, in order. A coin toss comes after the last. */
export function rankingOf({ ranking }: { ranking: Criterion[] }): Criterion[] {
  return ranking.length > 0 ? ranking : USUAL_RANKING;
}
