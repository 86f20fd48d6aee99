import { formatOf, type DivisionFormat } from './division';
import type { DayFormat, IsoDate } from './format';
import { hasResults, type Season } from './season';

/** Why a draw with no results may need making again, after the settings have changed. */
export function whyOutdated(
  { draw, divisions, expectedDate }: Pick<Season, 'draw' | 'divisions' | 'expectedDate'>,
  schedule: DayFormat,
  tournament: IsoDate,
  today: IsoDate,
): string | undefined {
  if (!draw || hasResults(draw)) return undefined;
  const hasOtherGames = divisions.some((division) => {
    const drawn = draw.formats[division.id];
    return drawn && gamesKey(drawn) !== gamesKey(division);
  });
  if (hasOtherGames)
    return 'The games or playoffs were changed in the settings. The published draw has the old ones.';

  // A draw that is made on the day may start later than the settings say.
  const start = today < tournament ? draw.format.start : schedule.start;
  if (timesKey({ ...draw.format, start }) !== timesKey(schedule))
    return 'The times or sheets were changed in the settings. The published draw has the old ones.';

  const hasMishaps = Object.values(draw.dayChanges ?? {}).some((day) =>
    Object.values(day).some(Boolean),
  );
  if (expectedDate && expectedDate !== tournament && (hasMishaps || draw.closedSheets.length > 0))
    return 'The date was changed. The draw still has the old date’s delays and closures.';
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
