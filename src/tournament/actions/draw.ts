import { formatDate, formatTime, MIDNIGHT } from '../calendar';
import { makeDraw, type Drawn, type DrawOptions } from '../draw';
import { teamName } from '../game';
import { countOf, isolated } from '../names';
import { askStaff } from '../questions';
import type { Result } from '../season';
import type { Change, Situation } from './change';
import type { ActionOf } from './schema';

export function previewDraw(
  { season, content, divisions, tournament, time }: Situation,
  options: DrawOptions,
): Drawn {
  // A draw stores no names, so that a sheet can be renamed after it.
  const { sheetNames: _names, ...format } = content.schedule;
  const { start } = format;
  if (start < time && time < MIDNIGHT) {
    const soon = Math.ceil((time + 10) / 15) * 15;
    const choice = askStaff(options, {
      heading: `The first games were due at ${formatTime(start)}.`,
      lines: [`If play has not begun, the day can start at ${formatTime(soon)}.`],
      choices: { keep: `Keep ${formatTime(start)}`, later: `Start at ${formatTime(soon)}` },
    });
    if (choice === 'later') format.start = soon;
  }
  const { draw, notes } = makeDraw(season.teams, divisions, format, options);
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
  const nameOf = (team: string): string => isolated(teamName(season.teams, team));
  const describe = ({ sides: [home, away] }: Result): string => {
    const score = home.goals === null ? 'vs' : `${home.goals}–${away.goals}`;
    const forfeit = home.goals === null ? ' (forfeit)' : '';
    return `${nameOf(home.team)} ${score} ${nameOf(away.team)}${forfeit}`;
  };
  const heading =
    results.length > 0
      ? `A new draw would clear ${countOf(results.length, 'result')}.`
      : 'Replace the published draw?';
  const loss =
    'Teams get other opponents and times. Your own games and breaks, delays, closed sheets and withdrawals are cleared.';
  return {
    ...change,
    confirm: { heading, lines: [loss, ...results.map(describe)], yes: 'Replace it', isGrave: true },
  };
}
