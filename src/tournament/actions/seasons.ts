import { addMonths, formatDate, tournamentDate } from '../calendar';
import { hasBans } from '../cancellation';
import { countOf } from '../names';
import { Refused } from '../refused';
import { firstSeason, hasResults, type Season } from '../season';
import { hasRecordedPlay } from '../season-date';
import { dayOf, type Change, type Situation } from './change';
import type { ActionOf } from './schema';

export function newSeason(situation: Situation, isRehearsal: boolean): Change {
  const { season, content, now } = situation;
  const { number, teamsEntered, bans } = season;
  if (season.teams.length === 0) throw new Refused('This season has no teams yet.');
  // With no date set, today's tournament would be the next one until midnight. A rehearsal's clock
  // cannot tell, since the real one may be still to come.
  const isNextYears = !content.date && !isRehearsal && wasPlayedToday(situation);
  const outlook = isNextYears && { expectedDate: tournamentDate({}, addMonths(now.date, 1)) };
  const lines = [
    `${countOf(season.teams.length, 'team')}, the draw and every score leave the screens.`,
    'This season is kept, under Past seasons.',
  ];
  if (bans.length > 0 || hasBans(content.cancellation)) lines.push('Bans carry over.');
  if (content.date && content.date <= now.date)
    lines.push('Once the old date has passed, the dashboard asks for the new season’s dates.');
  return {
    season: { ...firstSeason, number: number + 1, teamsEntered, bans, ...outlook },
    what: 'Start a new season',
    confirm: { heading: 'Start a new season?', lines, yes: 'Start it', isGrave: true },
  };
}

/** Scores from before the first game were a rehearsal. With no scores, the day must be over. */
function wasPlayedToday(situation: Situation): boolean {
  const { season, tournament, now, time } = situation;
  if (!season.draw || tournament !== now.date) return false;
  return time > (hasResults(season.draw) ? season.draw.format.start : dayOf(situation).end);
}

/** The season as it is filed: with the date, names and rules of today, whatever is set later. */
export function forArchive({ season, tournament, divisions, content }: Situation): Season {
  const draw = season.draw && { ...season.draw, rules: season.draw.rules ?? content.rules };
  return { ...season, date: tournament, divisions, draw };
}

/** Keeps the entries of a tournament that was never played for the next one, without the draw. */
export function carryOver({ season, content, now }: Situation): Change {
  if (hasRecordedPlay(season.draw)) throw new Refused('This season has results. Start a new one.');
  const expectedDate = tournamentDate(content, now.date);
  if (expectedDate < now.date) throw new Refused('Set the new date in the settings first.');
  const date = formatDate(expectedDate, { dateStyle: 'long' });
  const lines = ['Their places, payments and the waitlist stay as they are.'];
  if (season.draw) lines.push('The old draw is taken down.');
  if (season.announcement) lines.push('The announcement is cleared.');
  return {
    season: { ...season, expectedDate, draw: null, announcement: null },
    what: `Keep the teams for ${date}`,
    confirm: { heading: `Keep these teams for ${date}?`, lines, yes: 'Keep them' },
  };
}

export function liftBan({ season }: Situation, action: ActionOf<'lift-ban'>): Change {
  const bans = season.bans.filter(
    (ban) => ban.season !== action.season || ban.team !== action.name,
  );
  if (bans.length === season.bans.length) throw new Refused('That ban is no longer on the list.');
  const lines = ['The team and its captain can enter again with no warning.'];
  const confirm = { heading: `Lift the ban on ${action.name}?`, lines, yes: 'Lift it' };
  return { season: { ...season, bans }, what: `Lift the ban on ${action.name}`, confirm };
}
