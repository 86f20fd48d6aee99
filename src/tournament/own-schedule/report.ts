import { dayOf, type Situation } from '../actions/change';
import { formatDate, formatTime, formatTimeRange, MIDNIGHT } from '../calendar';
import { dateAt, iceHours, isNight, weekdayAt } from '../days';
import { keepsScores, subjectName } from '../division';
import { sheetName } from '../format';
import { countsInTable, nameOf, teamName, teamsIn, type Game } from '../game';
import type { GameDay } from '../game-day';
import { groupBy } from '../group-by';
import { countOf, isolated, listOf } from '../names';
import { isPlayoff, NO_DIVISION, type TeamId } from '../pairings';
import { overLimit } from '../registration';
import { isDrawn } from '../season';
import { lastEnd } from '../timetable';
import type { BuiltSchedule } from './build';
import { dayOfPlay } from './fitted-format';

// What the organizer should know of a schedule that can be played. None of it stands in the way.

const MOST_NAMED = 6;

/** A line for each day and each break, by which the organizer can see that the times were read rightly. */
export function outlineOf(situation: Situation): string[] {
  const { tournament, content } = situation;
  const { games, breaks } = dayOf(situation);
  const onIce = games.filter(({ takesIce, start }) => takesIce && start >= 0);
  return [...groupBy(onIce, dayOfPlay)].flatMap(([index, own]) => [
    `${formatDate(dateAt(tournament, index * MIDNIGHT))}: ${countOf(own.length, 'game')}, ${formatTimeRange(own[0]?.start ?? 0, lastEnd(own))}`,
    ...breaks
      .filter((pause) => dayOfPlay(pause) === index)
      .map(({ name, start, minutes, sheet }) => {
        const where = sheet ? `, on ${sheetName(content, sheet)}` : '';
        return `${name}: ${formatTimeRange(start, start + minutes)}${where}`;
      }),
  ]);
}

/** For each division, a line for each team: "Owls: 3 games, shortest rest 22 minutes". */
export function teamReport(situation: Situation): { heading: string; lines: string[] }[] {
  const { season } = situation;
  const day = dayOf(situation);
  return day.divisions
    .map(({ division, name, pools }) => ({
      heading: `Games and rest${name && `: ${name}`}`,
      lines: season.teams
        .filter((team) => team.division === division && isDrawn(season.draw, team.id))
        .map(({ id, name: team }) => {
          const pool =
            pools.length > 1 && pools.find(({ rows }) => rows.some((row) => row.team === id));
          const games = gamesOf(id, day);
          const where = pool ? ` (Pool ${pool.name})` : '';
          return `${isolated(team)}${where}: ${countOf(games.length, 'game')}${restText(games)}`;
        }),
    }))
    .filter(({ lines }) => lines.length > 0);
}

/** The games that name the team. Those that it may reach in the playoffs are not counted. */
function gamesOf(team: TeamId, { games }: GameDay): Game[] {
  return games.filter(({ home, away }) =>
    [home, away].some(({ entrant }) => 'team' in entrant && entrant.team === team),
  );
}

function restText(games: Game[]): string {
  const onIce = games.filter(({ takesIce }) => takesIce);
  const rests = onIce.flatMap((game, index) => {
    const pause = { start: game.end, end: onIce[index + 1]?.start ?? Infinity };
    return pause.end === Infinity || isNight(pause) ? [] : pause.end - pause.start;
  });
  if (rests.length === 0) return '';
  const shortest = Math.min(...rests);
  return shortest > 0
    ? `, shortest rest ${countOf(shortest, 'minute')}`
    : ', two with no rest between';
}

/** What is unusual about the schedule, a sentence each. */
export function remarksOn(before: Situation, built: BuiltSchedule): string[] {
  const { season, placed, guessedPools } = built;
  const after = { ...before, season };
  const day = dayOf(after);
  const idle = season.teams.filter(
    ({ id, status }) => status === 'registered' && !isDrawn(season.draw, id),
  );
  const changed = day.games.filter(({ id }) => placed.includes(id));
  const about = (games: Game[], [one, many]: [string, string]): string =>
    games.length === 0
      ? ''
      : `${countOf(games.length, 'game')} ${games[1] ? many : one}: ${named(games)}.`;
  return [
    idle.length > 0 &&
      `${listOf(
        idle.map(({ name }) => name),
        'and',
      )} ${idle[1] ? 'have' : 'has'} no game.`,
    ...outsideTheHours(after, day),
    about(
      changed.filter(({ status, start }) => status === 'ready' && start < before.time),
      ['has a start that has passed', 'have a start that has passed'],
    ),
    about(
      changed.filter(({ entered }) => entered),
      ['changes, and keeps its score', 'change, and keep their scores'],
    ),
    about(
      changed.filter(({ status }) => status === 'called-off'),
      ['is called off', 'are called off'],
    ),
    about(
      day.games.filter(
        ({ stage, division, takesScore }) =>
          stage === 'preliminary' && division === NO_DIVISION && takesScore,
      ),
      [
        'is between divisions, and counts in no table',
        'are between divisions, and count in no table',
      ],
    ),
    ...[...guessedPools].map(
      ([{ name }, pool]) => `${name} was given no pool, and is ranked in Pool ${pool}.`,
    ),
    ...day.divisions.flatMap(({ division }) => divisionRemarks(division, after, day)),
  ].filter((remark) => typeof remark === 'string' && remark !== '') as string[];
}

function outsideTheHours({ content, tournament }: Situation, { games }: GameDay): string[] {
  const hours = iceHours(content.schedule);
  const onIce = games.filter(({ takesIce, start }) => takesIce && start >= 0);
  return [...groupBy(onIce, dayOfPlay)].flatMap(([index, own]) => {
    const weekday = weekdayAt(tournament, index * MIDNIGHT);
    const open = hours[index];
    if (!open) {
      return `${weekday} has ${countOf(own.length, 'game')}, but is not among the days in the settings. Add it there, so that the dates on the screen and the poster are right.`;
    }
    const outside = own.filter(({ start, end }) => start < open.start || end > open.end);
    if (outside.length === 0) return [];
    const span = `${formatTime(open.start)} to ${open.end % MIDNIGHT ? formatTime(open.end) : 'midnight'}`;
    const verb = outside[1] ? 'are' : 'is';
    return `${countOf(outside.length, 'game')} ${verb} outside ${weekday}’s hours in the settings, ${span}: ${named(outside)}.`;
  });
}

function divisionRemarks(id: string, { season, divisions }: Situation, day: GameDay): string[] {
  const subject = subjectName(divisions, id);
  const excess = overLimit(season.teams, id, divisions) ?? '';
  if (!divisions.some((division) => division.id === id && keepsScores(division))) return [excess];

  const games = day.games.filter(({ division }) => division === id);
  const playoffs = games.filter(isPlayoff);
  const hasNoFinal = playoffs.length > 0 && playoffs.every(({ stage }) => stage !== 'final');
  const uneven = (season.draw?.pools ?? [])
    .filter(({ division }) => division === id)
    .flatMap(({ teams }) => {
      const counted = (team: TeamId): number =>
        games.filter((game) => teamsIn(game).includes(team) && countsInTable(game, team)).length;
      const sorted = teams.toSorted((a, b) => counted(a) - counted(b));
      const [fewest = '', most = ''] = [sorted[0], sorted.at(-1)];
      if (counted(fewest) === counted(most)) return [];
      const [one, other] = [most, fewest].map((team) => isolated(teamName(season.teams, team)));
      return `${one} has ${countOf(counted(most), 'game')} in its table, and ${other} has ${counted(fewest)}. The table ranks their totals as they are.`;
    });
  return [
    excess,
    hasNoFinal ? `${subject} has playoff games but no Final, so it will have no champion.` : '',
    ...uneven,
  ];
}

function named(games: Game[]): string {
  const names = games.map((game) => `${nameOf(game)} at ${formatTime(game.start)}`);
  const shown = names.slice(0, MOST_NAMED);
  return listOf(
    names.length > MOST_NAMED ? [...shown, `${names.length - MOST_NAMED} more`] : names,
    'and',
  );
}
