import { addDays, addMonths, yearOf } from './calendar';
import type { BanPolicy, IsoDate, Settings } from './format';
import { isolated, joinWords, nameKey } from './names';
import { isNonRefundable } from './payment-terms';
import type { Ban, Season, Team } from './season';
import { hasLastSeasonsDate, isLastSeasons, isLongOver } from './season-date';

export interface Consequence {
  banYears: 0 | Ban['years'];
  /** A sentence for staff. Empty if the policy has nothing to say. */
  text: string;
}

interface CancellationContext {
  season: Parameters<typeof hasLastSeasonsDate>[0];
  content: Pick<Settings, 'cancellation' | 'payment'>;
  tournament: IsoDate;
}

export function hasBans({ oneYearWithinMonths, twoYearsWithinWeeks }: BanPolicy): boolean {
  return oneYearWithinMonths > 0 || twoYearsWithinWeeks > 0;
}

/** What the policy says of canceling on a day. A day exactly on a limit counts as within it. */
export function cancellationConsequence(
  team: Pick<Team, 'status'>,
  day: IsoDate,
  { season, content, tournament }: CancellationContext,
): Consequence {
  const policy = content.cancellation;
  const { oneYearWithinMonths: months, twoYearsWithinWeeks: weeks } = policy;
  const year = yearOf(tournament);
  const noBan = (text: string): Consequence => ({ banYears: 0, text: hasBans(policy) ? text : '' });

  if (team.status === 'waitlisted') return noBan('No ban: it never had a place.');
  if (hasLastSeasonsDate(season, tournament, day)) {
    return noBan('No ban: the next tournament has no date yet. Set it in the settings.');
  }
  if (isLongOver(tournament, day)) {
    return noBan(
      `No ban: the ${year} tournament is over. Start a new season, and set the new date.`,
    );
  }
  if (weeks > 0 && day >= addDays(tournament, -7 * weeks)) {
    return { banYears: 2, text: `A 2-year ban, for ${year + 1} and ${year + 2}.` };
  }
  if (months > 0 && day >= addMonths(tournament, -months)) {
    return { banYears: 1, text: `A ban for the following year, ${year + 1}.` };
  }
  const isRefundable = refundByPolicy(day, { season, content, tournament });
  if (isRefundable) {
    return { banYears: 0, text: `Free cancellation${hasBans(policy) ? ', with no ban' : ''}.` };
  }
  const refund = isRefundable === false ? 'A payment is not refunded.' : '';
  return { banYears: 0, text: joinWords(noBan('No ban.').text, refund) };
}

/** The team as it is stored once it has canceled on that day. */
export function asCanceled(team: Team, day: IsoDate, context: CancellationContext): Team {
  const isRefundable = refundByPolicy(day, context);
  // The terms are about a place, so staff decide for a team that never had one.
  const isDecided = isRefundable || (isRefundable === false && team.status === 'registered');
  return { ...asEntered(team, 'cancelled'), canceledOn: day, ...(isDecided && { isRefundable }) };
}

/** The team with that status, and nothing left of an earlier cancellation. */
export function asEntered(team: Team, status: Team['status']): Team {
  const { canceledOn: _day, isRefundable: _refund, ...rest } = team;
  return { ...rest, status };
}

/** Empty unless the team has canceled and is still marked as paid. */
export function refundOwed({ status, paid, isRefundable }: Team): 'yes' | 'no' | 'undecided' | '' {
  if (status !== 'cancelled' || !paid) return '';
  if (isRefundable === undefined) return 'undecided';
  return isRefundable ? 'yes' : 'no';
}

/** Undefined where the settings do not say, or say it in the organizer's own words. */
function refundByPolicy(day: IsoDate, context: CancellationContext): boolean | undefined {
  const { season, content, tournament } = context;
  const { freeBefore, terms } = content.cancellation;
  if (freeBefore) {
    const isOutdated =
      isLastSeasons(freeBefore, tournament) ||
      (freeBefore <= day && hasLastSeasonsDate(season, tournament, day));
    if (isOutdated) return undefined;
    if (day < freeBefore) return true;
  }
  return isNonRefundable(content.payment) && !terms ? false : undefined;
}

/** The last year for which a team is banned. */
export function bannedThrough({ year, years }: Ban): number {
  return year + years;
}

export function hasExpired(ban: Ban, tournament: IsoDate): boolean {
  return yearOf(tournament) > bannedThrough(ban);
}

/** A sentence for each ban from an earlier season that still covers this team or its captain. */
export function banWarnings(
  entry: { name: string; captain: string },
  season: Pick<Season, 'number' | 'bans'>,
  tournament: IsoDate,
): string[] {
  return season.bans.flatMap((ban) => {
    const through = bannedThrough(ban);
    if (ban.season >= season.number || hasExpired(ban, tournament)) return [];
    const reason = `is banned through ${through} for canceling late in ${ban.year}.`;
    if (isAlike(ban.team, entry.name)) return [`${isolated(ban.team)} ${reason}`];
    const sameCaptain = isAlike(ban.captain, entry.captain);
    return sameCaptain
      ? [`${isolated(ban.captain)}, captain of ${isolated(ban.team)}, ${reason}`]
      : [];
  });
}

/** Looser than `isSameName`, since a match only warns: "The Ice-Hogs" is like "IceHogs". */
function isAlike(a: string, b: string): boolean {
  const lettersOf = (name: string): string =>
    nameKey(name)
      .normalize('NFD')
      .replace(/^the |[^\p{L}\p{N}]/gu, '') || nameKey(name);
  return a !== '' && lettersOf(a) === lettersOf(b);
}
