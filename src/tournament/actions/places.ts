import { asCanceled, banWarnings, hasBans } from '../cancellation';
import { findDivision, subjectName, type DivisionId } from '../division';
import { isReplaceable, vacancyFor } from '../dropouts';
import { describeGame } from '../game';
import { isolated } from '../names';
import type { Entrant, TeamId } from '../pairings';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import { overLimit, registration } from '../registration';
import { hasResults, isDrawn, type Draw, type ResultSide, type Season, type Team } from '../season';
import { dayOf, findTeam, publishedDraw, withDraw, withTeam } from './change';
import type { Change, Situation } from './change';
import type { ActionOf } from './schema';

/** Once a draw is published, the place comes with games only if a dropout can hand them over. */
export function acceptTeam(situation: Situation, action: ActionOf<'accept-team'>): Change {
  const { season, divisions, tournament } = situation;
  const team = findTeam(season, action.team);
  if (team.status !== 'waitlisted') throw new Refused(`${team.name} is not on the waitlist.`);
  const { offered } = registration(season.teams, team.division, divisions);
  if (!offered[0]) throw new Refused(`${subjectName(divisions, team.division)} has no free place.`);
  askIfOutOfTurn(team, offered, action);
  const bans = banWarnings(team, season, tournament);
  if (bans.length > 0) {
    const choices = { yes: 'Give it the place anyway' };
    askStaff(action, {
      heading: 'Give a banned team a place?',
      lines: bans,
      choices,
      isGrave: true,
    });
  }
  const dropout = vacancyFor(season, team);
  if (dropout) return handOver(situation, dropout, team, action);
  const placed = withTeam(season, { ...team, status: 'registered' });
  if (!season.draw) return { season: placed, what: `Give ${team.name} a place` };
  const lines = [
    'The draw is published, and only a dropout that has not played can hand over its games.',
    hasResults(season.draw)
      ? 'A new draw would include it, but would clear every result.'
      : 'A new draw would include it.',
  ];
  return {
    season: placed,
    what: `Give ${team.name} a place, with no games`,
    confirm: {
      heading: `${team.name} would have no games.`,
      lines,
      yes: 'Give it the place anyway',
      isGrave: true,
    },
  };
}

/** The replacement takes over the dropout's pool and games. */
export function replaceTeam(situation: Situation, action: ActionOf<'replace-team'>): Change {
  const { season, content, divisions, tournament } = situation;
  const draw = publishedDraw(season);
  const [dropout, team] = [findTeam(season, action.team), findTeam(season, action.replacement)];
  if (!isDrawn(draw, dropout.id)) throw new Refused(`${dropout.name} is not in the draw.`);
  if (isDrawn(draw, team.id)) throw new Refused(`${team.name} is already in the draw.`);
  if (team.status === 'cancelled') throw new Refused(`${team.name} has canceled.`);
  if (team.division !== dropout.division) {
    throw new Refused(`${team.name} is not in ${findDivision(divisions, dropout.division).name}.`);
  }
  if (!isReplaceable(draw, dropout)) {
    throw new Refused(`${dropout.name} has played. Clear its scores first, or withdraw the team.`);
  }
  const { waitlist } = registration(season.teams, team.division, divisions);
  if (team.status === 'waitlisted') askIfOutOfTurn(team, waitlist.slice(0, 1), action);

  const change = handOver(situation, dropout, team, action);
  const room = makeRoom(situation, change.season, team.division);
  const lines = [
    `${team.name} takes over its games.`,
    ...banWarnings(team, season, tournament),
    ...room.lines,
  ];
  if (dropout.status !== 'cancelled' && hasBans(content.cancellation))
    lines.push('No ban is recorded. To apply the policy, cancel its entry first.');
  return {
    ...change,
    season: room.season,
    confirm: { heading: `Replace ${dropout.name}?`, lines, yes: 'Replace' },
  };
}

/** A dropout's place may have gone to a team with no games, which gives way to one with games. */
export function makeRoom(
  { season: before, divisions }: Situation,
  season: Season,
  division: DivisionId,
): { season: Season; lines: string[] } {
  const placed = ({ teams }: Season): Team[] => registration(teams, division, divisions).registered;
  const excess = overLimit(season.teams, division, divisions);
  if (!excess || placed(season).length <= placed(before).length) return { season, lines: [] };
  const spare = placed(season).findLast(({ id }) => !isDrawn(season.draw, id));
  if (!spare) return { season, lines: [excess] };
  return {
    season: withTeam(season, { ...spare, status: 'waitlisted' }),
    lines: [
      `${subjectName(divisions, division)} is full, so ${spare.name}, which has no games, goes to the waitlist.`,
    ],
  };
}

function askIfOutOfTurn(team: Team, first: Team[], answers: Answers): void {
  if (first.includes(team)) return;
  askStaff(answers, {
    heading: `${team.name} is not next on the waitlist.`,
    lines: first.map(({ name }) => `${name} came first and would stay on the waitlist.`),
    choices: { yes: 'Go ahead' },
    isGrave: true,
  });
}

function handOver(situation: Situation, dropout: Team, team: Team, answers: Answers): Change {
  const { season, now } = situation;
  const draw = publishedDraw(season);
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
    results: resultsAfterHandOver(situation, dropout, team, answers),
    withdrawals: draw.withdrawals.filter((gone) => gone.team !== dropout.id),
  });
  if (dropout.status !== 'cancelled')
    next = withTeam(next, asCanceled(dropout, now.date, situation));
  next = withTeam(next, { ...team, status: 'registered' });
  return { season: next, what: `Replace ${isolated(dropout.name)} with ${isolated(team.name)}` };
}

/** A no-show may have forfeited already. Staff choose whether its replacement plays those games. */
function resultsAfterHandOver(
  situation: Situation,
  dropout: Team,
  team: Team,
  answers: Answers,
): Draw['results'] {
  const results = { ...publishedDraw(situation.season).results };
  const forfeits = dayOf(situation).games.filter(({ id }) =>
    results[id]?.sides.some((side) => side.team === dropout.id),
  );
  if (forfeits.length === 0) return results;
  const them = forfeits.length > 1 ? 'these games' : 'this game';
  const choice = askStaff(answers, {
    heading: `Does ${team.name} play ${them}?`,
    lines: forfeits.map(describeGame),
    choices: { stand: 'No, it takes over the result', play: 'Yes, find a time' },
  });
  for (const { id } of forfeits) {
    const result = choice === 'stand' && results[id];
    const handedOver = (side: ResultSide): ResultSide =>
      side.team === dropout.id ? { ...side, team: team.id } : side;
    if (result) results[id] = { sides: [handedOver(result.sides[0]), handedOver(result.sides[1])] };
    else delete results[id];
  }
  return results;
}
