import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../shared/content';
import { ignoringErrors } from '../../shared/outcome';
import type { FieldMessage } from '../../shared/settings/actions';
import { formatDate } from '../../tournament/calendar';
import type { Division } from '../../tournament/division';
import type { IsoDate } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import type { Season } from '../../tournament/season';
import { lastDayOf, seasonDate } from '../../tournament/season-date';
import { readTail } from '../desk/storage/log-file';
import { LOG_NAME, NOTHING_SAVED } from '../desk/storage/log-status';
import { deadlineWarnings } from './date-warnings';
import { siteFolderOf } from './load';

// Settings that can be saved, but may not do what the organizer expects. The reader cannot know
// these, since they depend on today's date, the disk or the season.

/** The season on disk. Nothing is written, since a kiosk may be running on the folder. */
export function storedSeason(dataDir: string): Season {
  const save = ignoringErrors(() => readTail(join(dataDir, LOG_NAME)).save);
  return (save ?? NOTHING_SAVED).season;
}

export function divisionsWithTeams({ divisions, teams }: Season): Division[] {
  return divisions.filter(({ id }) => teams.some(({ division }) => division === id));
}

export function draftWarnings(
  content: Content,
  { dataDir, season, today }: { dataDir: string; season: Season; today: IsoDate },
): FieldMessage[] {
  const folder = siteFolderOf(dataDir, content);
  const messages = {
    date: dateWarning(content, season, today),
    'payment.fee':
      /^[\d.,]+$/.test(content.payment.fee ?? '') &&
      `It is shown as typed, with no currency. Write it like $${content.payment.fee} per team.`,
    'website.folder':
      folder &&
      !existsSync(folder) &&
      `There is no folder ${folder}. Make it, or plug its drive in.`,
    ...(content.desk && teamWarnings(content, season)),
  };
  return [
    ...Object.entries(messages).flatMap(([key, message]) => (message ? { key, message } : [])),
    ...deadlineWarnings(content, content.date ?? shownDate(content, season, today), today),
  ];
}

/** The date that the public sees. A season with results keeps its own, whatever is typed. */
export function shownDate(content: Content, season: Season, today: IsoDate): IsoDate {
  return seasonDate(content.desk ? season : NOTHING_SAVED.season, content, today);
}

function dateWarning(content: Content, season: Season, today: IsoDate): string | undefined {
  if (!content.date) return undefined;
  const shown = shownDate(content, season, today);
  if (shown !== content.date) {
    return `This season stays on ${formatDate(shown)}, on the screen, the web site and the poster. Save the new date. For next year’s tournament, then press “New season” in Setup under Desk and login, or on the kiosk’s dashboard. To correct or postpone this one, tap “Move the season” on the dashboard.`;
  }
  return lastDayOf({ draw: null }, content, content.date) < today
    ? 'That day has passed.'
    : undefined;
}

function teamWarnings({ divisions }: Content, season: Season): Record<string, string> {
  const entered = (id: string, ...statuses: string[]): number =>
    season.teams.filter((team) => team.division === id && statuses.includes(team.status)).length;
  const overfull = divisions.flatMap(({ id, maxTeams }, index): [string, string][] => {
    const teams = entered(id, 'registered');
    const message = `${teams} teams are registered. They all stay until staff move or remove ${teams - maxTeams} at the desk.`;
    return teams > maxTeams ? [[`divisions.${index}.maxTeams`, message]] : [];
  });
  const removed = season.divisions
    .filter(({ id }) => divisions.every((listed) => listed.id !== id))
    .flatMap(({ id, name }) => {
      const teams = entered(id, 'registered', 'waitlisted');
      return teams > 0
        ? `${name} still has ${countOf(teams, 'team')}, and stays on the screen until staff say at the desk where they go.`
        : [];
    });
  return { ...Object.fromEntries(overfull), divisions: removed.join(' ') };
}
