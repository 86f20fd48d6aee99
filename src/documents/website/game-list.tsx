import type { ReactNode } from 'react';
import { teamFile } from '../../shared/site-address';
import { gameTag, movedText, timeAndSheet } from '../../shared/wording/game-notes';
import { formatTime } from '../../tournament/calendar';
import { sideMarks } from '../../shared/wording/results';
import { sheetName } from '../../tournament/format';
import type { Game, Side } from '../../tournament/game';
import { lastEnd, type ListedGame } from '../../tournament/timetable';
import { DivisionMark } from '../division';
import type { PublicSiteData } from '../public-site-data';
import { dotted, listedTitle } from '../schedule-lists';
import { Unbroken } from '../unbroken';

interface GameProps {
  game: Game;
  data: PublicSiteData;
}

interface ListProps {
  games: ListedGame[];
  data: PublicSiteData;
  /** Gives each game its time, in a list of games that need not start together. */
  showsTimes?: boolean;
}

/** Drawn games or placeholders, side by side where there is room. */
export function GameList({ games, data, showsTimes }: ListProps): ReactNode {
  return (
    <ul className="games">
      {games.map((listed) => {
        const game = data.day?.games.find(({ id }) => id === listed.id);
        const hasOwnTime = game && (showsTimes || !game.takesIce);
        const where = hasOwnTime ? timeAndSheet(data, game) : sheetName(data.content, listed.sheet);
        const end = listed.start + listed.minutes;
        const endsEarly = !hasOwnTime && end < lastEnd(games);
        return (
          <li key={listed.id} className="game">
            <DivisionMark divisions={data.divisions} division={listed.division} />
            <div>
              <p className="quiet">
                <Unbroken
                  text={dotted(
                    where,
                    listedTitle(listed, data.hasRounds),
                    endsEarly && `until ${formatTime(end)}`,
                  )}
                />{' '}
                {game && <GameTagLabel game={game} data={data} isUnderHeading />}
              </p>
              {game ? (
                <GameSides game={game} data={data} />
              ) : (
                <p className="display">
                  {listed.home.name} <span className="aside">vs</span> {listed.away.name}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** A game's two teams, one above the other, with the score once there is one. */
export function GameSides({ game, data }: GameProps): ReactNode {
  return (
    <>
      {[game.home, game.away].map((side, at) => {
        const { hasLost, note } = sideMarks(game, side);
        const tone = side.won
          ? ' won'
          : hasLost || side.isUnknown || (!side.team && game.status === 'bye')
            ? ' out'
            : '';
        return (
          <p key={at} className={`display side${tone}`}>
            <span>
              {at > 0 && side.goals === null && <span className="aside">vs </span>}
              <TeamLink {...side} />
            </span>{' '}
            {note && <span className="aside">{note} </span>}
            {side.goals !== null && <span className="goals">{side.goals} </span>}
          </p>
        );
      })}
      <Moved game={game} data={data} />
    </>
  );
}

/** Leaves out "Moved", which has a line of its own, and "On the ice" under a heading that says so. */
export function GameTagLabel(props: GameProps & { isUnderHeading?: boolean }): ReactNode {
  const tag = gameTag(props.game, props.data.time);
  if (!tag || tag === 'Moved' || (tag === 'On the ice' && props.isUnderHeading)) return null;
  return <span className={tag === 'On the ice' ? 'tag' : 'tag waiting'}>{tag}</span>;
}

export function Moved({ game, data }: GameProps): ReactNode {
  const text = movedText(data, game);
  return text && <p className="moved">{text}</p>;
}

export function TeamLink({ team, name }: Pick<Side, 'team' | 'name'>): ReactNode {
  return team ? <a href={teamFile(team, 'html')}>{name}</a> : name;
}
