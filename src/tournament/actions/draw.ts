import { formatDate, formatTime, MIDNIGHT } from '../calendar';
import { makeDraw, type Drawn, type DrawWishes } from '../draw';
import { teamName } from '../game';
import { countOf } from '../names';
import { askStaff } from '../questions';
import type { Result } from '../season';
import type { Change, Situation } from './change';
import type { ActionOf } from './schema';

export function previewDraw(
  { season, content, divisions, tournament, time }: Situation,
  wishes: DrawWishes,
): Drawn {
  // A draw stores no names, so that a sheet can be renamed after it.
  const { sheetNames: _names, ...format } = content.schedule;
  const { start } = format;
  if (start < time && time < MIDNIGHT) {
    const soon = Math.ceil((time + 10) / 15) * 15;
    const choice = askStaff(wishes, {
      heading: `The first games were due at ${formatTime(start)}.`,
      lines: [`If play has not begun, the day can start at ${formatTime(soon)}.`],
      choices: { keep: `Keep ${formatTime(start)}`, later: `Start at ${formatTime(soon)}` },
    });
    if (choice === 'later') format.start = soon;
  }
  const { draw, notes } = makeDraw(season.teams, divisions, format, wishes);
  const unlisted = divisions
    .filter(({ id, isUnlisted }) => isUnlisted && draw.pools.some((pool) => pool.division === id))
    .map(
      ({ name }) => `${name} is no longer in the settings, but still has teams, so it is drawn.`,
    );
  const day = formatDate(tournament, { dateStyle: 'long' });
  const past = time >= MIDNIGHT ? [`These games start on ${day}, which has passed.`] : [];
  return { draw, notes: [...past, ...unlisted, ...notes] };
}

export function publishDraw(situation: Situation, action: ActionOf<'publish-draw'>): Change {
  const { season } = situation;
  const { draw } = previewDraw(situation, action);
  const change = {
    season: { ...season, draw },
    what: 'Publish the draw',
    isNewDraw: true,
  } as const;
  if (!season.draw) return change;

  // From what is stored, which includes the scores that a withdrawal has turned into forfeits.
  const results = Object.values(season.draw.results).filter((result) => result !== undefined);
  const describe = ({ sides: [home, away] }: Result): string => {
    const score = home.goals === null ? 'vs' : `${home.goals}–${away.goals}`;
    const forfeit = home.goals === null ? ' (forfeit)' : '';
    return `${teamName(season.teams, home.team)} ${score} ${teamName(season.teams, away.team)}${forfeit}`;
  };
  const heading =
    results.length > 0
      ? `A new draw would clear ${countOf(results.length, 'result')}.`
      : 'Replace the published draw?';
  const loss =
    'Teams get other opponents and times. Delays, closed sheets and withdrawals are cleared.';
  return {
    ...change,
    confirm: { heading, lines: [loss, ...results.map(describe)], yes: 'Replace it', isGrave: true },
  };
}

export function announce({ season, now }: Situation, { text }: ActionOf<'announce'>): Change {
  const { announcedOn: _earlier, ...rest } = season;
  if (!text) return { season: { ...rest, announcement: null }, what: 'Clear the announcement' };
  return {
    season: { ...rest, announcement: text, announcedOn: now.date },
    what: `Announce "${text}"`,
  };
}
