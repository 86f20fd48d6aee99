import type { ReactNode } from 'react';
import { Announce } from './announcement';
import type { DeskTools } from './context';
import { ImportPreview } from './import/preview';
import type { OpenTask } from './navigation';
import { CoinToss } from './schedule/coin-toss';
import { DrawPreview } from './schedule/draw-preview';
import { AddBreak } from './schedule/editing/add-break';
import { AddGame, EditGame } from './schedule/editing/game-form';
import { FinishSooner } from './schedule/finish-sooner';
import { MoveGame } from './schedule/move-game';
import { ScoreEntry } from './schedule/score-entry';
import { PastSeasonScreen } from './seasons/past-season';
import { AddTeam } from './teams/add-team';
import { EditTeam } from './teams/edit-team';
import { NotPlaying } from './teams/not-playing';

/** Nothing, if the task's game or team no longer exists. */
export function screenFor(task: OpenTask, { facts, staff, day }: DeskTools): ReactNode {
  const team = 'team' in task ? staff.teams.find(({ id }) => id === task.team) : undefined;
  const game = 'game' in task ? day?.games.find(({ id }) => id === task.game) : undefined;
  switch (task.kind) {
    case 'add-team':
      return <AddTeam {...task} />;
    case 'edit-team':
      return team && <EditTeam team={team} />;
    case 'not-playing':
      return team && <NotPlaying team={team} />;
    case 'score':
      return day && game && <ScoreEntry game={game} day={day} />;
    case 'move':
      return day && game && <MoveGame game={game} day={day} />;
    case 'add-game':
      return <AddGame index={task.day} />;
    case 'edit-game':
      return day && game && <EditGame game={game} day={day} />;
    case 'add-break':
      return day && <AddBreak day={day} index={task.day} />;
    case 'finish-by':
      return day && facts.draw && <FinishSooner day={day} draw={facts.draw} />;
    case 'past-season':
      return <PastSeasonScreen {...task} />;
    case 'coin-toss':
      return <CoinToss {...task} />;
    case 'announcement':
      return <Announce />;
    case 'draw-preview':
      return <DrawPreview {...task} />;
    case 'import':
      return <ImportPreview {...task} />;
  }
}
