import { formatTime, MIDNIGHT } from '../../tournament/calendar';
import { countOf } from '../../tournament/names';
import type { Fit } from '../../tournament/planning/fit';

/** "With every place taken: 34 games, ending at 4:20 PM.", or each day's games and end. */
export function describeFit({ games, days }: Fit): string {
  const endings = days.map(({ end }, index) =>
    end > (index + 1) * MIDNIGHT ? 'ending after midnight' : `ending at ${formatTime(end)}`,
  );
  const total = `With every place taken: ${countOf(games, 'game')}`;
  if (days.length === 1) return `${total}, ${endings.join()}.`;
  const eachDay = days.map((day, index) =>
    day.games > 0
      ? `Day ${index + 1} has ${day.games}, ${endings[index]}.`
      : `Day ${index + 1} has none.`,
  );
  return `${total}. ${eachDay.join(' ')}`;
}
