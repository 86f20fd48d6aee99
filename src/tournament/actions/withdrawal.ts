import type { DivisionDay } from '../division-day';
import { hasWithdrawn } from '../dropouts';
import { teamName, teamsIn } from '../game';
import { hasBegun } from '../game-state';
import { countOf, isolated } from '../names';
import { isPlayoff } from '../pairings';
import { askStaff, type Answers } from '../questions';
import type { Season, Team, Withdrawal } from '../season';
import { dayOf, publishedDraw, withDraw, type Situation } from './change';

/** The season after a drawn team leaves, and a sentence on what becomes of its games. */
export function withWithdrawal(
  situation: Situation,
  team: Team,
  answers: Answers,
): { season: Season; effect: string } {
  const { season, time } = situation;
  const draw = publishedDraw(season);
  if (hasWithdrawn(draw, team)) return { season, effect: 'It has already withdrawn.' };

  const day = dayOf(situation);
  const own = day.games.filter((game) => teamsIn(game).includes(team.id) && game.needsScore);
  // Another pool's playoffs may have begun, which this team's results have no part in.
  const beforePlayoffs = !day.games.some(
    (game) =>
      isPlayoff(game) &&
      hasBegun(game, time) &&
      own.some((one) => one === game || game.decidedBy.includes(one.id)),
  );
  const leaving = (more?: Partial<Withdrawal>): Season =>
    withDraw(season, {
      withdrawals: [...draw.withdrawals, { team: team.id, beforePlayoffs, at: time, ...more }],
    });
  const rest = 'It forfeits its remaining games. Its results so far stand.';
  if (own.length === 0) return { season: leaving(), effect: 'Its remaining games are called off.' };
  if (!beforePlayoffs) return { season: leaving(), effect: rest };

  const played = own.filter((game) => game.takesIce && hasBegun(game, time));
  const options = {
    forfeit: {
      season: leaving(),
      effect: 'It forfeits all its games, played or not, so that every opponent is treated alike.',
    },
    stand: { season: leaving({ playedGamesStand: true }), effect: rest },
  };
  if (played.length === 0) return options.forfeit;

  const placesAfter = (choice: keyof typeof options): string[] =>
    dayOf({ ...situation, season: options[choice].season })
      .divisions.filter(({ division }) => division === team.division)
      .flatMap((division) => placesIn(division, season));
  const [ifForfeited, ifStanding] = [placesAfter('forfeit'), placesAfter('stand')];
  const differences = (places: string[], other: string[]): string =>
    places.filter((line) => !other.includes(line)).join(' ');
  const choice = askStaff(answers, {
    heading: `Do the results of ${isolated(team.name)} so far stand?`,
    lines:
      differences(ifForfeited, ifStanding) === ''
        ? ['The places and points are the same either way for now. It is ranked last.']
        : [
            `If it forfeits them: ${differences(ifForfeited, ifStanding)}`,
            `If they stand: ${differences(ifStanding, ifForfeited)}`,
          ],
    choices: { forfeit: 'It forfeits them all', stand: 'Its results stand' },
  });
  return options[choice];
}

/** A sentence for each table, and one for the seeds once they are known. */
function placesIn({ pools, seeds, playoffPlaces }: DivisionDay, { teams }: Season): string[] {
  const tables = pools.map(({ name, rows }) => {
    const places = rows
      .filter(({ withdrawn }) => !withdrawn)
      .map((row) => `${row.place}. ${isolated(row.name)} (${countOf(row.points, 'point')})`);
    return `${pools.length > 1 ? `Pool ${name} is` : 'The table is'} ${places.join(', ')}.`;
  });
  const seeded = seeds
    .slice(0, pools.length > 1 ? playoffPlaces : 0)
    .map((id, index) => `${index + 1}. ${id ? isolated(teamName(teams, id)) : 'by a toss'}`);
  return seeded.length > 0 ? [...tables, `The seeds are ${seeded.join(', ')}.`] : tables;
}
