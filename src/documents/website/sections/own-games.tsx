import type { ReactNode } from 'react';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { sidesOf, verdict } from '../../../shared/wording/results';
import type { TeamDay } from '../../../tournament/game-state';
import type { PublicSiteData } from '../../public-site-data';
import { Moved, TeamLink } from './sides';

/** One team's games, on its page and on its captain's handout. */
export function OwnGames({ team, data }: { team: TeamDay; data: PublicSiteData }): ReactNode {
  const id = team.standing.team;
  return (
    <ol aria-label="Games" className="stack">
      {team.games.map((game) => (
        <li key={game.id} data-game={game.id} className="card own-game">
          <p>
            <span className="display tinted">{timeAndSheet(data, game)}</span>{' '}
            <span className="quiet">{gameTitle(game)}</span>
          </p>
          <p>
            <span className="display">
              <span className="aside">vs</span> <TeamLink {...sidesOf(game, id)[1]} />
            </span>{' '}
            <b>{verdict(game, id)}</b>
          </p>
          <Moved game={game} data={data} />
        </li>
      ))}
    </ol>
  );
}
