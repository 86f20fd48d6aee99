import { dayOf, type Situation } from '../actions/change';
import { formatTime, MIDNIGHT } from '../calendar';
import { iceHours, weekdayAt } from '../days';
import { subjectName } from '../division';
import type { DivisionDay } from '../division-day';
import { countsInTable, nameOf, teamsIn, type Game } from '../game';
import type { GameDay } from '../game-day';
import { countOf, isolated, listOf } from '../names';
import { NO_DIVISION } from '../pairings';
import { overLimit } from '../registration';
import { isDrawn } from '../season';
import type { BuiltSchedule } from './build';
import { hiddenGamesLost } from './hidden-games';
import { gamesByDay } from './report';
import { sharedTeamRisks } from './shared-teams';

const MOST_NAMED = 6;

/** What is unusual about a schedule that can be played, a sentence each. The organizer decides. */
export function remarksOn(before: Situation, built: BuiltSchedule): string[] {
  const { season, placed, guessedPools } = built;
  const after = { ...before, season };
  const day = dayOf(after);
  const idle = season.teams
    .filter(({ id, status }) => status === 'registered' && !isDrawn(season.draw, id))
    .map(({ name }) => name);
  const changed = day.games.filter(({ id }) => placed.includes(id));
  const late = changed.filter(({ status, start }) => status === 'ready' && start < before.time);
  const scored = changed.filter(({ entered }) => entered);
  const calledOff = changed.filter(({ status }) => status === 'called-off');
  const uncounted = day.games.filter(
    ({ stage, division, takesScore }) =>
      stage === 'preliminary' && division === NO_DIVISION && takesScore,
  );
  return [
    ...(idle.length > 0 ? [`${listOf(idle, 'and')} ${idle[1] ? 'have' : 'has'} no game.`] : []),
    ...hiddenGamesLost(before, season),
    ...sharedTeamRisks(day.games, season.draw?.pools ?? []),
    ...outsideTheHours(after, day),
    ...remarkOn(late, 'set for a time that has passed'),
    ...remarkOn(scored, 'changed, with the score kept'),
    ...remarkOn(calledOff, 'called off'),
    ...remarkOn(uncounted, 'between divisions, and so in no table'),
    ...[...guessedPools].map(
      ([{ name }, pool]) => `${name} was given no pool, and is ranked in Pool ${pool}.`,
    ),
    ...day.divisions.flatMap((own) =>
      [
        overLimit(season.teams, own.division, after.divisions) ?? [],
        lackOfFinal(own, subjectName(after.divisions, own.division)),
        own.hasTable ? unevenTables(own, day) : [],
      ].flat(),
    ),
  ];
}

/** "2 games are called off: Owls vs Loons at 9:00 AM and Final at 3:00 PM." Nothing for no games. */
function remarkOn(games: Game[], what: string): string[] {
  if (games.length === 0) return [];
  const names = games
    .slice(0, MOST_NAMED)
    .map((one) => `${nameOf(one)} at ${formatTime(one.start)}`);
  if (games.length > MOST_NAMED) names.push(`${games.length - MOST_NAMED} more`);
  const subject = `${countOf(games.length, 'game')} ${games.length > 1 ? 'are' : 'is'}`;
  return [`${subject} ${what}: ${listOf(names, 'and')}.`];
}

function outsideTheHours({ content, tournament }: Situation, day: GameDay): string[] {
  return gamesByDay(day).flatMap(([index, games]) => {
    const weekday = weekdayAt(tournament, index * MIDNIGHT);
    const hours = iceHours(content.schedule)[index];
    if (!hours) {
      const advice = 'Add it there, so that the dates on the screen and the poster are right.';
      return `${weekday} has ${countOf(games.length, 'game')}, but is not among the days in the settings. ${advice}`;
    }
    const outside = games.filter(({ start, end }) => start < hours.start || end > hours.end);
    const until = hours.end % MIDNIGHT === 0 ? 'midnight' : formatTime(hours.end);
    const span = `${formatTime(hours.start)} to ${until}`;
    return remarkOn(outside, `outside ${weekday}’s hours in the settings, ${span}`);
  });
}

function lackOfFinal({ cups }: DivisionDay, subject: string): string[] {
  const playoffs = cups.flatMap(({ games }) => games);
  if (playoffs.length === 0 || playoffs.some(({ stage }) => stage === 'final')) return [];
  return [`${subject} has playoff games but no Final, so it will have no champion.`];
}

function unevenTables({ pools }: DivisionDay, { games }: GameDay): string[] {
  return pools.flatMap(({ rows }) => {
    const counts = rows.map(({ team, name }) => ({
      name: isolated(name),
      games: games.filter((one) => teamsIn(one).includes(team) && countsInTable(one, team)).length,
    }));
    counts.sort((a, b) => a.games - b.games);
    const [fewest, most] = [counts[0], counts.at(-1)];
    if (!fewest || !most || fewest.games === most.games) return [];
    return `${most.name} has ${countOf(most.games, 'game')} in its table, and ${fewest.name} has ${fewest.games}. The table ranks their totals as they are.`;
  });
}
