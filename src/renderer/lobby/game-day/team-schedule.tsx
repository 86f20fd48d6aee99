import type { ReactNode } from 'react';
import { gameTag, movedText, timeAndSheet } from '../../../shared/wording/game-notes';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { holdUpText } from '../../../shared/wording/hold-ups';
import { teamCode } from '../../../shared/wording/qr-links';
import { sidesOf, verdict } from '../../../shared/wording/results';
import { standingText } from '../../../shared/wording/standings';
import { teamHeadline } from '../../../shared/wording/team-page';
import type { Game } from '../../../tournament/game';
import type { TeamDay } from '../../../tournament/game-state';
import { useContent } from '../../input/connection';
import { CaptionedCode } from '../../ui/captioned-code';
import { DivisionMark } from '../../ui/division';
import { Unbroken } from '../../ui/unbroken';
import { useCalendarIdentity } from '../calendar-key';
import { OneSize } from './one-size';
import { TagLabel } from './tag-label';

interface Props {
  team: TeamDay;
  live: LiveContext;
}

/** The QR code keeps its place, and only a long list of games scrolls. */
export function TeamSchedule({ team, live }: Props): ReactNode {
  const code = teamCode(useContent(), live.date, team, useCalendarIdentity());
  const holdUp = holdUpText(live.day, live.time);
  const { length } = team.games;
  return (
    <>
      <header className="flex flex-col gap-3 portrait:mt-auto">
        <h2 className="display flex items-center gap-5 text-heading">
          <DivisionMark division={team.division} /> {team.standing.name}
        </h2>
        <p className="display text-lead text-accent">
          <Unbroken text={teamHeadline(team, live)} />
        </p>
        <p className="text-ice">{standingText(team, live.day)}</p>
        {holdUp && <p className="font-bold text-stop">{holdUp}</p>}
      </header>
      <div className="flex min-h-0 gap-8 landscape:flex-1 portrait:flex-col">
        <ol
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It may scroll.
          tabIndex={0}
          className={`grid min-h-0 min-w-0 flex-auto gap-2 overflow-y-auto ${length > 4 ? '[--fit:0.76]' : ''} ${length > 6 ? 'landscape:auto-cols-fr landscape:grid-flow-col' : ''}`}
          style={{
            gridTemplateRows: `repeat(${length > 6 ? Math.ceil(length / 2) : length}, auto)`,
          }}
        >
          {team.games.map((game) => (
            <OwnGame key={game.id} game={game} team={team} live={live} />
          ))}
        </ol>
        <CaptionedCode code={code} className="w-[24rem] portrait:self-center" />
      </div>
    </>
  );
}

function OwnGame({ game, team, live }: Props & { game: Game }): ReactNode {
  const tag = gameTag(game, live.time);
  const id = team.standing.team;
  const isDue = game === (team.now ?? team.next);
  const opponents = team.games.map((each) => `vs ${sidesOf(each, id)[1].name}`);
  return (
    <li
      className={`grid grid-cols-2 content-center items-center gap-x-6 rounded-2xl border-[0.25rem] bg-dusk px-6 py-1 leading-[1.1] portrait:py-2 ${isDue ? 'border-accent' : 'border-dusk'}`}
    >
      <p>
        <span className="display block text-fact text-accent">{timeAndSheet(live, game)} </span>
        <span className="text-small text-frost">{gameTitle(game)} </span>
      </p>
      <div>
        <OneSize names={opponents} className="text-name">
          vs {sidesOf(game, id)[1].name}{' '}
        </OneSize>
        <TagLabel tag={tag} text={tag === 'Moved' ? movedText(live, game) : null} />{' '}
        <b className="text-body">{verdict(game, id)}</b>
      </div>
    </li>
  );
}
