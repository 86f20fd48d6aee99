import type { DivisionDay } from '../../tournament/division-day';
import type { ScoringRules } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import type { TeamDay } from '../../tournament/game-state';
import { countOf, joinWords, listOf } from '../../tournament/names';
import { criterionName } from '../../tournament/ranking';
import { rankingOf, type Criterion } from '../../tournament/ranking-rule';
import type { Standing } from '../../tournament/standings';
import type { HeadingWords } from './heading';

export const PLAYOFF_CUT = 'Playoff cut';

/** The heading over these divisions' tables. `year` is given once the tournament is over. */
export function standingsWords(shown: DivisionDay[], year?: number): HeadingWords {
  const heading = (): string => {
    if (shown.some(({ complete }) => !complete)) {
      if (year) return 'The standings, with scores missing';
      return shown.every(hasPlayoffs) ? 'The playoff race, as it stands' : 'The standings so far';
    }
    if (shown.some(({ tossesNeeded }) => tossesNeeded.length > 0)) return 'Down to a coin toss';
    if (!shown.every(hasPlayoffs)) return 'The final standings';
    return shown.every(({ cups }) => cups.length > 1)
      ? 'The playoff seeds'
      : 'Who made the playoffs';
  };
  const eyebrow = year ? `${year} standings` : 'Standings';
  return { eyebrow, heading: heading() };
}

/** False if none were planned, or if all were called off. */
function hasPlayoffs({ cups }: DivisionDay): boolean {
  const games = cups.flatMap((cup) => cup.games);
  return (
    games.some(({ entered }) => entered) ||
    (games.length > 0 && games.every(({ status }) => status !== 'called-off'))
  );
}

/** "Elk Pool A", "Elk" for a division of one table, and empty if that is the only division. */
export function poolTitle({ name, pools }: DivisionDay, pool: string): string {
  return joinWords(name, pools.length > 1 ? `Pool ${pool}` : '');
}

/** The row under the playoff cut. There is a line only if all above it are in, and all below out. */
export function firstOut(division: DivisionDay, rows: Standing[]): Standing | undefined {
  const at = rows.findIndex(({ qualified }) => !qualified);
  const isClean = at >= 0 && rows.slice(at).every(({ missedCut }) => missedCut);
  return isClean && division.complete && hasPlayoffs(division) ? rows[at] : undefined;
}

export function standingFigures(row: Standing): Record<'place' | 'record' | 'difference', string> {
  const { place, isTied, played, wins, losses, ties, goalDifference } = row;
  return {
    place: played === 0 ? '–' : `${isTied ? 'T' : ''}${place}`,
    record: `${wins}-${losses}-${ties}`,
    difference: `${goalDifference > 0 ? '+' : ''}${goalDifference}`,
  };
}

interface StandingColumn {
  heading: string;
  /** The heading in full. */
  label: string;
  valueOf: (row: Standing) => string | number;
  /** The table is sorted by this column. */
  isMain: boolean;
}

const COLUMNS: [Criterion, string, string, StandingColumn['valueOf']][] = [
  ['wins', 'W-L-T', 'Wins, losses and ties', (row) => standingFigures(row).record],
  ['goals for', 'GF', 'Goals for', (row) => row.goalsFor],
  ['goals against', 'GA', 'Goals against', (row) => row.goalsAgainst],
  ['goal difference', '+/−', 'Goal difference', (row) => standingFigures(row).difference],
  ['points', 'Pts', 'Points', (row) => row.points],
];

/** The record, and the first two other figures that rank teams. With `all`, every figure that could. */
export function standingColumns(rules: ScoringRules, extent?: 'all'): StandingColumn[] {
  const ranking: Criterion[] = rankingOf(rules).filter((each) => each !== 'head to head');
  const leading: Criterion[] = ranking.filter((criterion) => criterion !== 'wins').slice(0, 2);
  const isShown = (criterion: Criterion): boolean =>
    extent === 'all'
      ? criterion !== 'points' || ranking.includes(criterion)
      : criterion === 'wins' || leading.includes(criterion);
  return COLUMNS.filter(([criterion]) => isShown(criterion)).map(
    ([criterion, heading, label, valueOf]) => ({
      heading,
      label,
      valueOf,
      isMain: criterion === ranking[0],
    }),
  );
}

/** What a row's figures do not tell. Tiebreaks have marks instead: see `tiebreaks.ts`. */
export function standingNote(row: Standing, division: DivisionDay): string {
  const { hasLeft, awaitsToss, isSeedKept, hasExtraGame } = row;
  if (hasLeft) return 'Withdrawn';
  const notes = [
    awaitsToss ? 'Level: a coin toss decides' : cupNameOf(row, division),
    !awaitsToss && isSeedKept && 'Bracket kept as played',
    hasExtraGame && 'Extra game does not count',
  ];
  return notes.filter(Boolean).join(' · ');
}

function cupNameOf({ seed }: Standing, { cups }: DivisionDay): string {
  return cups.find(({ seeds }) => seed !== null && seeds.includes(seed))?.name ?? '';
}

const ordinalRules = ['th', 'st', 'nd', 'rd'];

function ordinal(place: number): string {
  const isTeen = place > 10 && place < 20;
  return `${place}${(!isTeen && ordinalRules[place % 10]) || 'th'}`;
}

/** "Tied for 2nd in Elk Pool A, with 4 points" */
export function standingText(team: TeamDay, { divisions, rules }: GameDay): string {
  const { standing } = team;
  const { place, isTied, played, points, withdrawn, seed } = standing;
  const division = divisions.find((each) => each.division === team.division);
  if (!division) return '';
  const table = poolTitle(division, team.pool);
  if (played === 0 || withdrawn) return table;
  const where = joinWords(
    isTied ? 'Tied for' : '',
    ordinal(place),
    table ? `in ${table}` : 'place',
  );
  const record = rankingOf(rules).includes('points')
    ? countOf(points, 'point')
    : `a record of ${standingFigures(standing).record}`;
  const parts = [
    `${where}, with ${record}`,
    seed !== null && `Seed ${seed}`,
    cupNameOf(standing, division),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** "Ranked by points, then head-to-head, goal difference and a coin toss.", and any cap on goals. */
export function rankingText(rules: ScoringRules): string {
  const [first, ...rest] = rankingOf(rules).map(criterionName);
  const cap = rules.goalCap
    ? `At most ${countOf(rules.goalCap, 'goal')} a game count for or against a team.`
    : '';
  return joinWords(`Ranked by ${first}, then ${listOf([...rest, 'a coin toss'], 'and')}.`, cap);
}

/** The ranking rule, with the points and the margin's cap if it uses them. Empty with no table. */
export function scoringKey(rules: ScoringRules, division: DivisionDay): string {
  if (!division.hasTable) return '';
  const { win, tie, loss, marginCap } = rules;
  const uses = (...criteria: Criterion[]): boolean =>
    rankingOf(rules).some((criterion) => criteria.includes(criterion));
  return [
    rankingText(rules),
    uses('points', 'head to head') &&
      `Points: ${win} for a win, ${tie} for a tie, ${loss} for a loss.`,
    uses('goal difference', 'head to head') &&
      `One game adds at most ${marginCap} to the goal difference.`,
    playoffsText(division),
  ]
    .filter(Boolean)
    .join(' ');
}

function playoffsText(division: DivisionDay): string {
  const { cups, playoffPlaces } = division;
  if (cups.length === 0) return 'There are no playoffs: first place wins.';
  if (!hasPlayoffs(division)) return 'The playoffs were called off.';
  if (playoffPlaces === 0) return '';
  if (cups.length === 1 || cups.some(({ seeds }) => seeds.length === 0))
    return `The playoffs have ${countOf(playoffPlaces, 'place')}.`;
  return cups.map(({ name, seeds }) => `${name}: seeds ${seeds[0]} to ${seeds.at(-1)}.`).join(' ');
}
