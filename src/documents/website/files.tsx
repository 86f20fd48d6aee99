import { teamFile, TOURNAMENT_CALENDAR } from '../../shared/site-address';
import { teamCalendar, tournamentCalendar } from './calendars';
import type { PageAssets, PageProps } from '../public-site-data';
import { HomePage } from './home-page';
import { NotFoundPage } from './not-found-page';
import { documentOf, HOME } from './page';
import { TeamPage } from './team-page';

type TextFile = [name: string, write: (signature: string) => string];

/** Every page and calendar file, each after those that it links to. */
export function textFiles(props: PageProps, selfContained: PageAssets): TextFile[] {
  const { data } = props;
  return [
    ...data.teams.flatMap((team): TextFile[] => [
      [teamFile(team.standing.team, 'ics'), (signature) => teamCalendar(data, signature, team)],
      [
        teamFile(team.standing.team, 'html'),
        (signature) => documentOf(<TeamPage {...props} team={team} signature={signature} />),
      ],
    ]),
    [TOURNAMENT_CALENDAR, (signature) => tournamentCalendar(data, signature)],
    [
      '404.html',
      (signature) =>
        documentOf(<NotFoundPage data={data} assets={selfContained} signature={signature} />),
    ],
    [HOME, (signature) => documentOf(<HomePage {...props} signature={signature} />)],
  ];
}
