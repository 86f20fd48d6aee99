import type { TeamId } from '../tournament/pairings';

export const TOURNAMENT_CALENDAR = 'tournament.ics';

/** Named for the team's id, so a printed QR code still works after the team is renamed. */
export function teamFile(team: TeamId, ending: 'html' | 'ics'): string {
  return `team-${team.replace(/^team-/, '').replace(/[^\w-]/g, '_')}.${ending}`;
}

/** Where one of the site's files is published. `website.url` may name the folder or its page. */
export function siteAddress(siteUrl: string, file = '.'): string {
  const folder = new URL(siteUrl);
  if (!/(\/|\.html?)$/i.test(folder.pathname)) folder.pathname += '/';
  return new URL(file, folder).href;
}

/** As a person would type it: "example.com/hockey". */
export function shortAddress(siteUrl: string): string {
  return siteAddress(siteUrl).replace(/^https?:\/\/(www\.)?|\/$/g, '');
}
