import { ArrowLeft, CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { teamFile } from '../../shared/site-address';
import { footerWords } from '../../shared/wording/footer';
import { ADD_GAMES } from '../../shared/wording/qr-links';
import { titleWonBy } from '../../shared/wording/team-page';
import { placeText } from '../../shared/wording/standings';
import { formatDate } from '../../tournament/calendar';
import type { TeamDay } from '../../tournament/game-state';
import { HOME, SitePage, type FileProps } from './page';
import { Announcement, AsOf, Mark } from '../parts';
import { Footer } from './sections/footer';
import { OwnGames } from './sections/own-games';
import { PoolTable } from './sections/standings';

export function TeamPage({ team, ...props }: FileProps & { team: TeamDay }): ReactNode {
  const { data } = props;
  const { content, date, day, hasResults } = data;
  const { team: id, name, hasLeft } = team.standing;
  const division = day?.divisions.find((each) => each.division === team.division);
  const pool = division?.pools.find((each) => each.name === team.pool);
  const { whenAndWhere } = footerWords(data);
  const listing = { file: teamFile(id, 'html'), description: `Games and scores · ${whenAndWhere}` };
  const isChampion = team.outlook === 'champion';
  const headline = isChampion && data.day ? titleWonBy(team, data.day) : hasLeft && 'Withdrawn';

  return (
    <SitePage {...props} title={`${name} · ${content.title}`} listing={listing}>
      <Announcement data={data} />
      <nav aria-label="The tournament">
        <a href={HOME} className="with-icon back">
          <ArrowLeft /> {content.title}
        </a>
      </nav>
      <main className="band team">
        <header>
          <p className="eyebrow tinted">{formatDate(date)}</p>
          <h1 className="with-icon">
            <Mark division={team.division} /> {name}
          </h1>
          {headline && <p className="display large tinted">{headline}</p>}
          {hasResults && data.day && <p className="subtitle">{placeText(team, data.day)}</p>}
          <AsOf data={data} />
        </header>
        <div className="columns pools">
          <div className="stack">
            <OwnGames team={team} data={data} />
            <a href={teamFile(id, 'ics')} className="button">
              <CalendarPlus /> {ADD_GAMES}
            </a>
          </div>
          <div className="stack">
            {hasResults && division && pool && <PoolTable {...{ division, pool }} own={id} />}
            <p className="buttons">
              <a href={`${HOME}#schedule`} className="button plain">
                All games
              </a>
              <a href={`${HOME}#brackets`} className="button plain">
                Playoffs
              </a>
            </p>
          </div>
        </div>
      </main>
      <Footer {...props} />
    </SitePage>
  );
}
