import { Temporal } from 'temporal-polyfill';
import { yearOf } from './calendar';
import type { BanPolicy, IsoDate } from './format';
import { isSameName } from './names';
import type { Ban, Season, Team } from './season';

export interface Consequence {
  banYears: 0 | Ban['years'];
  /** A sentence for staff. */
  text: string;
}

/** What the policy says of canceling today. A day exactly on a limit counts as within it. */
export function cancellationConsequence(
  team: Pick<Team, 'status'>,
  today: IsoDate,
  tournament: IsoDate,
  policy: BanPolicy,
): Consequence {
  if (team.status === 'waitlisted') return { banYears: 0, text: 'No ban: it never had a place.' };
  const day = Temporal.PlainDate.from(tournament);
  // A no-show may be recorded days later. Months later, the date is still last season's.
  if (today > day.add({ months: 1 }).toString()) {
    const text = `No ban: the ${day.year} tournament is over. Start a new season, and set the new date.`;
    return { banYears: 0, text };
  }
  if (today >= day.subtract({ weeks: policy.twoYearsWithinWeeks }).toString()) {
    return { banYears: 2, text: `A 2-year ban, for ${day.year + 1} and ${day.year + 2}.` };
  }
  if (today >= day.subtract({ months: policy.oneYearWithinMonths }).toString()) {
    return { banYears: 1, text: `A ban for the following year, ${day.year + 1}.` };
  }
  if (policy.freeBefore && today < policy.freeBefore) {
    return { banYears: 0, text: 'Free cancellation, with no ban.' };
  }
  return { banYears: 0, text: 'No ban. A payment is not refunded.' };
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
    if (isSameName(ban.team, entry.name)) return [`${ban.team} ${reason}`];
    const sameCaptain = ban.captain !== '' && isSameName(ban.captain, entry.captain);
    return sameCaptain ? [`${ban.captain}, captain of ${ban.team}, ${reason}`] : [];
  });
}
