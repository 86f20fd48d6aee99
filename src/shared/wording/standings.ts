import type { DivisionDay } from '../../tournament/division-day';
import type { ScoringRules } from '../../tournament/format';
import type { TeamDay } from '../../tournament/game-state';
import { countOf } from '../../tournament/names';
import { divisionNames } from '../../tournament/pairings';
import { tieBreakNames } from '../../tournament/ranking';
import type { Standing } from '../../tournament/standings';
import type { HeadingWords } from './heading';

export const PLAYOFF_CUT = 'Playoff cut';

/** With the year once the day is over, when nothing more is going to happen. */
export function standingsWords(shown: DivisionDay[], year?: number): HeadingWords {
  const heading = (): string => {
    if (shown.some(({ complete }) => !complete)) {
      return year ? 'The standings, with scores missing' : 'The playoff race, as it stands';
    }
    if (shown.some(({ tossesNeeded }) => tossesNeeded.length > 0)) return 'Down to a coin toss';
    return shown.some(hadNoPlayoffs) ? 'The final standings' : 'Who made the playoffs';
  };
  return { eyebrow: year ? `${year} standings` : 'Standings', heading: heading() };
}

function hadNoPlayoffs({ bracket }: DivisionDay): boolean {
  const games = bracket.flatMap((column) => column.games);
  return games.some(({ status }) => status === 'called-off') && !games.some((one) => one.entered);
}

/** "Tomcat Pool A", or just "Tugboat" for a division of one pool. */
export function poolTitle({ division, pools }: DivisionDay, pool: string): string {
  return pools.length > 1 ? `${divisionNames[division]} Pool ${pool}` : divisionNames[division];
}

/** The row under the playoff cut. There is a line only if all above it are in, and all below out. */
export function firstOut(division: DivisionDay, rows: Standing[]): Standing | undefined {
  const at = rows.findIndex(({ seed }) => seed === null);
  const isClean = at >= 0 && rows.slice(at).every(({ missedCut }) => missedCut);
  return isClean && division.complete && !hadNoPlayoffs(division) ? rows[at] : undefined;
}

export function standingFigures(row: Standing): Record<'place' | 'record' | 'difference', string> {
  const { place, isTied, played, wins, losses, ties, goalDifference } = row;
  return {
    place: played === 0 ? '–' : `${isTied ? 'T' : ''}${place}`,
    record: `${wins}-${losses}-${ties}`,
    difference: `${goalDifference > 0 ? '+' : ''}${goalDifference}`,
  };
}

/** Ties between pools are explained only once the seeds are final; until then most rows have one. */
export function standingNote(row: Standing, complete: boolean): string {
  const { hasLeft, awaitsToss, isSeedKept, tieBreak, seedTieBreak, hasExtraGame } = row;
  if (hasLeft) return 'Withdrawn';
  const reasons = awaitsToss
    ? ['Level: a coin toss decides']
    : [
        isSeedKept && 'Bracket kept as played',
        row.played > 0 && tieBreak && `Tiebreak: ${tieBreakNames[tieBreak].toLowerCase()}`,
        complete && seedTieBreak && `Seeding: ${tieBreakNames[seedTieBreak].toLowerCase()}`,
      ];
  return [...reasons, hasExtraGame && '4th game does not count'].filter(Boolean).join(' · ');
}

/** "Tied for 2nd in Tomcat Pool A, with 4 points" */
export function placeText({ division, pool, standing }: TeamDay): string {
  const { place, isTied, played, points, withdrawn, seed } = standing;
  const table = `${divisionNames[division]} Pool ${pool}`;
  if (played === 0 || withdrawn) return table;
  const ordinal = `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
  const text = `${isTied ? 'Tied for ' : ''}${ordinal} in ${table}, with ${countOf(points, 'point')}`;
  return seed === null ? text : `${text} · Seed ${seed}`;
}

export function scoringKey(rules: ScoringRules, division: DivisionDay): string {
  const { win, tie, loss, marginCap } = rules;
  return [
    `Points: ${win} for a win, ${tie} for a tie, ${loss} for a loss.`,
    `One game adds at most ${marginCap} to the goal difference.`,
    hadNoPlayoffs(division)
      ? 'The playoffs were called off.'
      : `The playoffs have ${division.playoffPlaces} places.`,
  ].join(' ');
}
