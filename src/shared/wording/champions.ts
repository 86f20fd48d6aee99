import type { DivisionId } from '../../tournament/division';
import type { Champion, Cup, DivisionDay } from '../../tournament/division-day';
import { isolated, joinWords } from '../../tournament/names';
import type { TeamId } from '../../tournament/pairings';
import type { HeadingWords } from './heading';

export const CHAMPIONS = 'Champions';

export const pastChampionsWords: HeadingWords = {
  eyebrow: 'Over the years',
  heading: 'Past champions',
};

export function championsHeading(year: number): string {
  return `${year} champions`;
}

/** "Elk champions", "Otter Cup champions", or with neither name "Champions". */
export function championsTitle(divisionName: string, cupName = ''): string {
  const prize = joinWords(divisionName, cupName);
  return prize ? `${prize} champions` : CHAMPIONS;
}

export interface WonTitle {
  division: DivisionId;
  heading: string;
  team: TeamId;
  name: string;
  /** How the title was won. */
  story: string;
  /** Who won the bronze game, or that the standings decided on uneven games. Often empty. */
  footnote: string;
}

/** The titles won so far: one for each cup, or the table's if there are no playoffs. */
export function titlesOf(own: DivisionDay): WonTitle[] {
  const { division, name, cups, champion } = own;
  const title = (winner: Champion | null, cup?: Cup): WonTitle[] => {
    if (!winner) return [];
    return [
      {
        division,
        team: winner.team,
        name: winner.name,
        heading: championsTitle(name, cup?.name),
        story: cup ? finalStory(cup) : 'First in the standings',
        footnote: winner.onStandings ? unevenGamesText(own) : bronzeText(cup),
      },
    ];
  };
  return cups.length === 0 ? title(champion) : cups.flatMap((cup) => title(cup.champion, cup));
}

function bronzeText(cup: Cup | undefined): string {
  const game = cup?.games.find(({ stage }) => stage === 'bronze game');
  const winner = game && [game.home, game.away].find(({ won, team }) => won && team);
  return winner ? `Bronze: ${winner.name}` : '';
}

/** "Games were uneven: teams played 2 to 3". Empty if all that stayed have played as many. */
function unevenGamesText({ pools }: DivisionDay): string {
  const played = pools.flatMap(({ rows }) =>
    rows.flatMap((row) => (row.hasLeft ? [] : row.played)),
  );
  const [fewest, most] = [Math.min(...played), Math.max(...played)];
  return fewest < most ? `Games were uneven: teams played ${fewest} to ${most}` : '';
}

/** How a cup was won. Empty while it is not. */
function finalStory({ champion, games }: Cup): string {
  const final = games.find(({ stage }) => stage === 'final');
  if (!champion || !final) return '';
  if (champion.onStandings) return 'On the standings, since play ended early';
  if (final.status === 'bye') return 'The last team left in the playoffs';
  if (final.status === 'forfeit') return 'Won the final by forfeit';
  const [own, other] = final.home.won ? [final.home, final.away] : [final.away, final.home];
  return final.shootout
    ? `Beat ${isolated(other.name)} in a shootout, after a ${own.goals}–${other.goals} final`
    : `Beat ${isolated(other.name)} ${own.goals}–${other.goals} in the final`;
}
