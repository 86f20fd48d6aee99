import { formatOf, type DivisionFormat } from './division';
import type { DayFormat, IsoDate } from './format';
import { hasResults, type Season } from './season';

/** Why a draw with no results may need making again, after the settings have changed. */
export function whyOutdated(
  { draw, divisions }: Pick<Season, 'draw' | 'divisions'>,
  schedule: DayFormat,
  tournament: IsoDate,
  today: IsoDate,
): string | undefined {
  if (!draw || hasResults(draw)) return undefined;
  const { format, formats } = draw.settings ?? draw;
  const remedy = 'Draw again, or import the schedule again.';
  const hasOtherGames = divisions.some((division) => {
    const drawn = formats[division.id];
    return drawn && gamesKey(drawn) !== gamesKey(division);
  });
  if (hasOtherGames)
    return `The games or playoffs were changed in the settings, but the schedule has the old ones. ${remedy}`;

  // A draw that is made on the day may start later than the settings say.
  const start = today < tournament ? format.start : schedule.start;
  if (timesKey({ ...format, start }) !== timesKey(schedule))
    return `The times or sheets were changed in the settings, but the schedule has the old ones. ${remedy}`;
  return undefined;
}

/** A cup's name is left out, since a published draw follows it. */
function gamesKey(format: DivisionFormat): string {
  return JSON.stringify({ ...formatOf(format), cups: format.cups.length });
}

function timesKey(format: DayFormat): string {
  return [
    format.start,
    format.sheets,
    format.gameMinutes,
    format.breakMinutes,
    format.resurfacingMinutes,
    format.roundsBetweenResurfacings,
    ...format.days.flatMap(({ start, end }) => [start, end]),
  ].join();
}
