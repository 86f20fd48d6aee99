import type { TournamentTime } from '../format';
import { teamsIn, type Game } from '../game';
import { isMedalGame, type TeamId } from '../pairings';
import { spanOf } from './bookings';
import { overlap, shareTeam } from './conflicts';
import type { Candidate, DayToFill } from './day-limits';
import { sheetNumbers } from './first-plan';
import type { Plan } from './queue';
import { canShareSheets, type Starter } from './sheets';
import { mayShareTeam } from './spacing';

/**
 * The games that can start at this time, in their order, each with the sheets that it could take.
 * @param nearby The booked games that are not long over.
 */
export function startersAt(
  start: TournamentTime,
  waiting: Candidate[],
  nearby: Game[],
  plan: Plan,
  { draw, day, changeover }: DayToFill,
): Starter[] {
  const { queue } = plan;
  const open = sheetNumbers(draw.format.sheets).filter((one) => !draw.closedSheets.includes(one));
  const nextBreak = queue.breaks.find((one) => one.day === day.index && !one.pause.sheet);
  const starters: Starter[] = [];
  // A team's games keep their order, so a game that has to wait holds back its teams' later ones.
  const busyTeams = new Set<TeamId>();
  // A game that needs a shorter changeover must not take the ice from one that waits ahead of it.
  let pauseAhead = 0;

  for (const candidate of waiting) {
    const { game, order, longestWait } = candidate.queued;
    if (starters.length === open.length || order > (nextBreak?.order ?? Infinity)) break;
    const teams = teamsIn(game);
    const isTeamBusy = teams.some((team) => busyTeams.has(team));
    for (const team of teams) busyTeams.add(team);
    if (candidate.from > start || isTeamBusy || waitsForOthers(candidate, waiting, plan)) continue;
    if (starters.some((other) => cannotOverlap(other.queued.game, game, plan))) continue;

    const joinsRound = queue.inRounds && starters.length > 0;
    const pause = joinsRound ? 0 : Math.max(pauseAhead, Math.min(changeover, longestWait));
    const taken = takenSheets(candidate, start, pause, nearby, plan);
    const starter = { ...candidate, sheets: taken ? open.filter((one) => !taken.has(one)) : [] };
    if (canShareSheets([...starters, starter])) starters.push(starter);
    else pauseAhead = pause;
  }
  return starters;
}

function cannotOverlap(a: Game, b: Game, { queue: { models } }: Plan): boolean {
  return shareTeam(a, b) || mayShareTeam(models.get(a.id) ?? a, models.get(b.id) ?? b);
}

/** A game waits for those that feed it. The finals stay together, after all that came before them. */
function waitsForOthers({ queued }: Candidate, waiting: Candidate[], { queue }: Plan): boolean {
  const { game, feeders, order } = queued;
  if (feeders.size > 0 && queue.games.some((other) => feeders.has(other.game.id))) return true;
  return (
    game.stage === 'final' &&
    waiting.some((other) => other.queued.order < order && !isMedalGame(other.queued.game))
  );
}

/** The sheets that are in use during a game or the pause before it. Null if it cannot start on any. */
function takenSheets(
  { queued: { game, feeders }, minutes }: Candidate,
  start: TournamentTime,
  pause: number,
  nearby: Game[],
  plan: Plan,
): Set<number | undefined> | null {
  const { queue, breaks } = plan;
  const end = start + minutes;
  const games = nearby.filter((other) => overlap(other, { start: start - pause, end }));
  const holds = breaks.filter((one) => overlap(spanOf(one), { start, end }));
  const mustWait =
    holds.some(({ sheet }) => !sheet) ||
    games.some((other) => (queue.inRounds && other.start < start) || shareTeam(other, game)) ||
    games.some((other) => other.end > start && cannotOverlap(other, game, plan)) ||
    nearby.some((other) => feeders.has(other.id) && other.end > start - pause);
  return mustWait ? null : new Set([...games, ...holds].map(({ sheet }) => sheet));
}
