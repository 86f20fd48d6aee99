import type { BackupContents } from '../../../shared/backup';
import { formatDate, formatTime } from '../../../tournament/calendar';
import { countOf, listOf } from '../../../tournament/names';

/** "Feb 13, 2027, 10:05 AM" for 2027-02-13T10:05. */
export function formatMinute(minute: string): string {
  const time = Number(minute.slice(11, 13)) * 60 + Number(minute.slice(14, 16));
  return `${formatDate(minute.slice(0, 10), { dateStyle: 'medium' })}, ${formatTime(time)}`;
}

/** "the settings, 16 teams, 24 results, and 2 images" */
export function listContents({
  title,
  teams,
  results,
  pastSeasons,
  images,
}: BackupContents): string {
  const counts = { team: teams, result: results, 'past season': pastSeasons, image: images };
  const counted = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? countOf(count, noun) : [],
  );
  return listOf(title ? ['the settings', ...counted] : counted, 'and');
}
