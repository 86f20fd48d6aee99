import type { DivisionId } from '../../tournament/division';
import type { DivisionDay } from '../../tournament/division-day';
import { divisionNames } from '../../tournament/pairings';
import type { HeadingWords } from './heading';

export const CHAMPIONS = 'Champions';

export const pastChampionsWords: HeadingWords = {
  eyebrow: 'Over the years',
  heading: 'Past champions',
};

export function championsHeading(year: number): string {
  return `${year} champions`;
}

export function championsTitle(division: DivisionId): string {
  return `${divisionNames[division]} champions`;
}

/** How the title was won. Empty while it is not. */
export function titleStory({ champion, bracket }: DivisionDay): string {
  const final = bracket.at(-1)?.games[0];
  if (!champion || !final) return '';
  if (champion.onStandings) return 'On the standings, since play ended early';
  if (final.status === 'bye') return 'The last team left in the playoffs';
  if (final.status === 'forfeit') return 'Won the final by forfeit';
  const [own, other] = final.home.won ? [final.home, final.away] : [final.away, final.home];
  return final.shootout
    ? `Beat ${other.name} in a shootout, after a ${own.goals}–${other.goals} final`
    : `Beat ${other.name} ${own.goals}–${other.goals} in the final`;
}
