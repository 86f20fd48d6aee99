import type { ReactNode } from 'react';
import { footerWords } from '../../shared/wording/footer';
import { movedText, timeAndSheet } from '../../shared/wording/game-notes';
import { gameTitle } from '../../shared/wording/games';
import { teamCode } from '../../shared/wording/qr-links';
import { bracketWords, sidesOf, verdict } from '../../shared/wording/results';
import { poolTitle, scoringKey } from '../../shared/wording/standings';
import type { TeamDay } from '../../tournament/game-state';
import { Refused } from '../../tournament/refused';
import type { PageProps } from '../public-site-data';
import { fitted } from './fitted';
import { Letterhead, printoutOf, type PrintJob } from './letterhead';

/** A Letter page for each team that is still in, for its captain to take to the pond. */
export function handouts({ data, assets }: PageProps): string {
  const { content, date, day, written, teams } = data;
  if (!day) throw new Refused('The handouts need a published draw.');
  const job = { content, date, day, printedAt: written, assets };
  const playing = teams.filter(({ standing }) => !standing.hasLeft);
  return printoutOf(
    job,
    playing.map((team) => <Handout key={team.standing.team} team={team} job={job} />),
  );
}

function Handout({ team, job }: { team: TeamDay; job: PrintJob }): ReactNode {
  const { content, date, day } = job;
  const { name, team: id } = team.standing;
  const division = day.divisions.find((each) => each.division === team.division);
  if (!division) return null;
  const preliminary = team.games.filter(({ stage }) => stage === 'preliminary');
  return (
    <Letterhead
      job={job}
      heading={<span style={fitted(name, { width: 340, height: 100, most: 64 })}>{name}</span>}
      code={teamCode(content, date, team)}
      className="handout"
    >
      <h2>{poolTitle(division, team.pool)}</h2>
      <table className="own-games">
        <tbody>
          {preliminary.map((game) => (
            <tr key={game.id}>
              <th>
                {timeAndSheet(content, game)}
                <small className="flag">{movedText(content, game)}</small>
              </th>
              <td>
                vs {sidesOf(game, id)[1].name}
                <small>{verdict(game, id) || gameTitle(game)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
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
          Times can change on the day: the lobby screen has the latest.{' '}
          <b>{footerWords({ content, date, slots: day.slots }).contacts}</b>
        </p>
      </footer>
    </Letterhead>
  );
}
