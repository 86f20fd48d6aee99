import { ArrowLeft, CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { teamFile } from '../../shared/site-address';
import { footerWords } from '../../shared/wording/footer';
import { timeAndSheet } from '../../shared/wording/game-notes';
import { ADD_GAMES } from '../../shared/wording/qr-links';
import { sidesOf, verdict } from '../../shared/wording/results';
import { isShown } from '../../shared/wording/sections';
import { standingText, scoringKey } from '../../shared/wording/standings';
import { teamHeadline } from '../../shared/wording/team-page';
import { tiebreakKey } from '../../shared/wording/tiebreaks';
import type { Game } from '../../tournament/game';
import type { TeamDay } from '../../tournament/game-state';
import { joinWords } from '../../tournament/names';
import { DivisionMark } from '../division';
import { isTournamentOver, type PublicSiteData } from '../public-site-data';
import { listedTitle } from '../schedule-lists';
import games from '../styles/games.css?inline';
import { Unbroken } from '../unbroken';
import { GameTagLabel, Moved, TeamLink } from './game-list';
import { AsOf } from './freshness';
import { Notices } from './notices';
import { HOME, SitePage, type FileProps } from './page';
import { Footer } from './sections/footer';
import { PoolTable } from './sections/standings';

export function TeamPage({ team, ...props }: FileProps & { team: TeamDay }): ReactNode {
  const { data } = props;
  const { content, day, divisions } = data;
  const { team: id, name } = team.standing;
  const division = day?.divisions.find((each) => each.division === team.division);
  const pool = division?.pools.find((each) => each.name === team.pool);
  if (!day || !division || !pool) return null;
  const description = `${division.keepsScores ? 'Games and scores' : 'Games'} · ${footerWords(data).whenAndWhere}`;
  const listing = { file: teamFile(id, 'html'), description };
  const current = team.now ?? team.next;
  const currentTitle = current && listedTitle(current, data.hasRounds);
  const hasTable = division.hasTable && pool.rows.some(({ played }) => played > 0);
  const key = joinWords(
    hasTable ? tiebreakKey([{ ...division, pools: [pool] }]) : '',
    scoringKey(day.rules, division),
  );

  return (
    <SitePage {...props} title={`${name} · ${content.title}`} listing={listing} styles={games}>
      <Notices data={data} />
      <nav aria-label="The tournament">
        <a href={HOME} className="with-icon back">
          <ArrowLeft /> {content.title}
        </a>
      </nav>
      <main className="band team">
        <header>
          <h1 className="with-icon">
            <DivisionMark divisions={divisions} division={team.division} /> {name}
          </h1>
          <p className="subtitle">{standingText(team, day)}</p>
        </header>
        <div className="card headline">
          <p className="display">
            <Unbroken text={teamHeadline(team, { ...data, day })} />
          </p>
          {currentTitle && <p>{currentTitle}</p>}
        </div>
        <AsOf />
        <div className="columns pools">
          <div className="stack">
            <ol aria-label="Games" className="stack">
              {team.games.map((game) => (
                <OwnGame key={game.id} game={game} team={team} data={data} />
              ))}
            </ol>
            {!isTournamentOver(data) && (
              <a href={teamFile(id, 'ics')} data-calendar className="button">
                <CalendarPlus /> {ADD_GAMES}
              </a>
            )}
          </div>
          <div className="stack">
            {hasTable && <PoolTable {...{ data, division, pool }} own={id} />}
            {key && <p className="quiet">{key}</p>}
            <p className="buttons">
              {isShown(content, 'schedule') && (
                <a href={`${HOME}#schedule`} className="button plain">
                  All games
                </a>
              )}
              {division.cups.length > 0 && (
                <a href={`${HOME}#brackets`} className="button plain">
                  Playoffs
                </a>
              )}
            </p>
          </div>
        </div>
      </main>
      <Footer {...props} />
    </SitePage>
  );
}

function OwnGame(props: { game: Game; team: TeamDay; data: PublicSiteData }): ReactNode {
  const { game, team, data } = props;
  const id = team.standing.team;
  const isCurrent = game === (team.now ?? team.next);
  return (
    <li className={isCurrent ? 'card own-game current' : 'card own-game'}>
      <p>
        <span className="display tinted">{timeAndSheet(data, game)}</span>{' '}
        <span className="quiet">{listedTitle(game, data.hasRounds)}</span>
      </p>
      <p>
        <span className="display">
          <span className="aside">vs</span> <TeamLink {...sidesOf(game, id)[1]} />
        </span>{' '}
        <b>{verdict(game, id)}</b>
        {game === team.next && <span className="tag">Next</span>}
        <GameTagLabel game={game} data={data} />
      </p>
      <Moved game={game} data={data} />
    </li>
  );
}
