import { teamFile } from '../shared/site-address';
import { teamCalendar, tournamentCalendar } from './calendars';
import type { Look, PageProps } from './edition';
import { HomePage } from './home-page';
import { NotFoundPage } from './not-found-page';
import { documentOf, HOME } from './page';
import { TOURNAMENT_CALENDAR } from './sections/details';
import { TeamPage } from './team-page';

type TextFile = [name: string, write: (signature: string) => string];

/** Every page and calendar file, each after those that it links to. */
export function textFiles(props: PageProps, selfContained: Look): TextFile[] {
  const { edition } = props;
  return [
    ...edition.teams.flatMap((team): TextFile[] => [
      [teamFile(team.standing.team, 'ics'), (signature) => teamCalendar(edition, signature, team)],
      [
        teamFile(team.standing.team, 'html'),
        (signature) => documentOf(<TeamPage {...props} team={team} signature={signature} />),
      ],
    ]),
    [TOURNAMENT_CALENDAR, (signature) => tournamentCalendar(edition, signature)],
    [
      '404.html',
      (signature) =>
        documentOf(<NotFoundPage edition={edition} look={selfContained} signature={signature} />),
    ],
    [HOME, (signature) => documentOf(<HomePage {...props} signature={signature} />)],
  ];
}
