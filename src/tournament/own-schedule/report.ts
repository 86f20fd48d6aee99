import { dayOf, type Situation } from '../actions/change';
import { formatDate, formatTimeRange, MIDNIGHT } from '../calendar';
import { dateAt, isNight } from '../days';
import { sheetName } from '../format';
import type { Game } from '../game';
import type { GameDay } from '../game-day';
import { groupBy } from '../group-by';
import { countOf, isolated } from '../names';
import type { TeamId } from '../pairings';
import { drawnPool } from '../season';
import { lastEnd } from '../timetable';
import { dayOfPlay } from './fitted-format';

interface ReportSection {
  heading: string;
  lines: string[];
}

/** The schedule in brief: its days and breaks, then each team's games and shortest rest. */
export function scheduleReport(situation: Situation): ReportSection[] {
  const { teams, draw } = situation.season;
  const day = dayOf(situation);
  const divisions = day.divisions.map(({ division, name, pools }) => ({
    heading: name ? `Games and rest: ${name}` : 'Games and rest',
    lines: teams.flatMap((team) => {
      const pool = team.division === division && drawnPool(draw, team.id);
      if (!pool) return [];
      const where = pools.length > 1 ? ` (Pool ${pool})` : '';
      return `${isolated(team.name)}${where}: ${gamesAndRest(team.id, day)}`;
    }),
  }));
  const outline = { heading: 'Days and breaks', lines: daysAndBreaks(situation, day) };
  return [outline, ...divisions].filter(({ lines }) => lines.length > 0);
}

/** The games that take ice, by the index of their day. Any from before a postponement are left out. */
export function gamesByDay({ games }: GameDay): [number, Game[]][] {
  const onIce = games.filter(({ takesIce, start }) => takesIce && start >= 0);
  return [...groupBy(onIce, dayOfPlay)];
}

/** These lines show the organizer whether dates and afternoons were read rightly. */
function daysAndBreaks({ tournament, content }: Situation, day: GameDay): string[] {
  return gamesByDay(day).flatMap(([index, games]) => {
    const date = formatDate(dateAt(tournament, index * MIDNIGHT));
    const hours = formatTimeRange(games[0]?.start ?? 0, lastEnd(games));
    const breaks = day.breaks
      .filter((pause) => dayOfPlay(pause) === index)
      .map(({ name, start, minutes, sheet }) => {
        const where = sheet ? `, on ${sheetName(content, sheet)}` : '';
        return `${name}: ${formatTimeRange(start, start + minutes)}${where}`;
      });
    return [`${date}: ${countOf(games.length, 'game')}, ${hours}`, ...breaks];
  });
}

/** Counts the games that name the team, and not those that it may reach in the playoffs. */
function gamesAndRest(team: TeamId, day: GameDay): string {
  const games = day.games.filter(({ home, away }) =>
    [home, away].some(({ entrant }) => 'team' in entrant && entrant.team === team),
  );
  const onIce = games.filter(({ takesIce }) => takesIce);
  const rests = onIce.flatMap(({ end }, index) => {
    const next = onIce[index + 1];
    return next && !isNight({ start: end, end: next.start }) ? next.start - end : [];
  });
  const [count, shortest] = [countOf(games.length, 'game'), Math.min(...rests)];
  if (rests.length === 0) return count;
  if (shortest === 0) return `${count}, two with no rest between`;
  return `${count}, shortest rest ${countOf(shortest, 'minute')}`;
}
