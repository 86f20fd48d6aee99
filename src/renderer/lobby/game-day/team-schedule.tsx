import type { ReactNode } from 'react';
import { gameTag, movedText, timeAndSheet } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { teamCode } from '../../../shared/wording/qr-links';
import { sidesOf, verdict } from '../../../shared/wording/results';
import { placeText } from '../../../shared/wording/standings';
import { teamHeadline } from '../../../shared/wording/team-page';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { TeamDay } from '../../../tournament/game-state';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { CaptionedCode } from '../../ui/captioned-code';
import { DivisionMark } from '../../ui/division';
import { OneLine } from '../../ui/one-line';
import { Tag } from './tag';

export function TeamSchedule({ team, day }: { team: TeamDay; day: GameDay }): ReactNode {
  const content = useContent();
  const { date, time } = useRinkTime();
  return (
    <>
      <header className="flex flex-col gap-3 portrait:mt-auto">
        <h2 className="display flex items-center gap-5 text-heading">
          <DivisionMark division={team.division} /> {team.standing.name}
        </h2>
        <p className="display text-lead text-accent">
          {teamHeadline(team, { content, day, date, time })}
        </p>
        <p className="text-ice">{placeText(team)}</p>
      </header>
      <div className="flex gap-8 landscape:flex-1 portrait:flex-col">
        <ol
          className={`flex min-w-0 flex-1 flex-col gap-2 ${team.games.length > 4 ? '[--fit:0.76]' : ''}`}
        >
          {team.games.map((game) => (
            <OwnGame key={game.id} game={game} team={team} />
          ))}
        </ol>
        <CaptionedCode
          code={teamCode(content, date, team)}
          className="w-[26rem] portrait:self-center"
        />
      </div>
    </>
  );
}

function OwnGame({ game, team }: { game: Game; team: TeamDay }): ReactNode {
  const content = useContent();
  const tag = gameTag(game, useRinkTime().time);
  const id = team.standing.team;
  const isDue = game === (team.now ?? team.next);
  return (
    <li
      className={`grid max-h-44 min-h-fit flex-auto content-center items-center gap-x-8 rounded-2xl border-[0.25rem] bg-dusk px-6 py-1 landscape:grid-cols-2 portrait:py-3 ${isDue ? 'border-accent' : 'border-dusk'}`}
    >
      <p>
        <span className="display block text-fact text-accent">{timeAndSheet(content, game)} </span>
        <span className="text-small text-frost">{gameTitle(game)} </span>
      </p>
      <p>
        <OneLine text={`vs ${sidesOf(game, id)[1].name}`} className="text-name" />{' '}
        <Tag tag={tag} text={tag === 'Moved' ? movedText(content, game) : null} />{' '}
        <b>{verdict(game, id)}</b>
      </p>
    </li>
  );
}
