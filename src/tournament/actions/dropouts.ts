import { formatDate, yearOf } from '../calendar';
import { cancellationConsequence, type Consequence } from '../cancellation';
import type { DivisionId } from '../division';
import { hasWithdrawn, isReplaceable, vacancyFor } from '../dropouts';
import { playoffsHaveBegun } from '../game-state';
import { divisionNames, type Entrant, type TeamId } from '../pairings';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import { overLimit, registration } from '../registration';
import { hasResults, isDrawn, type Season, type Team } from '../season';
import { dayOf, findTeam, publishedDraw, withDraw, withTeam } from './change';
import type { Change, Situation } from './change';
import type { ActionOf } from './schema';
import { statusOnArrival } from './teams';

/** The team is not coming, or never came. The cancellation policy applies. */
export function cancelTeam(
  situation: Situation,
  { team: id }: ActionOf<'cancel-team'>,
): Change<Consequence> {
  const { content, now, tournament } = situation;
  const team = findTeam(situation.season, id);
  if (team.status === 'cancelled') throw new Refused(`${team.name} has already canceled.`);
  const value = cancellationConsequence(team, now.date, tournament, content.cancellation);
  const lines = [`The policy for ${formatDate(now.date, { dateStyle: 'long' })}: ${value.text}`];

  let { season } = situation;
  if (season.draw && isDrawn(season.draw, id)) {
    if (isReplaceable(season.draw, team)) {
      lines.push('Its games are forfeited unless another team replaces it.');
    } else {
      lines.push(effectOfLeaving(situation, team));
      if (registration(season.teams, team.division, content.divisions).waitlist.length > 0)
        lines.push('It has a result, so no team on the waitlist can take over its games.');
    }
    season = withdrawn(situation, team);
  }
  if (value.banYears !== 0) {
    const ban = { teamId: id, team: team.name, captain: team.captain, season: season.number };
    season = {
      ...season,
      bans: [...season.bans, { ...ban, year: yearOf(tournament), years: value.banYears }],
    };
  }
  return {
    season: withTeam(season, { ...team, status: 'cancelled' }),
    what: `Cancel ${team.name}`,
    value,
    confirm: {
      heading: `Cancel the entry of ${team.name}?`,
      lines,
      yes: 'Cancel the entry',
      isGrave: true,
    },
    // Before the day its games stay as they are, for a team that may replace it.
    ...(situation.time >= 0 && { freesIce: true }),
  };
}

/** The team came, but cannot go on. */
export function withdraw(situation: Situation, { team: id }: ActionOf<'withdraw'>): Change {
  const team = findTeam(situation.season, id);
  if (!isDrawn(situation.season.draw, id)) throw new Refused(`${team.name} is not in the draw.`);
  if (hasWithdrawn(publishedDraw(situation.season), team)) {
    throw new Refused(`${team.name} has already withdrawn.`);
  }
  return {
    season: withdrawn(situation, team),
    what: `Withdraw ${team.name}`,
    confirm: {
      heading: `Withdraw ${team.name}?`,
      lines: [effectOfLeaving(situation, team), 'No ban is recorded.'],
      yes: 'Withdraw',
      isGrave: true,
    },
    freesIce: true,
  };
}

function effectOfLeaving(situation: Situation, team: Team): string {
  if (hasWithdrawn(publishedDraw(situation.season), team)) return 'It has already withdrawn.';
  return playoffsHaveBegun(dayOf(situation), team.division, situation.time)
    ? 'It forfeits its remaining games. Its results so far stand.'
    : 'It forfeits all its games, played or not, so that every opponent is treated alike.';
}

function withdrawn(situation: Situation, team: Team): Season {
  const { season, time } = situation;
  const draw = publishedDraw(season);
  if (hasWithdrawn(draw, team)) return season;
  const beforePlayoffs = !playoffsHaveBegun(dayOf(situation), team.division, time);
  return withDraw(season, {
    withdrawals: [...draw.withdrawals, { team: team.id, beforePlayoffs }],
  });
}

/** Brings back a team that withdrew or canceled. */
export function reinstate(situation: Situation, { team: id }: ActionOf<'reinstate'>): Change {
  let { season } = situation;
  const team = findTeam(season, id);
  const { draw } = season;
  const hasCanceled = team.status === 'cancelled';
  if (!hasCanceled && !(draw && hasWithdrawn(draw, team)))
    throw new Refused(`${team.name} has not left.`);

  const lines: string[] = [];
  if (draw && isDrawn(draw, id)) {
    season = withDraw(season, { withdrawals: draw.withdrawals.filter((gone) => gone.team !== id) });
    season = withTeam(season, { ...team, status: 'registered' });
    lines.push('It has its games again, with the scores that it had.');
  } else {
    // It arrives anew, behind any team that is waiting.
    const status = statusOnArrival(situation, team.division);
    season = {
      ...season,
      teams: [...season.teams.filter((other) => other !== team), { ...team, status }],
    };
    if (status === 'waitlisted') lines.push('No place is open, so it joins the waitlist.');
    else
      lines.push(
        draw
          ? 'It has a place, but no games until it is given a dropout’s or there is a new draw.'
          : 'It has a place again.',
      );
  }
  const bans = season.bans.filter(({ teamId }) => teamId !== id);
  if (bans.length < season.bans.length) lines.push('Its ban is lifted.');
  const room = makeRoom(situation, season, team.division);
  lines.push(...room.lines);
  return {
    season: { ...room.season, bans },
    what: `Reinstate ${team.name}`,
    confirm: { heading: `Bring ${team.name} back?`, lines, yes: 'Bring it back' },
  };
}

/** Once a draw is published, the place comes with games only if a dropout can hand them over. */
export function acceptTeam(situation: Situation, action: ActionOf<'accept-team'>): Change {
  const { season, content } = situation;
  const team = findTeam(season, action.team);
  if (team.status !== 'waitlisted') throw new Refused(`${team.name} is not on the waitlist.`);
  const { offered } = registration(season.teams, team.division, content.divisions);
  if (!offered[0]) throw new Refused(`${divisionNames[team.division]} has no free place.`);
  askIfOutOfTurn(team, offered, action);
  const dropout = vacancyFor(season, team);
  if (dropout) return handOver(season, dropout, team);
  const placed = withTeam(season, { ...team, status: 'registered' });
  if (!season.draw) return { season: placed, what: `Give ${team.name} a place` };
  const lines = [
    'The draw is published, and only a dropout with no result can hand over its games.',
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
  const { season, content } = situation;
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
  const { waitlist } = registration(season.teams, team.division, content.divisions);
  if (team.status === 'waitlisted') askIfOutOfTurn(team, waitlist.slice(0, 1), action);

  const change = handOver(season, dropout, team);
  const room = makeRoom(situation, change.season, team.division);
  const lines = [`${team.name} takes over its pool and its games.`, ...room.lines];
  if (dropout.status !== 'cancelled')
    lines.push('No ban is recorded. To apply the policy, cancel its entry first.');
  return {
    ...change,
    season: room.season,
    confirm: { heading: `Replace ${dropout.name}?`, lines, yes: 'Replace' },
  };
}

/** A dropout's place may have gone to a team with no games, which gives way to one with games. */
function makeRoom(
  { season: before, content: { divisions: sizes } }: Situation,
  season: Season,
  division: DivisionId,
): { season: Season; lines: string[] } {
  const placed = ({ teams }: Season): Team[] => registration(teams, division, sizes).registered;
  const excess = overLimit(season.teams, division, sizes);
  if (!excess || placed(season).length <= placed(before).length) return { season, lines: [] };
  const spare = placed(season).findLast(({ id }) => !isDrawn(season.draw, id));
  if (!spare) return { season, lines: [`With it, ${excess}`] };
  return {
    season: withTeam(season, { ...spare, status: 'waitlisted' }),
    lines: [
      `${divisionNames[division]} is full, so ${spare.name}, which has no games, goes to the waitlist.`,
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

function handOver(season: Season, dropout: Team, team: Team): Change {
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
    withdrawals: draw.withdrawals.filter((gone) => gone.team !== dropout.id),
  });
  next = withTeam(next, { ...dropout, status: 'cancelled' });
  next = withTeam(next, { ...team, status: 'registered' });
  return { season: next, what: `Replace ${dropout.name} with ${team.name}` };
}
