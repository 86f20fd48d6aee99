import { formatTime } from '../calendar';
import type { ActionOf } from './schema';
import { makeDraw, type Drawn } from '../draw';
import { isReplaceable } from '../dropouts';
import type { TimeOfDay } from '../format';
import { describeGame, isSettled } from '../game';
import { latestResults } from '../game-day';
import { divisionNames, type Entrant, type TeamId } from '../pairings';
import { countOf } from '../names';
import { firstOpenRound, reflow } from '../planning/reflow';
import { Refused } from '../refused';
import { isDrawn } from '../season';
import { timetable } from '../timetable';
import { dayOf, findTeam, publishedDraw, withDraw, withTeam } from './change';
import type { Change, Situation } from './change';

const MIDNIGHT = 24 * 60;

export function previewDraw({ season, content }: Situation, shuffle: number): Drawn {
  return makeDraw(season.teams, content.divisions, content.schedule, shuffle);
}

export function publishDraw(situation: Situation, action: ActionOf<'publish-draw'>): Change {
  const { season } = situation;
  const { draw } = previewDraw(situation, action.shuffle);
  const results = season.draw ? latestResults(dayOf(situation)) : [];
  if (results.length > 0 && !action.confirmed) {
    const message = `A new draw would clear ${countOf(results.length, 'result')}.`;
    throw new Refused(message, results.map(describeGame));
  }
  return { season: { ...season, draw }, what: 'Publish the draw' };
}

/** The replacement takes over the dropout's pool and games. Nobody else's day changes. */
export function replaceTeam({ season }: Situation, action: ActionOf<'replace-team'>): Change {
  const draw = publishedDraw(season);
  const [dropout, team] = [findTeam(season, action.team), findTeam(season, action.replacement)];
  if (!isDrawn(draw, dropout.id)) throw new Refused(`${dropout.name} is not in the draw.`);
  if (isDrawn(draw, team.id)) throw new Refused(`${team.name} is already in the draw.`);
  if (team.status === 'cancelled') throw new Refused(`${team.name} has canceled.`);
  if (team.division !== dropout.division) {
    throw new Refused(`${team.name} is not a ${divisionNames[dropout.division]} team.`);
  }
  if (!isReplaceable(draw, dropout)) {
    throw new Refused(
      `${dropout.name} already has a result. Clear it first, or withdraw the team.`,
    );
  }

  const swap = (id: TeamId): TeamId => (id === dropout.id ? team.id : id);
  const swapIn = (side: Entrant): Entrant => ('team' in side ? { team: swap(side.team) } : side);
  let next = withDraw(season, {
    pools: draw.pools.map((pool) => ({ ...pool, teams: pool.teams.map(swap) })),
    fixtures: draw.fixtures.map((game) => ({
      ...game,
      home: swapIn(game.home),
      away: swapIn(game.away),
      ...(game.extraFor && { extraFor: swap(game.extraFor) }),
    })),
    withdrawals: draw.withdrawals.filter((gone) => gone.team !== dropout.id),
  });
  next = withTeam(next, { ...dropout, status: 'cancelled' });
  next = withTeam(next, { ...team, status: 'registered' });
  return { season: next, what: `Replace ${dropout.name} with ${team.name}` };
}

export function delay(situation: Situation, { minutes, ...action }: ActionOf<'delay'>): Change {
  const { fixtures, format, delays: earlier } = publishedDraw(situation.season);
  const day = dayOf(situation);
  const fromRound =
    action.fromRound ??
    firstOpenRound(day, timeOnTheDay(situation)) ??
    day.games.find((game) => !isSettled(game))?.round;
  if (fromRound === undefined) throw new Refused('Every game has been played.');
  if (!day.games.some(({ round }) => round === fromRound)) {
    throw new Refused(`There is no round ${fromRound}.`);
  }

  const delays = [...earlier, { fromRound, minutes }];
  const slots = timetable(fixtures, format, delays);
  const lateBy = delays.reduce(
    (sum, one) => sum + (one.fromRound <= fromRound ? one.minutes : 0),
    0,
  );
  if (lateBy < 0 || slots.some(({ start, end }) => end < start)) {
    throw new Refused(`Round ${fromRound} cannot start that early.`);
  }
  if (minutes > 0 && slots.some(({ end }) => end > MIDNIGHT)) {
    throw new Refused('That would take the day past midnight.');
  }
  const by = countOf(Math.abs(minutes), 'minute');
  const what = minutes < 0 ? `Take ${by} off the delay` : `Delay the day by ${by}`;
  const { season } = situation;
  return { season: minutes === 0 ? season : withDraw(season, { delays }), what };
}

export function setSheet(
  situation: Situation,
  { type, sheet, confirmed }: ActionOf<'close-sheet' | 'reopen-sheet'>,
): Change {
  const closing = type === 'close-sheet';
  const day = dayOf(situation);
  const own = day.sheets.find((other) => other.sheet === sheet);
  if (!own) throw new Refused(`There is no sheet ${sheet}.`);
  if (own.closed === closing) {
    throw new Refused(`Sheet ${sheet} is already ${closing ? 'closed' : 'open'}.`);
  }
  const sheetsThatAre = (closed: boolean): number[] =>
    day.sheets
      .filter((one) => (one === own ? closing : one.closed) === closed)
      .map((one) => one.sheet);
  const open = sheetsThatAre(false);
  if (open.length === 0) throw new Refused('That is the last open sheet. Delay the day instead.');

  const draw = publishedDraw(situation.season);
  const fixtures = reflow(draw, day, open, timeOnTheDay(situation));
  const end = timetable(fixtures, draw.format, draw.delays).at(-1)?.end ?? 0;
  if (closing && end > MIDNIGHT && !confirmed) {
    const consequence = `The last game would end at ${formatTime(end)}, unless a sheet reopens.`;
    throw new Refused('That would take the day past midnight.', [consequence]);
  }
  return {
    season: withDraw(situation.season, { fixtures, closedSheets: sheetsThatAre(true) }),
    what: `${closing ? 'Close' : 'Reopen'} sheet ${sheet}`,
  };
}

export function announce({ season }: Situation, { text }: ActionOf<'announce'>): Change {
  const what = text ? `Announce "${text}"` : 'Clear the announcement';
  return { season: { ...season, announcement: text || null }, what };
}

function timeOnTheDay({ now, tournament }: Situation): TimeOfDay | null {
  return now.date === tournament ? now.time : null;
}
