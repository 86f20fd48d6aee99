import { formatDate, yearOf } from '../calendar';
import {
  asCanceled,
  asEntered,
  cancellationConsequence,
  hasBans,
  type Consequence,
} from '../cancellation';
import { hasWithdrawn, isReplaceable } from '../dropouts';
import { Refused } from '../refused';
import { registration } from '../registration';
import { isDrawn } from '../season';
import { findTeam, publishedDraw, withDraw, withTeam } from './change';
import type { Change, Situation } from './change';
import { makeRoom } from './places';
import type { ActionOf } from './schema';
import { statusOnArrival } from './teams';
import { withWithdrawal } from './withdrawal';

/** The team is not coming, or never came. The cancellation policy applies. */
export function cancelTeam(
  situation: Situation,
  action: ActionOf<'cancel-team'>,
): Change<Consequence> {
  const { team: id, on = situation.now.date } = action;
  const { content, divisions, now, tournament } = situation;
  const team = findTeam(situation.season, id);
  if (team.status === 'cancelled') throw new Refused(`${team.name} has already canceled.`);
  if (on > now.date) throw new Refused('A cancellation cannot be dated after today.');
  const value = cancellationConsequence(team, on, situation);
  const day = formatDate(on, { dateStyle: 'long' });
  const lines = [
    value.text ? `The policy for ${day}: ${value.text}` : 'It stays on the list, under Canceled.',
  ];
  const { cancellation, payment } = content;
  if (cancellation.terms) lines.push(`The cancellation terms: ${cancellation.terms}`);
  if (payment.terms && team.paid) lines.push(`It has paid. The payment terms: ${payment.terms}`);

  let { season } = situation;
  if (season.draw && isDrawn(season.draw, id)) {
    const left = withWithdrawal(situation, team, action);
    if (isReplaceable(season.draw, team)) {
      lines.push('Its games are forfeited unless another team replaces it.');
    } else {
      lines.push(left.effect);
      if (registration(season.teams, team.division, divisions).waitlist.length > 0)
        lines.push('It has played, so no team on the waitlist can take over its games.');
    }
    season = left.season;
  }
  if (value.banYears !== 0) {
    const ban = { teamId: id, team: team.name, captain: team.captain, season: season.number };
    season = {
      ...season,
      bans: [...season.bans, { ...ban, year: yearOf(tournament), years: value.banYears }],
    };
  }
  return {
    season: withTeam(season, asCanceled(team, on, situation)),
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
export function withdraw(situation: Situation, action: ActionOf<'withdraw'>): Change {
  const id = action.team;
  const team = findTeam(situation.season, id);
  if (!isDrawn(situation.season.draw, id)) throw new Refused(`${team.name} is not in the draw.`);
  if (hasWithdrawn(publishedDraw(situation.season), team)) {
    throw new Refused(`${team.name} has already withdrawn.`);
  }
  const { season, effect } = withWithdrawal(situation, team, action);
  return {
    season,
    what: `Withdraw ${team.name}`,
    confirm: {
      heading: `Withdraw ${team.name}?`,
      lines: [effect, ...(hasBans(situation.content.cancellation) ? ['No ban is recorded.'] : [])],
      yes: 'Withdraw',
      isGrave: true,
    },
    freesIce: true,
  };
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
    season = withTeam(season, asEntered(team, 'registered'));
    lines.push('It has its games again, with the scores that it had.');
  } else {
    // The team arrives anew, behind any team that is waiting.
    const status = statusOnArrival(situation, team.division);
    season = {
      ...season,
      teams: [...season.teams.filter((other) => other !== team), asEntered(team, status)],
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
