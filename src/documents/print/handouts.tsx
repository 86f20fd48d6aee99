import type { ReactNode } from 'react';
import { footerWords } from '../../shared/wording/footer';
import { timeAndSheet } from '../../shared/wording/game-notes';
import { teamCode } from '../../shared/wording/qr-links';
import { bracketWords } from '../../shared/wording/results';
import { poolTitle, scoringKey } from '../../shared/wording/standings';
import type { TeamDay } from '../../tournament/game-state';
import type { PublicSiteData, PageProps } from '../public-site-data';
import { AsOf, Mark } from '../parts';
import { OwnGames } from '../website/sections/own-games';
import base from '../styles/base.css?inline';
import games from '../styles/games.css?inline';
import ink from '../styles/ink.css?inline';
import paper from '../styles/paper.css?inline';
import { fitted } from './fitted';
import { paperOf, PrintedCode } from './paper';

/** A Letter page for each team that is still in, for its captain to take to the pond. */
export function handouts({ data, assets }: PageProps): string {
  const playing = data.teams.filter(({ standing }) => !standing.hasLeft);
  return paperOf(
    data.content.title,
    `${base}${games}${ink}${paper}${assets.css}`,
    playing.map((team) => <Handout key={team.standing.team} team={team} data={data} />),
  );
}

function Handout({ team, data }: { team: TeamDay; data: PublicSiteData }): ReactNode {
  const { content, date, day } = data;
  const division = day?.divisions.find((each) => each.division === team.division);
  const { whenAndWhere, contacts } = footerWords(content, date);
  const code = teamCode(content, date, team);
  const preliminary = team.games.filter(({ stage }) => stage === 'preliminary');
  if (!day || !division) return null;
  return (
    <article className="letter handout">
      <header>
        <div>
          <p className="eyebrow tinted">{content.title}</p>
          <h1 style={fitted(team.standing.name, { width: 460, height: 110, most: 72 })}>
            {team.standing.name}
          </h1>
          <p className={`display tinted with-icon ${team.division}`}>
            <Mark division={team.division} /> {poolTitle(division, team.pool)}
          </p>
          <p>{whenAndWhere}</p>
        </div>
        {code && <PrintedCode {...code} />}
      </header>
      <OwnGames team={{ ...team, games: preliminary }} data={data} />
      <h2>{bracketWords(team.division).heading}</h2>
      <table>
        <tbody>
          {division.bracket
            .flatMap((column) => column.games)
            .map((game) => (
              <tr key={game.id}>
                <th>{game.label}</th>
                <td>{timeAndSheet(content, game)}</td>
                <td>
                  {game.home.name} vs {game.away.name}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <footer>
        <p>{scoringKey(day.rules, division)}</p>
        <p>
          Times can change on the day: the lobby screen has the latest. <b>{contacts}</b>
        </p>
        <AsOf data={data} />
      </footer>
    </article>
  );
}
